"""The roster, on the screen and on paper."""

import re
from dataclasses import replace

import pytest
from django.template.loader import render_to_string
from django.utils.html import strip_tags

from campaign import ledger
from rulebook.roster import Change, Item
from rulebook.warbands.founding import ready_made
from tests.rulebook.postbattle.playing import CATALOGUE, RULES, edit, mercenaries
from tests.scenarios.postbattle.table import Table
from tests.warbands.hands import Hands, words
from warbands.cards import Card, gear_notes
from warbands.models import Roster
from warbands.printing import print_context

BOOTS = Item(90, "boots", "Seven-league boots", text="They pinch.", changes=(Change("M", 1, "item", "Boots"),))
LIMP = Change("M", -1, "injury", "Leg Wound")


def printed(value, **more):
    return render_to_string("warbands/print.html", print_context(value, RULES, **more))


def test_changes_that_cancel_out_are_still_traced():
    captain = edit(mercenaries(), 1, changes=(LIMP,), items=(BOOTS,)).warrior(1)
    (trace,) = Card(captain, "reikland", RULES).traces
    assert (trace.base, trace.steps, trace.stat.value) == (4, [(-1, "Leg Wound"), (1, "Boots")], 4)


def test_a_piece_with_words_of_its_own_is_not_counted_with_its_kind():
    sword = Item(1, "sword", "Sword")
    plain, blessed = gear_notes((sword, sword, replace(sword, text="Blessed.")), CATALOGUE)
    assert (plain.name, blessed.name, blessed.text) == ("Sword × 2", "Sword", f"{plain.text} Blessed.")


@pytest.mark.parametrize("list_key", CATALOGUE.lists)
def test_every_list_prints_with_no_campaign(list_key):
    value = ready_made(replace(mercenaries(), warriors=()), CATALOGUE, list_key)
    page = printed(value)
    assert page.count('class="sheet-row"') == page.count('class="cut-out"') == len(value.warriors)


def test_the_sheet_marks_experience_and_thresholds():
    """POST-6: a Champion starts with 8 of 90, and henchmen advance at 2, 5, 9 and 14."""
    tracks = re.findall(r'<div class="boxes"[^>]*>(.*?)</div>', printed(mercenaries()))
    assert (tracks[1].count("<i "), tracks[1].count("earned"), tracks[1].count("advance")) == (90, 8, 21)
    assert re.findall(r">(\d+)<", tracks[3]) == ["2", "5", "9", "14"]


def test_the_dead_are_neither_printed_nor_rated():
    """BAND-3: 6 models at 5, and 28 experience. A hero with 14 experience is worth 19."""
    alive = edit(mercenaries(), 3, name="Lenz", experience=14)
    before, after = (" ".join(strip_tags(printed(each)).split()) for each in (alive, edit(alive, 3, status="dead")))
    assert ("Rating 72" in before, "Rating 53" in after, "Lenz" in after) == (True, True, False)


def test_the_page_traces_changes_and_shows_items_and_boons(club, ilse):
    boons = {"favour": {"name": "A favour", "text": "Owed."}, "book-keeping": {"magic": [3]}}
    Table(club, replace(edit(mercenaries(), 1, changes=(LIMP, LIMP), items=(BOOTS,)), boons=boons))
    page = words(ilse.get("roster"))
    assert "Movement 4 when hired, -1 Leg Wound, -1 Leg Wound, +1 Boots: now 3" in page
    assert "Seven-league boots They pinch." in page
    assert "Boons A favour Owed. Stash" in page


def test_a_rival_gets_neither_the_purse_nor_the_players_links(club, ilse):
    table, rival = Table(club), Hands(club, ilse.player, club.players[1])
    with club.op() as op:
        ledger.enter(op, table.treasury, "A windfall", gold=731, shards=4)
    assert "Gold crowns 731 Wyrdstone 4" in words(ilse.get("print"))
    assert "Gold crowns Wyrdstone Stash" in words(rival.get("print"))
    own, seen = ilse.get("roster").text, rival.get("roster").text
    for name in ("trading:post", "recruiting:recruit", "disbanding:disband"):
        assert (club.url(name, 1, 1) in own, club.url(name, 1, 1) in seen) == (True, False)
    assert all(url in seen for url in (club.url("captives:all"), club.url("warbands:memorial"), ilse.url("print")))


def test_a_disbanded_warband_is_a_record(club, ilse):
    table = Table(club)
    with club.op() as op:
        op.change(table.row, kind=Roster.Kind.DISBANDED)
    page = ilse.get("roster")
    assert "This warband is no more" in words(page)
    assert f'href="{club.url("warbands:mine")}">Found a new warband' in page.text
    assert club.url("trading:post", 1, 1) not in page.text
    assert "Warbands that are no more The Lost" in words(ilse.client.get(club.url("warbands:all")))
    assert "which is no more" in words(ilse.get("warrior", 1))
