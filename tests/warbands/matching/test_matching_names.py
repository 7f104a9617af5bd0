"""What the names in a file are taken for, and what becomes of those that the campaign does not know."""

from dataclasses import replace

import pytest

from rulebook.house.shipped import shipped
from tests.warbands.matching.readings import CAPTAIN, broken, match_of, matched, pieces, profile
from warbands.importing.matching import KEEP
from warbands.importing.matching.names import aliases
from warbands.importing.reading import Line, Piece

BANDITS = (
    Line("Grete", "Bandit Queen", "hero", experience=22, profile=profile(4, 5, 4, 3, 3, 1, 4, 1, 8), paid=60),
    Line("Pip", "Cutpurse", "hero", experience=4, items=pieces("Rapier", "Sword"), skills=("Sleight of Hand",)),
    Line("The Lads", "Cutpurses", "henchman", models=3, experience=2, items=pieces("rapiers")),
    Line("Bruin", "Dancing Bear", "henchman", large=True, rules=("Animal",)),
    Line("Fay", "Hedge Witch", "hired-sword", experience=2, base_rating=14),
)


def test_every_alias_is_of_something_in_the_packs():
    for section in ("lists", "hired_swords", "items", "rules", "skills", "mutations", "skill_lists"):
        assert set(aliases()[section]) <= set(shipped(section))
    assert set(aliases()["units"]) <= {key for each in shipped("lists").values() for key in each["units"]}


@pytest.mark.parametrize(
    ("written", "keys", "how"),
    [
        ("SWORDS", ["sword"], "exact"),
        ("Heavy Armor", ["heavy-armour"], "exact"),
        ("Schwere Rüstung", ["heavy-armour"], "exact"),
        ("Longbow", ["long-bow"], "exact"),
        ("Two Handed Weapon", ["double-handed-weapon"], "exact"),
        ("Bugman\u2019s Ale", ["bugmans-ale"], "exact"),
        ("Gromril Armour", ["gromril-armour"], "exact"),
        ("Brace of Pistols", ["pistol", "pistol"], "exact"),
        ("Pistol (brace)", ["pistol", "pistol"], "exact"),
        ("Pair of Fighting Claws", ["fighting-claws"], "exact"),
        ("Sheild", ["shield"], "guessed"),
        ("Halbberd", ["halberd"], "guessed"),
        ("War Horn", ["imported-war-horn"], "unknown"),
        ("Меч", None, "unknown"),
    ],
)
def test_items(written, keys, how):
    result = matched(CAPTAIN, stash=pieces(written))
    found = [item.key for item in result.roster.stash]
    assert found == keys if keys else result.roster.stash[0].name == written
    assert result.matches[-1].how == how
    assert any(written in guess for guess in result.guesses) == (how == "guessed")


def test_materials_remarks_prices_and_the_free_dagger():
    """BAND-2: the first dagger is free. Gromril costs four times the price."""
    gear = (Piece("Dolch (1. gratis)", 2), *pieces("Gromril Axe", "Lantern (cracked)"), Piece("Bow", paid=7))
    result = matched(replace(CAPTAIN, items=gear), Line("Ulf", "Champion", experience=8), Line("", "Ogre"))
    otto, ulf, ogre = result.roster.warriors
    assert [(item.key, item.material, item.paid, item.free, item.text) for item in otto.items] == [
        ("dagger", "", 0, True, ""),
        ("dagger", "", 2, False, ""),
        ("axe", "gromril", 20, False, ""),
        ("lantern", "", 10, False, "cracked"),
        ("bow", "", 7, False, ""),
    ]
    assert [item.free for item in ulf.items] == [True]
    assert "dagger" not in [item.key for item in ogre.items]
    assert "The file shows no free dagger for Ulf, so it was added." in result.guesses


@pytest.mark.parametrize(
    ("written", "troops", "key", "how"),
    [
        ("Mercenaries of Marienburg", ["Captain"], "marienburg", "exact"),
        ("Ork Mob (1a)", ["Orc Big Uns"], "orcs", "exact"),
        ("", ["Big 'Uns", "Boyz"], "orcs", "guessed"),
        ("", ["Vampire", "Dire Wolves", "Grave Guard"], "undead", "guessed"),
        ("Ostermarkers", ["Mercenary Captain", "Swordsmen"], "reikland", "guessed"),
        ("Hill Folk", ["Headman", "Warriors", "Marksmen"], "imported-hill-folk", "unknown"),
    ],
)
def test_lists(written, troops, key, how):
    result = matched(*(Line("", troop) for troop in troops), list_name=written)
    assert (result.roster.list_key, result.matches[0].how) == (key, how)


