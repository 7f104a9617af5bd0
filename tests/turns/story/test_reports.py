"""Players' own reports of their battles."""

import json
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from PIL import Image

from campaign.gold_marks import in_gold_marks, typed_in
from campaign.models import Picture
from cometfall.archives.importing import import_campaign
from cometfall.audit import findings
from tests.club import Club, client_of, make_user
from tests.scenarios.fights import Fight
from tests.turns.story.telling import rewind, shared, words
from tests.war import War
from turns import rewinding
from turns.keeping.deleting import delete_campaign
from turns.models import BattleReport, ReportPhotograph

TALE = "We held the <b>bridge</b> & the 5 gc.\r\n\r\nThen it rained."


def picture(colour="teal"):
    Image.new("RGB", (240, 200), colour).save(file := BytesIO(), "PNG")
    return SimpleUploadedFile("table.png", file.getvalue())


@pytest.fixture
def fight(db):
    return Fight(Club()).open()


def write(club, who, **sent):
    return client_of(who).post(club.url("story:write", 1), {"message": TALE, "shared": "on"} | sent)


def test_a_report_shows_as_text_on_the_battle_the_turn_and_the_link_until_it_is_kept_back(fight):
    club = fight.club
    reply = write(club, fight.ilse, name="<i>Ours</i>", picture_2=picture(), caption_2="The last charge")
    assert reply.url == club.url("story:turn", 1) + "#battle-1"
    digest = ReportPhotograph.objects.get().photograph
    pages = [("story:turn", 1), ("scenarios:battle", 1)]
    for page in pages:
        for reply in (client_of(fight.karl).get(club.url(*page)), Client().get(shared(club, *page))):
            assert (
                "<i>Ours</i> As told by Ilse We held the <b>bridge</b> & the 5 gc. Then it rained. The last"
                in words(reply)
            )
            assert "Write your report" not in reply.text
    assert Client().get(shared(club, "story:photograph", digest))["Content-Type"] == "image/webp"

    assert "the 5 gc" in in_gold_marks(reply.text, typed_in(club.campaign))

    write(club, fight.ilse, shared="")
    assert all("bridge" not in Client().get(shared(club, *page)).text for page in pages)
    assert Client().get(shared(club, "story:photograph", digest)).status_code == 404
    assert client_of(fight.karl).get(club.url("story:photograph", digest)).status_code == 200
    write(club, fight.ilse, remove_2="on")
    assert client_of(fight.karl).get(club.url("story:photograph", digest)).status_code == 404
    assert BattleReport.objects.get().message == TALE.replace("\r", "")


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        ({"picture_3": SimpleUploadedFile("a.png", b"%PDF-1.4")}, "Photograph 3: That is a PDF."),
        ({"picture_1": SimpleUploadedFile("a.png", b"")}, "Photograph 1: That file is empty."),
        ({"caption_4": "Lost"}, "Photograph 4: Choose the picture that goes with this caption"),
        ({"message": "x" * 10_001}, "may have 10000 characters"),
        ({"message": " "}, "A report needs some words, or a photograph."),
    ],
)
def test_a_refused_report_names_the_cause_and_keeps_what_was_typed(fight, sent, cause):
    reply = write(fight.club, fight.ilse, name="Our finest hour", **sent)
    assert (reply.status_code, BattleReport.objects.count()) == (422, 0)
    assert cause in words(reply)
    assert 'value="Our finest hour"' in reply.text
    assert "message" in sent or "Then it rained." in reply.text


def test_only_its_author_or_an_organiser_changes_it_and_an_old_tab_keeps_what_is_newer(fight):
    club = fight.club
    assert write(club, fight.karl).status_code == 403
    write(club, fight.ilse, name="First", message="Rude words.")
    url = club.url("story:edit", BattleReport.objects.get().pk)
    assert client_of(fight.otto).post(url, {"do": "remove"}).status_code == 403
    shown = {"name": "First", "message": "Rude words.", "shared": True}
    client_of(club.organiser).post(url, shown | {"shown": json.dumps(shown), "message": "Kind words."})
    client_of(fight.ilse).post(url, shown | {"shown": json.dumps(shown), "name": "Second"})
    assert BattleReport.objects.values_list("name", "message").get() == ("Second", "Kind words.")
    client_of(club.organiser).post(url, {"do": "remove"})
    assert not BattleReport.objects.exists()
    assert list(club.log())[-2:] == [f"Greta {deed} a battle report by Ilse." for deed in ("edited", "removed")]


def test_a_report_outlives_a_rewind_and_a_move_to_another_site(db):
    """UNDO-7. While its battle is undone, only its author finds it."""
    war = War()
    for player in (war.ilse, war.otto):
        war.order(player, 2)
    war.close()
    write(war, war.ilse, picture_1=picture())
    ilse, otto, turn = client_of(war.ilse), client_of(war.otto), war.url("story:turn", 1)
    record = rewind(war, "1-movement")
    assert all("bridge" not in otto.get(url).text for url in (turn, war.url("story:contents")))
    assert otto.get(war.url("story:photograph", ReportPhotograph.objects.get().thumbnail)).status_code == 404
    assert "battles that were undone" in words(ilse.get(war.url("story:contents")))
    assert "Then it rained." in ilse.get(war.url("story:edit", BattleReport.objects.get().pk)).text
    with war.op() as op:
        rewinding.undo(op, record, "No slip after all.")
    assert "Then it rained." in otto.get(turn).text

    archive = client_of(war.organiser).post(f"{war.campaign.get_absolute_url()}organise/export/").content
    delete_campaign(war.campaign)
    assert not Picture.objects.exists()
    copy = import_campaign(archive, hans := make_user("Hans"))
    assert "Then it rained." in client_of(hans).get(f"{copy.get_absolute_url()}chronicle/turn/1/").text
    assert (findings(copy), Picture.objects.count()) == ([], 2)
