"""AMB-1 to AMB-11 in the rulebook. The Blades (nine models) defend against the Court."""

from dataclasses import replace

import pytest

from rulebook.mayhem.keeping import Container, Keeping
from rulebook.refusal import Refusal
from rulebook.roster import Item, Roster
from rulebook.scenarios import winning
from rulebook.scenarios.ambushing import Attempt, successes
from rulebook.scenarios.cache import as_facts, cache_of, plunder
from rulebook.scenarios.checking import validate
from rulebook.scenarios.logics import logic_of, tailored
from rulebook.scenarios.marshalling import Call, next_turn, still_away
from rulebook.scenarios.set_up import SetUp
from rulebook.scenarios.spoils import outcomes
from rulebook.settings import Settings
from tests.rulebook.postbattle.playing import RULES
from tests.rulebook.scenarios.musters import (
    BLADES,
    COUNT,
    COURT,
    DREG,
    GHOULS,
    GROG,
    ILSE,
    JOST,
    KARL,
    OTTO,
    SCENARIOS,
    SPEARS,
    report,
    set_up,
    side,
    warrior,
)

ALL_ON = Settings(containers=True, dark_artefacts=True, loyalty=True)
CART = Container(1, "Cart", heavy=True, gold=20, shards=2, items=(7,))
RICH = Roster(
    "reikland",
    "Blades",
    stash=(Item(7, "sword", "Sword"), Item(8, "bow", "Bow")),
    mayhem=Keeping(containers=(CART,), artefacts=("Black Bell",), symbols=("Seal",)),
)
RAIDERS = Roster("undead", "Court", stash=(Item(7, "axe", "Axe"),), mayhem=Keeping(containers=(Container(1, "Sack"),)))
# Worth 70, 80, 100 and 50.
CHEST, WAGON, BELL, SEAL = MARKERS = cache_of(RICH, 60, 3, ALL_ON)


def camp(*script, defender=BLADES, markers=MARKERS):
    return set_up("ambuscade", [defender, COURT], *script, given=SetUp(defender=1, facts=as_facts("rural", markers)))[0]


def notes(muster):
    return {note.title: note.text for note in muster.set_up.notes}


# Otto and three of the Spears are in the camp.
MUSTER = camp(4, 3, 1, 2, 3, 6)
PLAYED = tailored(SCENARIOS["ambuscade"], MUSTER, RULES)


def sheet(*taken, fallen=(), **tallies):
    return report(None, *fallen, **{f"marker_{number}": {2: 1} for number in taken}, **tallies)


@pytest.mark.parametrize(
    ("attempts", "succeed"),
    [
        ([(1, 2, 1)], [1]),
        ([(1, 2, 1), (3, 4, 5)], [1, 3]),
        ([(1, 3, 2), (2, 3, 1)], [1]),
        ([(1, 3, 2), (2, 3, 2)], []),
        ([(1, 4, 2), (2, 4, 2), (3, 4, 1)], []),
        ([(1, 2, 1), (2, 1, 3)], [2]),
        ([(1, 2, 2), (2, 1, 2)], []),
        ([(1, 2, 1), (2, 3, 1)], [1]),
        ([(1, 2, 1), (2, 3, 2)], [1, 2]),
    ],
)
def test_a_contested_attempt_needs_strictly_the_most_points(attempts, succeed):
    """AMB-1"""
    assert [each.ambusher for each in successes([Attempt(*each) for each in attempts])] == succeed


def test_the_briefing_has_the_camp_and_no_random_fortune():
    """AMB-2, AMB-3"""
    assert notes(MUSTER)["Terrain"] == "Rural."
    assert "no Random Fortune" in PLAYED.set_up
    camp_rules = next(section.text for section in PLAYED.sections if section.rule == "AMB-3")
    assert '12" by 12"' in camp_rules
    assert '1" clear' in camp_rules
    assert PLAYED not in RULES.library.pickable()
    assert not PLAYED.suits(3)