def test_the_profiles_tell_one_mercenary_city_from_another():
    strong = replace(CAPTAIN, profile=profile(4, 4, 4, 4, 3, 1, 4, 1, 8))
    assert matched(strong, list_name="Mercenaries").roster.list_key == "middenheim"


def test_a_mixed_list_of_rules_is_sorted_out():
    rules = ("Leader", "Cause Fear", "Immune to Psychology and Poison", "Sprint", "Hates Elves", "Madness: Frenzy")
    count = Line("Count", "Vampire", rules=(*rules, "Mist Form (once a game)"), experience=30)
    wizard = Line("Ode", "Necromancer", rules=("Wizard [Lifestealer (8), Reanimation]", "Fear"), experience=11)
    count, wizard = matched(count, wizard, list_name="Undead").roster.warriors
    assert [(each.kind, each.key) for each in (*count.traits, *wizard.traits)] == [
        ("skill", "sprint"),
        ("injury", "hatred"),
        ("injury", "frenzy"),
        ("other", "imported-mist-form"),
        ("spell", "lifestealer"),
        ("spell", "re-animation"),
        ("other", "fear"),
    ]
    assert (count.traits[1].text, count.traits[3].text) == ("Hates Elves.", "once a game")
    assert wizard.traits[0].text.startswith("Difficulty 8.")


def test_a_whole_unknown_list_is_kept_and_serves_the_next_import():
    """HOUSE-3. BAND-3: 27 + 9 + 3 x 7 + 20 + 16."""
    result = matched(*BANDITS, list_name="Bandits")
    assert result.rating == 93
    kept = result.ruleset.catalogue.lists[result.roster.list_key]
    assert (kept.name, kept.imported, kept.leader.name, kept.leader.cost) == ("Bandits", True, "Bandit Queen", 60)
    grete, pip, lads, bruin, _ = result.roster.warriors
    assert (grete.leader, grete.profile, pip.kind, pip.unit) == (True, BANDITS[0].profile, "hero", lads.unit)
    assert (pip.items[0].key, pip.traits[0].name) == (lads.items[0].key, "Sleight of Hand")
    assert not kept.units[bruin.unit].gains_experience
    assert all(name in broken(result, "HOUSE-3") for name in ("Bandits", "Rapier", "Hedge Witch", "Sleight of Hand"))
    again = matched(*BANDITS, list_name="bandits", written=result.additions)
    assert (again.additions, again.roster) == ({}, result.roster)


def test_any_name_can_be_matched_by_hand_or_kept():
    lines = (replace(CAPTAIN, items=pieces("Rapier", "Axe"), skills=("Quick Feet", "Dodge")), Line("Lads", "Rogues"))
    first = matched(*lines)
    wanted = {"Rapier": "sword", "Axe": KEEP, "Quick Feet": "skill:sprint", "Dodge": KEEP, "Rogues": "warrior"}
    choices = {match_of(first, name).id: value for name, value in wanted.items()}
    result = matched(*lines, choices=choices | {match_of(first, "Reikland").id: "no-such-list"})
    otto, lads = result.roster.warriors
    assert [each.key for each in (*otto.items[:2], *otto.traits)] == [
        "sword",
        "imported-axe",
        "sprint",
        "imported-dodge",
    ]
    assert (lads.unit, list(result.additions)) == ("warrior", ["items"])
    assert {match_of(result, name).how for name in wanted} == {"by hand"}


def test_house_entries_are_matched_and_bans_reported():
    """HOUSE-2"""
    written = {"items": {"rapier": {"name": "Rapier", "category": "miscellaneous", "price": 15}}}
    result = matched(replace(CAPTAIN, items=pieces("Rapiers", "Bow")), written=written | {"banned": {"items": ["bow"]}})
    assert (result.roster.warriors[0].items[0].key, result.additions) == ("rapier", {})
    assert broken(result, "HOUSE-2") == "The house rules ban Bow."


@pytest.mark.parametrize(
    ("piece", "carried"),
    [
        (Piece("sword & buckler"), ["Sword", "Buckler"]),
        (Piece("axes and a shield", 2), ["Axe", "Axe", "Shield"]),
        (Piece("Gromril axe+2 hammers"), ["Gromril axe", "Hammer", "Hammer"]),
        (Piece("Helmet and a brace of pistols"), ["Helmet", "Pistol", "Pistol"]),
        (Piece("Rope & Hook"), ["Rope and hook"]),
        (Piece("Hammer and Tongs"), ["Hammer and Tongs"]),
    ],
)
def test_items_joined_by_and_come_apart_if_each_is_known(piece, carried):
    result = matched(replace(CAPTAIN, items=(piece,)), stash=(piece,))
    assert [item.name for item in result.roster.leader.items if not item.free] == carried
    assert [item.name for item in result.roster.stash] == carried
    assert any("separate items" in guess for guess in result.guesses) == (len(carried) > 1)
