"""PACK-2. The expected scores are read from the printed charts."""

from dataclasses import replace

import pytest

from rulebook.roster import CHARACTERISTICS
from rulebook.scenarios import charts
from rulebook.scenarios.arms import core_arms
from rulebook.scenarios.combatants import Combatant
from rulebook.scenarios.forces import Fighter, Force, Gear, Lineup
from rulebook.scenarios.matchups import matchup
from rulebook.scenarios.muster import Muster
from rulebook.warbands.catalogue import core_catalogue

CATALOGUE, AUTO, NO = core_catalogue(), 1, 7
TO_HIT = "4455555555 3444555555 3344445555 3334444455 3333444444 3333344444 3333334444 3333333444 3333333344 3333333334"
TO_WOUND = (
    "4566777777 3456677777 2345667777 2234566777 2223456677 2222345667 2222234566 2222223456 2222222345 2222222234"
)


def man(name, *gear, has=(), unit="", kind="hero", **profile):
    pieces = [each if isinstance(each, Gear) else Gear(each, CATALOGUE.items[each].name) for each in gear]
    profile = dict.fromkeys(CHARACTERISTICS, 3) | profile
    return Fighter(name, 1, name, kind, profile=profile, gear=tuple(pieces), qualities=has, unit_key=unit)


def versus(*sides):
    lineups = [Lineup(n, (Force(f"Band {n}", "any", 0, tuple(each)),)) for n, each in enumerate(sides, 1)]
    return matchup(lineups[0], Muster(tuple(lineups)), CATALOGUE)


def attacks(fighter):
    return [(each.name, each.strength, each.save) for each in Combatant(fighter, CATALOGUE).attacks]


def test_the_charts_are_the_printed_ones():
    scores = range(1, 11)
    for chart, printed in [(charts.to_hit, TO_HIT), (charts.to_wound, TO_WOUND)]:
        assert ["".join(str(chart(own, other)) for other in scores) for own in scores] == printed.split()
    assert [charts.to_shoot(skill) for skill in scores] == [6, 5, 4, 3, 2, 1, 0, -1, -2, -3]
    assert [charts.save_modifier(strength) for strength in scores] == [0, 0, 0, -1, -2, -3, -4, -5, -6, -6]
    assert charts.to_hit(1, 0) == AUTO


def test_the_pack_of_arms_and_the_catalogue_agree():
    arms, items = core_arms(), CATALOGUE.items
    for category, figures in [("melee", arms.melee), ("missile", arms.missile)]:
        sold = (item for item in items.values() if item.category == category)
        assert [item.key for item in sold if not {item.key, item.counts_as} & figures.keys()] == []
    assert {key for key, item in items.items() if item.slot == "body"} == set(arms.armour)
    units = {key: unit for each in CATALOGUE.lists.values() for key, unit in each.units.items()}
    assert {key for key, unit in units.items() if not unit.equipment} <= arms.fight_unarmed
    known = {*items, *units, *CATALOGUE.skills, *CATALOGUE.rules, *CATALOGUE.mutations, *CATALOGUE.materials}
    named = {*arms.melee, *arms.innate, *arms.missile, *arms.edges, *arms.fight_unarmed, *arms.unholy}
    assert named - known == {"fist", "natural", "shadowlords-own"}


@pytest.mark.parametrize(
    ("weapon", "reach", "strength", "save"),
    [
        ("sling", 18, 3, 0),
        ("short-bow", 16, 3, 0),
        ("bow", 24, 3, 0),
        ("long-bow", 30, 3, 0),
        ("elf-bow", 36, 3, -1),
        ("crossbow", 30, 4, -1),
        ("repeater-crossbow", 24, 3, 0),
        ("crossbow-pistol", 10, 4, -1),
        ("throwing-knives", 6, 5, -2),
        ("blowpipe", 8, 1, 1),
        ("pistol", 6, 4, -2),
        ("duelling-pistol", 10, 4, -2),
        ("warplock-pistol", 8, 5, -3),
        ("blunderbuss", 16, 3, 0),
        ("handgun", 24, 4, -2),
        ("hunting-rifle", 48, 4, -2),
    ],
)
def test_a_missile_has_the_figures_of_the_price_chart(weapon, reach, strength, save):
    shooter = man("Otto", weapon, S=5, has=("mighty-blow",))
    assert attacks(shooter)[-1][1:] == (strength, save)
    assert versus([shooter], [man("Foe")]).shots[0].range == reach


@pytest.mark.parametrize(
    ("fighter", "blows"),
    [
        (man("A"), [("Fists", 2, 1)]),
        (man("A", unit="ghoul"), [("Unarmed", 3, 0)]),
        (man("A", "dagger", "dagger"), [("Dagger", 3, 1)]),
        (man("A", "dagger", S=4), [("Dagger", 4, 0)]),
        (man("A", "mace", "axe"), [("Mace", 3, 0), ("Axe", 3, -1)]),
        (man("A", "halberd", has=("mighty-blow",)), [("Halberd", 5, -2)]),
        (man("A", "flail"), [("Flail, first round", 5, -2), ("Flail", 3, 0)]),
        (man("A", "spear"), [("Spear", 3, 0)]),
        (man("A", "lance", "horse"), [("Lance", 3, 0)]),
        (man("A", "lance", "warhorse"), [("Lance, mounted charge", 5, -2), ("Lance", 3, 0)]),
        (man("A", Gear("axe", "Gromril axe", "gromril"), has=("perfect-killer",)), [("Gromril axe", 3, -3)]),
        (man("A", "ball-and-chain"), [("Ball and chain", 5, None)]),
        (man("A", "sword", has=("great-claw",)), [("Sword", 3, 0), ("Great claw", 4, -1)]),
        (man("A", "sword", Gear("lost", "An item in no pack")), [("Sword", 3, 0)]),
    ],
)
def test_a_blow_has_the_strength_of_its_weapon_and_its_user(fighter, blows):
    assert attacks(fighter) == blows


