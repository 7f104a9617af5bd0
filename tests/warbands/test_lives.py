"""A warrior's page, his history and photograph, and the memorial."""

import re
from io import BytesIO
from uuid import uuid4

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from PIL import Image

from campaign.models import Picture
from campaign.pictures import PHOTOGRAPH, prepare
from campaign.undo import standing, undo
from campaign.work import drain
from rulebook.outcome import Showing
from rulebook.warbands.leaving import let_go
from tests.club import Club, client_of, make_user
from tests.rulebook.postbattle.playing import edit
from tests.scenarios.postbattle.table import Table
from tests.territories.editor.desk import encoded
from tests.warbands.hands import Hands, words
from warbands import founding, rosters
from warbands.models import Keepsake, LifeEvent, Roster

CHAMPION, WARRIORS = 2, 4


@pytest.fixture
def table(club):
    return Table(club)


def memorial(club):
    return words(client_of(club.players[1]).get(club.url("warbands:memorial")))


def upload(hands, content):
    return hands.post("warrior", 1, do="photograph", picture=SimpleUploadedFile("IMG_0412.JPG", content))


def phone_photo():
    """Taken upright, so stored on its side: its left is the top."""
    photo, exif = Image.new("RGB", (2400, 1800), "white"), Image.Exif()
    photo.paste("black", (0, 0, 1200, 1800))
    exif[0x0112], exif[0x013B] = 6, "Ilse of 4 Mill Lane"
    return encoded(photo, "JPEG", exif=exif)


def test_a_battle_and_its_dead_are_remembered(club, table, ilse):
    """POST-2: a henchman dies on 1 or 2, and a hero on 11 to 15."""
    assert "Nobody has died yet" in memorial(club)
    post_battle = table.fight(out={CHAMPION: 1, WARRIORS: 2}, felled={CHAMPION: 2}, run=False)
    showings = [each for each in post_battle.outcome["showings"] if each["warrior"] != CHAMPION]
    showings.append(vars(Showing(CHAMPION, 1, 2, "Snikk", enemy=0)))
    with club.op() as op:
        op.change(post_battle, outcome=post_battle.outcome | {"showings": showings})
    drain()
    table.answer(16, 11)

    page = words(ilse.get("warrior", CHAMPION))
    assert "1 battle 0 won 2 enemies felled 1 fall Struck down by Snikk of The Gutter Runners" in page
    assert "Turn 1, the friendly game Defeat against The Gutter Runners. Put 2 enemies out of action." in page
    assert "Died. The beginning With the warband from its founding." in page
    assert "Lost 1 model, which left 2." in words(ilse.get("warrior", WARRIORS))
    dead = memorial(club)
    assert "has claimed 2 lives" in dead
    assert "Champion Hero of The Lost Struck down by Snikk of The Gutter Runners in the friendly game." in dead
    assert "1 Warrior of The Lost Warriors, turn 1. Fell in the friendly game against The Gutter Runners." in dead


def test_the_memorial_leaves_out_the_dismissed_and_those_whom_an_organiser_brought_back(club, table):
    table.correct(let_go(let_go(table.roster, WARRIORS), 3))
    table.correct(edit(table.roster, CHAMPION, status="captive"))
    with club.op() as op:
        rosters.store(op, table.row, edit(table.roster, CHAMPION, status="dead"), "on the altar of the Cult")
    assert "has claimed 1 life" in memorial(club)
    assert "Died in captivity on the altar of the Cult." in memorial(club)
    table.correct(edit(table.roster, CHAMPION, status="active"))
    assert "Nobody has died yet" in memorial(club)


def test_those_who_fell_in_a_rescue_are_remembered_even_if_the_battle_is_renamed(club, table):
    """POST-2: a henchman dies on 1 or 2."""
    battle = table.fight(out={WARRIORS: 1}, run=False).battle
    with club.op() as op:
        op.change(battle, occasion="rescue")
    drain()
    table.answer(1)
    assert "1 Warrior of The Lost Warriors, turn 1. Fell in the rescue against" in memorial(club)
    with club.op() as op:
        op.change(battle, occasion="")
    assert "1 Warrior of The Lost Warriors, turn 1. Died after the rescue." in memorial(club)


def test_the_memorial_is_paged_and_its_toll_counts_every_page(club, table, monkeypatch):
    monkeypatch.setattr("warbands.views.lives.GRAVES_A_PAGE", 1)
    for number, occasion in ((CHAMPION, "on the altar"), (3, "in the river")):
        with club.op() as op:
            rosters.store(op, table.row, edit(table.roster, number, status="dead"), occasion)
    first = memorial(club)
    assert ("2 lives" in first, "in the river" in first, "on the altar" in first) == (True, True, False)
    assert "on the altar" in client_of(club.organiser).get(club.url("warbands:memorial"), {"page": 2}).text


def test_a_garrison_has_no_history_but_its_dead_are_remembered(club, table, ilse):
    with club.op() as op:
        op.change(table.row, kind=Roster.Kind.GARRISON)
    table.fight("won", out={WARRIORS: 3}, part="garrison")
    table.answer(112)
    assert not LifeEvent.objects.exists()
    assert "3 Warriors of Ilse’s defences Warriors, turn 1. Fell in the friendly game" in memorial(club)
    assert ilse.get("warrior", WARRIORS).redirect_chain[-1][0] == ilse.url("roster")