def test_the_cache_is_the_whole_treasury_and_shows_only_weight_artefacts_and_symbols():
    """AMB-4"""
    assert [each.contents for each in MARKERS[:2]] == [
        "Chest: 40 gc, 1 shard and Bow",
        "Cart: 20 gc, 2 shards and Sword",
    ]
    assert notes(MUSTER)["The cache"] == (
        "4 markers: marker 1 (a container), marker 2 (a heavy container), marker 3 (the dark artefact “Black Bell”) "
        "and marker 4 (the loyalty symbol “Seal”)."
    )
    assert [each.contents for each in cache_of(RICH, 60, 3, Settings())] == ["Chest: 60 gc, 3 shards, Sword and Bow"]
    poor = camp(4, 3, 1, 2, 3, 6, markers=cache_of(replace(RICH, stash=()), 0, 0, ALL_ON))
    assert (tailored(SCENARIOS["ambuscade"], poor, RULES), notes(poor)) == (PLAYED, notes(MUSTER))


@pytest.mark.parametrize(
    ("script", "there", "late"),
    [
        ((4, 3, 1, 2, 3, 6), "Otto and Spears (3 of 4).", "Ilse, Karl, Jost, Grog and Spears (1 of 4)."),
        ((4, 5, 6, 4), "Otto, Ilse, Karl and Jost.", "Grog and Spears."),
        ((1, 1, 1, 1, 4, 3), "Grog.", "Otto, Ilse, Karl, Jost and Spears."),
        ((3, 3, 3, 3, 3, 3, KARL), "Karl.", "Otto, Ilse, Jost, Grog and Spears."),
    ],
)
def test_up_to_half_the_defenders_start_in_the_camp_and_the_attacker_goes_first(script, there, late):
    """AMB-5"""
    muster = camp(*script)
    assert (notes(muster)["In the camp"], notes(muster)["Still to arrive"]) == (there, late)
    assert muster.set_up.order == (2, 1)


def test_a_picked_group_is_held_to_half_and_a_lone_warrior_is_always_there():
    """AMB-5"""
    mob = side(1, "Mob", 50, [warrior(1, "Boss"), warrior(2, "Lads", "henchman", models=4)])
    assert notes(camp(1, 1, "1-1-2", defender=mob))["In the camp"] == "Lads (2 of 4)."
    assert notes(camp(defender=side(1, "One", 5, [warrior(1, "Hermit")])))["Still to arrive"] == "Nobody."


WIPED_OUT = [(COUNT, OTTO), (GHOULS, OTTO), (GHOULS, OTTO), (GHOULS, OTTO)]


@pytest.mark.parametrize(
    ("told", "rule", "cause"),
    [
        (sheet(1, carried_off={COUNT: 1, DREG: 1}), "AMB-6", "Court carried off 2 markers and secured 1"),
        (sheet(1, 2, 3, 4, carried_off={OTTO: 1}), "AMB-6", "Blades carried off 1 marker and secured 0"),
        (sheet(1, 2, fallen=WIPED_OUT, carried_off={DREG: 1}), "AMB-6", "nobody left on the table"),
        (sheet(1, fallen=[(DREG, OTTO)], carried_off={DREG: 1}), "SHEET-1", "went out of action"),
        (sheet(lost={OTTO: 1}), "SHEET-1", "does not ask for"),
        (sheet(lost={SPEARS: 2}), "AMB-7", "only 1 model away"),
        (sheet(lost={ILSE: 1}, carried_off={ILSE: 1}), "AMB-7", "cannot have carried"),
        (sheet(fallen=[(DREG, ILSE)], lost={ILSE: 1}), "AMB-7", "put nobody out"),
    ],
)
def test_a_sheet_that_cannot_be_true_is_refused(told, rule, cause):
    """AMB-6, AMB-7"""
    with pytest.raises(Refusal, match=cause) as refused:
        validate(told, PLAYED, MUSTER)
    assert refused.value.rule == rule


def test_an_animal_carries_nothing_off():
    """AMB-4"""
    (force,) = COURT.forces
    beasts = replace(force, warriors=tuple(replace(each, qualities=("animal",)) for each in force.warriors))
    muster = replace(MUSTER, sides=(MUSTER.sides[0], replace(MUSTER.sides[1], forces=(beasts,))))
    with pytest.raises(Refusal, match="Animals carry no markers"):
        validate(sheet(1, carried_off={GHOULS: 1}), PLAYED, muster)


