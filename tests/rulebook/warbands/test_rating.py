"""BAND-3, and the maximum size of BAND-1."""

from dataclasses import replace

import pytest

from rulebook.roster import Item, Roster, Warrior
from rulebook.warbands.catalogue import core_catalogue
from rulebook.warbands.limits import most_models, size
from rulebook.warbands.rating import Line, rating, rating_receipt

CATALOGUE = core_catalogue()


def band(list_key, *members):
    roster = Roster(list_key, "Test")
    for number, (key, more) in enumerate(members, 1):
        unit = CATALOGUE.unit(list_key, key)
        warrior = Warrior(number, unit.name, key, unit.kind, unit.profile, experience=unit.experience)
        roster = roster.with_warrior(replace(warrior, **more))
    return roster


def test_new_mercenaries_rate_as_the_rules_work_it_out():
    heroes = [(key, {}) for key in ("mercenary-captain", "champion", "champion", "youngblood", "youngblood")]
    assert rating(band("reikland", *heroes, ("warrior", {"models": 4})), CATALOGUE) == 81


def test_a_groups_experience_counts_for_each_model():
    roster = band("reikland", ("warrior", {"models": 5, "experience": 1}), ("marksman", {"experience": 1}))
    assert rating_receipt(roster, CATALOGUE) == [
        Line("Warrior", "5 × (5 + 1 experience)", 30),
        Line("Marksman", "5 + 1 experience", 6),
    ]


@pytest.mark.parametrize(("change", "fall"), [({"status": "dead"}, 19), ({"status": "gone"}, 19), ({"misses": 2}, 0)])
def test_only_those_still_with_the_warband_count(change, fall):
    before = band("reikland", ("mercenary-captain", {}), ("champion", {"experience": 14}))
    after = before.with_warrior(replace(before.warrior(2), **change))
    assert rating(before, CATALOGUE) - rating(after, CATALOGUE) == fall


@pytest.mark.parametrize(
    ("list_key", "unit", "more", "points"),
    [
        ("skaven", "rat-ogre", {}, 20),
        ("orcs", "troll", {}, 20),
        ("possessed", "possessed", {}, 13),
        ("undead", "ogre-bodyguard", {"experience": 2}, 27),
        ("undead", "warlock", {}, 16),
        ("reikland", "youngblood", {"items": (Item(1, "horse", "Horse"),)}, 8),
        ("reikland", "youngblood", {"items": (Item(1, "warhorse", "Warhorse"),)}, 10),
        ("reikland", "youngblood", {"items": (Item(1, "heirloom", "An heirloom"),)}, 5),
    ],
)
def test_large_creatures_hired_swords_and_mounts_have_their_own_figures(list_key, unit, more, points):
    assert rating(band(list_key, (unit, more)), CATALOGUE) == points


def test_a_scout_and_cookbooks_add_one_place_each_and_a_wardog_takes_one():
    gear = tuple(Item(n, key, key) for n, key in enumerate(["halfling-cookbook", "halfling-cookbook", "wardog"]))
    roster = band("reikland", ("mercenary-captain", {"items": gear}), ("halfling-scout", {}))
    assert (size(roster, CATALOGUE), most_models(roster, CATALOGUE)) == (2, 17)