def test_undo_takes_back_the_history_and_a_note_does_not_stand_in_its_way(club, table, ilse):
    table.correct(edit(table.roster, CHAMPION, experience=9))
    change = standing(club.campaign).last()
    ilse.post("warrior", CHAMPION, name="Champion", notes="Brave.", shown='{"name": "Champion", "notes": ""}')
    assert LifeEvent.objects.count() == 1
    with club.op() as op:
        undo(op, change)
    assert (LifeEvent.objects.count(), Keepsake.objects.get().notes) == (0, "Brave.")


def test_a_draft_has_no_history_and_a_reopened_roster_forgets_those_struck_from_it(club, ilse, undead):
    assert not LifeEvent.objects.exists()
    ilse.post("warrior", 1, name="Vlad", notes="Pale.")
    ilse.post("warrior", 3, name="Igor", notes="Bent.")
    assert (LifeEvent.objects.count(), Keepsake.objects.count()) == (2, 2)
    with club.op(ilse.player) as op:
        founding.reopen(op, undead)
        founding.choose_list(op, ilse.player, "skaven")
    assert (LifeEvent.objects.count(), Keepsake.objects.count()) == (0, 0)


def test_renaming_and_notes(club, table, ilse):
    page = ilse.post("warrior", CHAMPION, name=" Ulf  the Red ", notes="<b>Red</b> cloak.\r\nNo hat.")
    assert "&lt;b&gt;Red&lt;/b&gt; cloak.<br>No hat." in page.text
    assert "Changed name from Champion to Ulf the Red." in words(page)
    assert "Champion of The Lost is now called Ulf the Red." in club.log()

    refused = ilse.post("warrior", CHAMPION, name="youngblood", notes="Still being typed")
    assert (refused.status_code, "Still being typed" in refused.text) == (422, True)
    assert "already called youngblood" in words(refused)
    assert "may have 4000 characters" in words(ilse.post("warrior", CHAMPION, name="Ulf", notes="x" * 4001))

    # An old tab, in which only the notes were altered.
    ilse.post("warrior", CHAMPION, name="Champion", notes="Blue.", shown='{"name": "Champion", "notes": ""}')
    assert (table.roster.warrior(CHAMPION).name, Keepsake.objects.get().notes) == ("Ulf the Red", "Blue.")

    table.correct(edit(table.roster, CHAMPION, status="dead"))
    ilse.post("warrior", CHAMPION, name="Nobody", notes="He owed us money.")
    assert (table.roster.warrior(CHAMPION).name, Keepsake.objects.get().notes) == ("Ulf the Red", "He owed us money.")


def test_a_rival_reads_the_page_and_changes_nothing(club, table, ilse):
    rival, revision = Hands(club, ilse.player, club.players[1]), club.campaign.revision
    assert "Name and notes" not in words(rival.get("warrior", 1))
    assert rival.post("warrior", 1, name="Fool", notes="").status_code == 403
    assert upload(rival, phone_photo()).status_code == 403
    assert rival.get("warrior", 99).status_code == 404
    assert (club.campaign.revision, Picture.objects.count()) == (revision, 0)


def test_a_photograph_is_upright_small_stripped_and_for_members_only(club, table, ilse):
    address = re.search(r'class="portrait" src="([^"]+)"', upload(ilse, phone_photo()).text)[1]
    content = client_of(club.players[1]).get(address).content
    image = Image.open(BytesIO(content))
    assert (image.size, b"Mill Lane" in content, dict(image.getexif())) == ((900, 1200), False, {})
    assert image.getpixel((450, 50))[0] < 10 < 245 < image.getpixel((450, 1150))[0]
    small = re.search(r'class="miniature" src="([^"]+)"', ilse.get("roster").text)[1]
    assert Image.open(BytesIO(ilse.client.get(small).content)).size == (192, 192)

    assert client_of(make_user("Stranger")).get(address).status_code == 404
    other = Club(names=("Wolf",), organiser="Hanna")
    elsewhere = other.url("warbands:photograph", Keepsake.objects.get().photograph)
    assert client_of(other.organiser).get(elsewhere).status_code == 404

    refused = upload(ilse, b"\0\0\0\x18ftypheic")
    assert (refused.status_code, "HEIC" in words(refused), address in refused.text) == (422, True, True)
    ilse.post("warrior", 1, do="remove-photograph")
    assert ilse.client.get(address).status_code == 404


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_a_108_megapixel_photo_is_taken(db):
    photograph = prepare(encoded(Image.new("L", (12_000, 9_000)), "JPEG"), PHOTOGRAPH)
    assert (photograph.width, photograph.height) == (1200, 900)


def test_queries_do_not_grow_with_battles_and_deaths(club, table, ilse):
    def queries():
        with CaptureQueriesContext(connection) as seen:
            for url in (ilse.url("roster"), ilse.url("warrior", 1), club.url("warbands:memorial")):
                assert ilse.client.get(url).status_code == 200
        return len(seen)

    queries()  # the first visit notes the campaign in the session
    table.correct(edit(table.roster, 3, status="dead"))  # with nobody dead, the memorial reads no roster
    before = queries()
    for number in (CHAMPION, 3, WARRIORS):
        table.fight(run=False)
        ilse.post("warrior", number, name=uuid4().hex, notes="Gone.")
        table.correct(edit(table.roster, number, status="dead"))
    assert queries() == before
