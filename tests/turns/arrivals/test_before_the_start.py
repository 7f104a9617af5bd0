"""Importing a roster during the muster."""

import pytest

from campaign.models import OperationRecord
from cometfall.audit import findings
from rulebook.refusal import Refusal
from tests.club import Club, client_of
from tests.turns.arrivals.porter import STRANGERS, VETERANS, Porter
from turns import mustering, rewinding
from turns.models.arrivals import RosterImport
from warbands import founding, rosters
from warbands.models import Unique


@pytest.fixture
def ilse(club):
    return Porter(club, club.players[0])


def test_a_refusal_says_why_and_keeps_the_paste_as_text(ilse):
    refused = ilse.paste("</textarea> my shopping")
    assert refused.status_code == 422
    assert "&lt;/textarea&gt; my shopping</textarea>" in refused.text
    assert "Choose a file, or paste" in ilse.paste(" ").text
    assert "That file is empty." in ilse.upload(b"").text
    assert "PDF" in ilse.upload(b"%PDF-1.7 ...").text
    assert "4 MB at most" in ilse.upload(b"x" * (4 * 2**20 + 1)).text
    assert not RosterImport.objects.exists()
    assert (
        "no hero to lead it. Match"
        in ilse.bring("warband: Mob (Reikland)\nhenchmen:" + VETERANS.split("henchmen:")[1]).text
    )
    assert ilse.roster is None


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_a_template_that_is_sent_back_gets_a_preview(club, ilse, ending):
    sheet = ilse.client.get(club.url("arrivals:template", ending))
    assert f"roster-template.{ending}" in sheet["Content-Disposition"]
    assert ilse.upload(sheet.content).redirect_chain == [(ilse.preview_url, 303)]


def test_the_preview_is_corrected_and_confirmed_and_undone_in_one_step(club, ilse):
    """BAND-6, BAND-3: the file's gold and nothing more, and nothing in the campaign until it is confirmed."""
    assert ilse.upload_url in ilse.client.get(club.url("warbands:mine"), follow=True).text
    page = ilse.paste(VETERANS.replace("(3 Warriors)", "(6 Warriors)")).text
    assert "<b>93</b> rating" in page
    assert "a group may have 5 models at most" in page
    assert 'href="/rules/BAND-1/"' in page
    assert "<select" not in page
    assert (ilse.roster, club.campaign.house_rules) == (None, {})

    ilse.match("Goose Step", "Sprint (skill)")
    ilse.match("Axe", "Keep it under its own name")
    assert "Typed name" in ilse.press("save", gold=-1, name="Typed name").text
    ilse.press("save", gold=4000, name="Wild Geese")
    assert "The file has 4321 gc" in ilse.preview()
    assert "changed meanwhile" in ilse.press("join", on=page).text
    ilse.press("join")

    value = rosters.read(ilse.roster)
    assert (ilse.roster.founded, value.name, ilse.treasury) == (True, "Wild Geese", (4000, 3))
    assert value.leader.has("sprint")
    assert {each["name"] for each in club.campaign.house_rules["items"].values()} == {"Moon Sabre", "Axe"}
    assert findings(club.campaign) == []
    with club.op() as op:
        rewinding.undo(op, OperationRecord.objects.get(kind="import.join"), "The wrong file.")
    assert (ilse.roster, club.campaign.house_rules) == (None, {})
    assert "Wild Geese" in ilse.preview()
    assert findings(club.campaign) == []


def test_rivals_learn_nothing_of_the_gold(club, ilse):
    """BAND-6: nor does an organiser who plays, without saying so."""
    ilse.paste(VETERANS)
    with club.op() as op:
        op.change(club.players[2], user=club.organiser)
    otto, greta = (Porter(club, ilse.player, who) for who in (club.players[1], club.organiser))
    for url in (ilse.upload_url, ilse.preview_url, club.url("arrivals:match", 1)):
        assert otto.client.get(url).status_code == 403
        assert "Act for them" in greta.client.get(url).text
        assert {each.post(url, {"do": "discard"}).status_code for each in (otto, greta)} == {403}
    ilse.press("join")
    assert ilse.treasury == (4321, 3)
    for url in (club.url("campaign:chronicle"), club.url("warbands:roster", 1, 1)):
        assert ">4321" not in otto.client.get(url).text
    assert not any("4321" in line for line in club.log())


