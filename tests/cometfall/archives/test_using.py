"""Exporting and importing from the pages and from the command line."""

import re
from io import StringIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.urls import reverse

from accounts.models import User
from campaign.models import Campaign, DiceSecret, Organiser, Player, Status
from cometfall.audit import findings
from tests.club import client_of, make_user
from tests.cometfall.archives.files import exported, members
from tests.war import War


def run(*arguments):
    call_command(*map(str, arguments), stdout=(said := StringIO()))
    return said.getvalue()


def secret_in_use(campaign):
    with_turn = DiceSecret.objects.filter(campaign=campaign, turn=campaign.current_turn().number)
    return with_turn.latest("edition").secret


def test_an_organiser_who_plays_cannot_export_unnoticed_or_learn_the_dice(db):
    """DICE-4: the secret in the file is replaced, and stays hidden."""
    war = War()
    war.make_organiser_play()
    greta, url, old = client_of(war.organiser), war.url("archives:export"), secret_in_use(war.campaign)
    assert "You play in this campaign" in greta.get(url).text
    assert greta.post(url).status_code == 422
    assert client_of(war.ilse).post(url, {"understood": "on"}).status_code == 403
    assert not [line for line in war.log() if "exported" in line]

    for _ in range(2):
        reply = greta.post(url, {"understood": "on"})
        held = members(reply.content)["rows/campaign.dicesecret.jsonl"].decode()
        assert old in held and secret_in_use(war.campaign) not in held
    assert reply["Content-Disposition"].startswith(f'attachment; filename="{war.campaign.slug}-')
    assert "Greta, who plays in it, exported the campaign" in client_of(war.ilse).get(war.url("turns:home")).text
    assert not [line for line in war.log() if old in line]
    copy = exported(war.campaign)
    assert findings(war.campaign) == []

    greta.post(reverse("archives:import"), {"archive": SimpleUploadedFile("a.zip", copy)})
    copy = Campaign.objects.exclude(pk=war.campaign.pk).get()
    assert secret_in_use(copy) not in (old, secret_in_use(war.campaign))
    assert findings(copy) == []


def test_an_export_is_a_headline_until_the_campaign_is_over(club):
    greta, url = client_of(club.organiser), club.url("archives:export")
    assert url in greta.get(club.url("turns:organise")).text
    with club.op() as op:
        op.change(op.campaign, status=Status.FINISHED)
    assert greta.post(url)["Content-Type"] == "application/zip"
    assert club.log()[-1] == "Greta exported the campaign."
    assert "exported" not in greta.get(club.url("turns:home")).text
    with club.op() as op:
        op.change(op.campaign, status=Status.MUSTERING)
    greta.post(url)
    assert "Greta exported the campaign. The file holds" in client_of(club.players[0]).get(club.url("turns:home")).text


def test_an_upload_makes_one_campaign_whose_seats_are_claimed_by_link(club):
    content, hans, url = exported(club.campaign), client_of(make_user("Hans")), reverse("archives:import")
    assert url in hans.get("/").text

    def send(content):
        return hans.post(url, {"once": "key", "archive": SimpleUploadedFile("ashes.zip", content)}, follow=True)

    refused = send(content[:900])
    assert refused.status_code == 422 and "it is cut short" in refused.text
    send(content)
    links = re.findall(r'readonly value="http://[^/]+([^"]+)"', send(content).text)
    copy = Campaign.objects.exclude(pk=club.campaign.pk).get()
    assert len(links) == 3
    otto = club.players[1].user
    client_of(otto).post(links[1])
    assert Player.objects.get(campaign=copy, user=otto).name == "Otto"
    assert client_of(otto).get(reverse("archives:seats", args=[copy.slug])).status_code == 403


def test_archived_campaigns_are_tucked_away_and_still_move(club):
    greta = client_of(club.organiser)
    assert "Archived campaigns" not in greta.get("/").text
    with club.op() as op:
        op.change(op.campaign, archived=True)
    greta.post(reverse("archives:import"), {"archive": SimpleUploadedFile("a.zip", exported(club.campaign))})
    above, below = greta.get("/").text.split("Archived campaigns (2)")
    assert "Ashes of the Stir" not in above and below.count("Ashes of the Stir") == 2


def test_the_commands_move_a_campaign_to_whoever_is_named_or_comes_to_own_the_site(club, tmp_path, client):
    slug, path, notes = club.campaign.slug, tmp_path / "ashes.zip", tmp_path / "notes.txt"
    notes.write_text("Mine.")
    mistakes = {
        "There is no campaign 'ashes'": ("export_campaign", "ashes", path),
        "was left alone": ("export_campaign", slug, notes),
        "is a folder": ("export_campaign", slug, tmp_path),
        "Cannot write": ("export_campaign", slug, tmp_path / "no" / "such.zip"),
        "Cannot read": ("import_campaign", path),
        "not a zip file.*Nothing was imported": ("import_campaign", notes),
        "Nobody has signed up here as 'Hans'": ("import_campaign", notes, "--organiser", "Hans"),
    }
    for reason, arguments in mistakes.items():
        with pytest.raises(CommandError, match=reason):
            run(*arguments)
    assert not [line for line in club.log() if "exported" in line]
    run("export_campaign", slug, path)
    run("export_campaign", slug, path)
    assert set(tmp_path.iterdir()) == {path, notes}

    assert "Otto organises it" in run("import_campaign", path, "--organiser", "otto")
    assert "no owner yet" in run("import_campaign", path)
    waiting = Campaign.objects.exclude(pk__in=Organiser.objects.values("campaign")).get()
    assert client_of(club.players[0]).get(waiting.get_absolute_url()).status_code == 404
    client.post(
        reverse("account_signup"), {"username": "Hans", "password1": "wyrdstone-by-night"}, HTTP_HOST="localhost"
    )
    assert Organiser.objects.get(campaign=waiting).user == User.objects.get(owns_site=True, username="Hans")
    assert "Hans organises it" in run("import_campaign", path)