def test_alike_warriors_share_a_line_and_alike_enemies_a_column():
    ours = [man("Otto", "sword", WS=4), man("Ilse", "sword"), man("Karl", "club"), man("Jost", "halberd", "dagger")]
    found = versus(ours, [man("Count", "heavy-armour", "shield", WS=7, T=4), man("Dreg"), man("Rat", WS=2)])
    assert found.skills == [("WS2", "Rat"), ("WS3", "Dreg"), ("WS7", "Count")]
    assert found.hits == [("WS4", "Otto", (3, 3, 4)), ("WS3", "Ilse, Karl and Jost", (3, 4, 5))]
    assert found.toughnesses == [("T3", "Dreg and Rat"), ("T4", "Count")]
    assert found.wounds == [
        ("S3, save +1", "Dagger: Jost", (4, 5)),
        ("S3", "Sword: Otto and Ilse. Club: Karl", (4, 5)),
        ("S4, save -1", "Halberd: Jost", (3, 4)),
    ]
    assert found.armours == [("No armour", "Dreg and Rat"), ("4+", "Count")]
    assert [line.needs for line in found.saves] == [(6, 3), (NO, 4), (NO, 5)]


def test_resilience_blunts_blows_but_not_shots_and_leaves_the_save_alone():
    found = versus([man("Otto", "pistol", "halberd")], [man("Tough", "gromril-armour", has=("resilient",))])
    assert found.wounds == [
        ("S4, save -1", "Halberd: Otto", (4,)),
        ("S4, save -2", "Pistol, shot: Otto", (3,)),
        ("S4, save -2", "Pistol, in melee: Otto", (4,)),
    ]
    assert [line.needs for line in found.saves] == [(5,), (6,)]


def test_a_holy_hammer_and_a_monster_slayer_wound_more_easily():
    foes = [man("Ghoul", unit="ghoul", T=4), man("Vampire", unit="vampire", T=4), man("Giant", T=8)]
    found = versus([man("Sister", "sigmarite-warhammer"), man("Slayer", "axe", has=("monster-slayer",))], foes)
    assert [column.heading for column in found.toughnesses] == ["T4", "T4 unholy", "T8"]
    assert [line.needs for line in found.wounds] == [(4, 4, 4), (4, 3, NO)]


def test_bonuses_and_penalties_to_hit_in_melee():
    found = versus(
        [man("Duellist", "duelling-pistol")], [man("Gob", "ball-and-chain", "mad-cap-mushrooms"), man("Orc")]
    )
    assert [column.heading for column in found.skills] == ["WS3", "WS3 whirling"]
    assert [(line.heading, line.needs) for line in found.hits] == [("WS3, +1 to hit", (3, 4)), ("WS3", (4, 5))]


def test_shots_go_by_skill_and_range():
    ours = [
        man("Engineer", "crossbow", has=("expert-weaponsmith", "eagle-eyes")),
        man("Hireling", "crossbow", kind="hired-sword", BS=1),
        man("Thrower", "throwing-stars", BS=6),
        man("Duellist", "duelling-pistol"),
        man("Seeker", "bow-of-seeking", BS=1),
    ]
    assert {shot.who: shot[2:] for shot in versus(ours, [man("Foe")]).shots} == {
        "Engineer": (42, 4, 5),
        "Hireling": (30, 6, NO),
        "Thrower": (6, AUTO, AUTO),
        "Duellist": (13, 3, 4),
        "Seeker": (36, 2, 2),
    }


def test_a_shield_is_no_help_beside_a_two_handed_weapon_and_animals_fight_too():
    knight = man("Knight", "heavy-armour", "shield", "warhorse", "barding", "flail", "wardog")
    found = versus([man("Otto", "sword")], [knight, man("Squire", "barding")])
    assert found.armours == [
        ("No armour", "Knight’s wardog and Squire"),
        ("3+", "Knight in melee with a two-handed weapon"),
        ("2+", "Knight"),
    ]
    assert versus([knight], [man("Otto")]).hits == [
        ("WS4", "Knight’s wardog", (3,)),
        ("WS3", "Knight and Knight’s warhorse", (4,)),
    ]


def test_a_long_list_of_names_is_shortened():
    band = [man(name, "sword") for name in "ABCD"]
    found = versus([*band, man("E", "sword", WS=4)], band)
    assert ([line.who for line in found.hits], found.skills) == (["E", "all but E"], [("WS3", "everyone")])


def test_with_several_enemies_it_says_whose_each_is():
    found = versus([man("Otto")], [man("Jost"), man("Uta", T=4)], [replace(man("Jost"), key="another")])
    assert found.toughnesses == [("T3", "Jost (Band 2); Jost (Band 3)"), ("T4", "Uta (Band 2)")]
