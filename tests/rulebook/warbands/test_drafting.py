"""Hired swords in a new warband, and a warband drawn up elsewhere (BAND-1, BAND-4)."""

from dataclasses import replace

import pytest

from rulebook.refusal import Refusal
from rulebook.roster import Roster
from rulebook.ruleset import Ruleset
from rulebook.settings import Settings
from rulebook.warbands import founding
from rulebook.warbands.costs import cost
from rulebook.warbands.drafting import hire_sword, hired_again
from rulebook.warbands.legality import problems
from rulebook.warbands.outfitting import remove_item
from rulebook.warbands.rating import rating

RULES = Ruleset()
CATALOGUE = RULES.catalogue
BLANK = Roster("skaven", "Blank")


def leader_alone(list_key="reikland"):
    return founding.start_over(Roster(list_key, "The Lost"), CATALOGUE, list_key)


def keys(things):
    return [each.key for each in things]


def test_a_hired_sword_costs_his_fee_alone_and_adds_his_own_rating():
    """BAND-1, BAND-3: a Captain is 60 gc and 25 points, and an Ogre 80 gc and 25 points."""
    roster = hire_sword(leader_alone(), RULES, "ogre-bodyguard", 6)
    assert (cost(roster), rating(roster, CATALOGUE)) == (140, 50)
    assert keys(roster.warrior(2).items) == ["double-handed-weapon", "light-armour"]


def test_hired_swords_do_not_make_up_the_three_models():
    roster = hire_sword(hire_sword(leader_alone(), RULES, "warlock"), RULES, "pit-fighter")
    assert problems(roster, CATALOGUE) == ["A warband needs at least 3 models, not counting hired swords. Hire 2 more."]
    assert problems(founding.hire(roster, CATALOGUE, "warrior", models=2), CATALOGUE) == []


def test_a_hired_sword_who_would_not_serve_or_is_there_twice_makes_a_roster_illegal():
    hired = hire_sword(leader_alone(), RULES, "pit-fighter").warrior(2)
    undead = founding.hire(leader_alone("undead"), CATALOGUE, "zombie", models=2)
    twice = undead.with_warrior(replace(hired, number=3)).with_warrior(replace(hired, number=4, name="Twin"))
    assert "Twin: No Pit Fighter will work for this warband." in problems(twice, CATALOGUE)
    assert "A warband may have only 1 Pit Fighter." in problems(twice, CATALOGUE)


def test_a_warlock_has_two_different_spells_and_keeps_them_if_hired_again():
    """BAND-4."""
    roster = founding.learn_starting_spell(hire_sword(leader_alone(), RULES, "warlock"), CATALOGUE, 2, 4)
    with pytest.raises(Refusal, match="knows already"):
        founding.learn_starting_spell(roster, CATALOGUE, 2, 4)
    roster = hire_sword(founding.dismiss(roster, 2), RULES, "warlock")
    assert founding.spells_to_roll(roster.warrior(2), "reikland", CATALOGUE) == 1
    roster = founding.learn_starting_spell(roster, CATALOGUE, 2, 1)
    with pytest.raises(Refusal, match="no starting spell left"):
        founding.learn_starting_spell(roster, CATALOGUE, 2, 2)
    again = hire_sword(founding.dismiss(roster, 2), RULES, "warlock")
    assert [CATALOGUE.spells[key].roll for key in keys(again.warrior(2).traits)] == [4, 1]


@pytest.mark.parametrize("list_key", CATALOGUE.lists)
def test_every_ready_made_roster_enters_a_campaign_as_it_was_saved(list_key):
    saved = founding.ready_made(Roster(list_key, "Saved"), CATALOGUE, list_key)
    assert hired_again(saved, BLANK, RULES) == saved


def test_entering_keeps_kits_and_a_dropped_dagger_and_takes_the_campaigns_prices_mounts_and_rolls():
    saved = remove_item(hire_sword(leader_alone(), RULES, "dwarf-troll-slayer", 1, "Snorri"), 1, "dagger")
    saved = hire_sword(hire_sword(saved, RULES, "freelancer"), RULES, "warlock")
    saved = saved.with_warrior(replace(saved.warrior(1), paid=1))
    draft = founding.learn_starting_spell(hire_sword(leader_alone(), RULES, "warlock"), CATALOGUE, 2, 3)
    captain, slayer, knight, warlock = hired_again(saved, draft, Ruleset(Settings(mounts=True))).warriors
    assert (captain.paid, captain.items) == (60, ())
    assert (slayer.name, keys(slayer.items)) == ("Snorri", ["double-handed-weapon"])
    assert "warhorse" in keys(knight.items)
    assert [CATALOGUE.spells[key].roll for key in keys(warlock.traits)] == [3]
