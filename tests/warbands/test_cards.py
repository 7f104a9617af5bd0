import pytest

from rulebook.recruiting.hired_swords import take_on
from tests.rulebook.postbattle.playing import CATALOGUE, RULES, band, edit, mercenaries
from warbands.cards import Card


def rules_on(roster, number):
    return dict(dict(Card(roster.warrior(number), roster.list_key, RULES).notes)["Rules"])


@pytest.mark.parametrize(
    ("list_key", "number", "inches"),
    [("reikland", 1, 12), ("reikland", 2, 6), ("middenheim", 1, 6), ("marienburg", 1, 6)],
)
def test_only_a_reikland_captain_leads_at_twelve_inches(list_key, number, inches):
    roster = edit(band(list_key, "mercenary-captain", "champion"), number, leader=True)
    assert f'within {inches}"' in rules_on(roster, number)["Leader"]


def test_a_card_shows_upkeep_and_spells_that_are_still_to_be_rolled():
    """POST-10, BAND-4"""
    roster = take_on(take_on(mercenaries(), CATALOGUE, "warlock"), CATALOGUE, "elf-ranger")
    assert rules_on(roster, 5)["Lesser Magic"] == "2 spells still to be rolled."
    assert "40 gc beside any Dwarf" in rules_on(roster, 6)["Upkeep 20 gc"]
