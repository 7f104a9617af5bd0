"""POST-2 and POST-7 on a stored roster: results that take more than one step."""

from dataclasses import replace

from tests.rulebook.postbattle.playing import mercenaries
from tests.scenarios.postbattle.table import Table


def test_a_pit_fight_waits_for_the_miniatures_with_earlier_wounds_already_stored(club):
    table = Table(club)
    table.fight(out={2: 1})
    table.answer(16, 2, 22, 65, 4)
    assert (table.roster.warrior(2).profile["M"], table.prompt.text.endswith("Who won?")) == (3, True)
    table.answer("won")
    # From 8: 2 for the pit and 1 for surviving.
    assert (table.purse.gold, table.roster.warrior(2).experience) == (50, 11)


def test_an_artefact_is_found_once_in_a_campaign(club):
    roster = mercenaries()
    for number in (5, 6, 7):
        roster = roster.with_warrior(replace(roster.warrior(2), number=number, name=f"Hero {number}", items=()))
    table = Table(club, roster)
    table.fight()
    table.answer(666666, 6, 3, "2", "none")
    assert table.roster.warrior(2).profile["W"] == 2
    table.fight(sat_out=[3, 4], result="won")
    table.answer(666666, 6, 3)
    assert "Att'la's Plate Mail has been found before" in table.prompt.text