@pytest.mark.parametrize(
    ("face", "bonus", "reading"),
    [
        (1, 0, "Lost"),
        (1, 1, "Roll again"),
        (3, 0, "Roll again"),
        (3, 1, "scatter die"),
        (5, 0, 'any edge, 6"'),
        (4, 2, "hidden"),
        (6, 2, "hidden"),
    ],
)
def test_the_marshalling_table_is_read_after_its_bonuses(face, bonus, reading):
    """AMB-7"""
    assert reading in Call(2, ILSE, face, bonus).reading


def test_only_those_who_are_late_roll_again():
    """AMB-7"""
    calls = [Call(2, ILSE, 1), Call(2, KARL, 2), Call(2, JOST, 4), Call(2, GROG, 6), Call(2, SPEARS, 3)]
    assert [name for _, name in still_away(MUSTER, calls)] == ["Karl", "Spears (1 of 4)"]
    assert (next_turn([]), next_turn(calls)) == (2, 3)


@pytest.mark.parametrize(("markers", "gone"), [(1, 1), (2, 1), (3, 2), (4, 2)])
def test_the_defender_tests_for_rout_once_half_the_markers_have_left(markers, gone):
    """AMB-8"""
    gate = tailored(SCENARIOS["ambuscade"], camp(4, 4, 4, 4, markers=MARKERS[:markers]), RULES).defender_tests_after
    assert (gate.tallies, gate.count) == (("carried-off",), gone)


@pytest.mark.parametrize(("taken", "winner"), [((), 1), ((3,), 1), ((1, 3), 2), ((3, 4), None), ((1, 2, 3, 4), 2)])
def test_the_winner_follows_by_value_and_no_sheet_gives_it_away(taken, winner):
    """AMB-6, AMB-9: an unmarked marker is the defender's."""
    told = sheet(*taken)
    validate(told, PLAYED, MUSTER)
    assert winning.decided(told, PLAYED, MUSTER) == winning.decided(sheet(), PLAYED, MUSTER)
    assert logic_of(PLAYED).unsealed(told, MUSTER).winner == winner


def test_secured_goods_change_hands():
    """AMB-10"""
    loot = plunder([WAGON, BELL, SEAL], RAIDERS, RICH, 60, 3)
    assert (loot.gold, loot.shards, loot.missing) == (20, 2, [])
    assert [(item.number, item.key) for item in loot.attacker.stash] == [(7, "axe"), (8, "sword")]
    assert loot.attacker.mayhem == Keeping(
        containers=(Container(1, "Sack"), Container(2, "Cart", heavy=True)),
        artefacts=("Black Bell",),
        symbols=("Seal",),
    )
    assert ([item.key for item in loot.defender.stash], loot.defender.mayhem) == (["bow"], Keeping())
    assert plunder([CHEST], RAIDERS, RICH, 60, 3).attacker.mayhem == RAIDERS.mayhem
    assert PLAYED.victory_value == {"attacker": 1, "defender": 2}


def test_a_shrunken_treasury_gives_what_it_can_and_sold_shards_are_owed_in_gold():
    """AMB-10"""
    assert plunder([WAGON], RAIDERS, RICH, 500, 1).taken[:2] == ["50 gc", "1 shard"]
    loot = plunder([WAGON, BELL], RAIDERS, Roster("reikland", "Blades", stash=(Item(7, "club", "Club"),)), 15, 0)
    assert (loot.taken, loot.attacker) == (["15 gc"], RAIDERS)
    assert loot.missing == ["65 gc", "2 shards (owed in gold instead)", "Sword", "the dark artefact “Black Bell”"]


def test_a_hero_earns_for_a_marker_and_the_lost_are_unhurt_but_earn_nothing():
    """AMB-7, AMB-11"""
    told = sheet(1, 2, carried_off={COUNT: 1, GHOULS: 1}, lost={ILSE: 1, SPEARS: 1})
    validate(told, PLAYED, MUSTER)
    (defender,), (attacker,) = (outcomes(told, PLAYED, MUSTER, each) for each in MUSTER.sides)
    assert [each.deeds for each in attacker.showings] == [(("for carrying a marker off", 1),), (), ()]
    assert {each.warrior: each.out_of_action for each in defender.showings} == dict.fromkeys([1, 3, 4, 5, 6], 0)
    assert winning.rout_losses(told, PLAYED, MUSTER.defender) == 2
    assert (attacker.short, defender.short) == (True, True)