def test_reopening_neither_mints_gold_nor_loses_veterans(club, ilse):
    """BAND-6, BAND-1."""
    ilse.bring(VETERANS)
    before = rosters.read(ilse.roster)
    with pytest.raises(Refusal, match="came from a file"), club.op(ilse.player) as op:
        founding.reopen(op, ilse.roster)
    assert "Go back to the preview" in ilse.post(club.url("warbands:reopen", 1, 1), {}).text
    ilse.post(ilse.upload_url, {"again": "yes"})
    assert "It replaces The Grey Geese" in ilse.preview()
    ilse.press("join")
    assert (rosters.read(ilse.roster), ilse.treasury) == (before, (4321, 3))

    ilse.bring(STRANGERS)
    assert (rosters.read(ilse.roster).leader.name, ilse.treasury) == ("Old Reed", (200, 2))
    ilse.post(ilse.upload_url, {"give-up": "yes"})
    assert ilse.roster is None
    with club.op() as op:
        rewinding.undo(op, OperationRecord.objects.get(kind="import.give-up"), "A slip.")
    assert (rosters.read(ilse.roster).leader.name, ilse.treasury) == ("Old Reed", (200, 2))
    ilse.post(ilse.upload_url, {"give-up": "yes"})
    with club.op(ilse.player) as op:
        founding.found_ready_made(op, ilse.player, "reikland")
    assert ilse.treasury[0] < 500
    assert ilse.treasury[1] == 0
    assert not founding.is_imported(ilse.roster)
    assert findings(club.campaign) == []


def test_a_name_and_an_artefact_belong_to_one_warband_until_its_seat_goes(club, ilse):
    """BAND-6, POST-7."""
    armed = VETERANS.replace("Moon Sabre", "Bow of Seeking")
    ilse.bring(armed)
    otto = Porter(club, club.players[1], club.organiser)
    assert "only one Bow of Seeking" in otto.bring(armed).text
    otto.match("Bow of Seeking", "Bow")
    assert "already called The Grey Geese" in otto.press("join").text
    otto.press("join", name="The Other Geese")
    assert otto.roster.founded
    ilse.paste(STRANGERS)
    with club.op() as op:
        mustering.remove_seat(op, ilse.player)
    assert not Unique.objects.exists()
    assert findings(club.campaign) == []


def test_a_caster_without_a_spell_rolls_one_and_the_wheel_of_time_has_no_shards(db):
    """BAND-6, BAND-4, WOT-3."""
    club = Club(wheel_of_time=True)
    ilse = Porter(club, club.players[0])
    priest = VETERANS.replace("Reikland", "Witch Hunters").replace("Champion", "Warrior Priest")
    assert "3 shards: there is no wyrdstone" in ilse.paste(priest).text
    ilse.press("join")
    assert ilse.treasury == (4321, 0)
    assert [each.kind for each in rosters.read(ilse.roster).warrior(2).traits] == ["spell"]


def test_what_was_kept_is_matched_later_with_the_profile_as_it_was(club, ilse):
    """BAND-6."""
    ilse.bring(VETERANS.replace("Champion", "Standard Bearer").replace("WS4, BS3", "WS2, BS3"))
    before, url = rosters.read(ilse.roster), club.url("arrivals:kept", 1, 1)
    assert (
        client_of(club.players[1]).post(url + "?name=item-imported-moon-sabre", {"chosen": "sword"}).status_code == 403
    )
    for written, label in (("Moon Sabre", "Sword"), ("Goose Step", "Sprint"), ("Standard Bearer", "Champion")):
        page = ilse.match(written, label, ilse.client.get(url).text).text
    assert "knows everything on this roster" in page
    after = rosters.read(ilse.roster)
    assert [each.key for each in after.leader.items] == ["sword", "dagger"]
    assert (after.leader.has("sprint"), after.warrior(2).unit) == (True, "champion")
    assert [each.profile for each in after.warriors] == [each.profile for each in before.warriors]
    assert findings(club.campaign) == []
