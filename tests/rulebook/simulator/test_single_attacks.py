"""SIM-3, SIM-4, SIM-5: the simulator's own code, run for every fall of the dice, against exact chances."""

from fractions import Fraction as F
from random import Random

import pytest
from icepool import Die, d6

from rulebook.simulator.dice import d6_of
from rulebook.simulator.field import KNOCKED_DOWN, OUT, STANDING, STUNNED
from rulebook.simulator.melee import blows_at, strike
from rulebook.simulator.shooting import shoot
from rulebook.simulator.wounds import suffer
from tests.rulebook.simulator.sparring import every_way, hosts, man, models_of

UNHURT = Die([STANDING])
NATURAL = man(unit="ghoul")  # his claws have no rule of their own


def by_the_book(hit=4, wound=4, save=7, table="KKSSOO", bonus=0, helmet=7, wounds=1, ward=7, parries=0, venom=False):
    """One attack in icepool. The scores are read from the charts; `table` is the injury for each face."""
    results = {"-": STANDING, "K": KNOCKED_DOWN, "S": STUNNED, "O": OUT}

    def injury(caused, plus):
        rolls = caused - wounds + 1
        if rolls < 1:
            return UNHURT
        worst = d6.highest(rolls).map(lambda face: results[table[min(6, face + plus + bonus) - 1]])
        return worst.map({STUNNED: (d6 >= helmet).if_else(KNOCKED_DOWN, STUNNED)})

    def unless(score, otherwise):
        return (d6 >= score).if_else(UNHURT, otherwise)

    ordinary = unless(save, unless(ward, injury(1, 0)))
    double, grievous = unless(ward, injury(2, 0)), unless(ward, injury(2, 2))
    critical = Die([unless(save, double), double, grievous])

    def on_a_hit(face):
        failed = ordinary if venom and face == 6 else UNHURT
        outcome = d6.map(lambda roll: failed if roll < wound else critical if roll == 6 > wound else ordinary)
        for _ in range(parries):
            outcome = unless(face + 1, outcome)
        return outcome

    die = d6.map(lambda face: on_a_hit(face) if face >= hit else UNHURT)
    return {state: die.probability(state) for state in die if die.quantity(state)}


def in_melee(attacker, defender, lying=STANDING, **flags):
    prepared = hosts(attacker, defender)

    def attack(dice):
        model, target = models_of(prepared)
        target.state, target.wounds = lying, 0 if lying else target.wounds
        for name, value in flags.items():
            setattr(model, name, value)
        strike(model, target, blows_at(model, target), dice)
        return target.state

    return every_way(attack)


def test_the_check_values():
    assert in_melee(NATURAL, man())[OUT] == F(1, 9)
    assert in_melee(NATURAL, man())[STANDING] == 1 - F(1, 4)
    prepared = hosts(NATURAL, man())

    def after(*first):
        def wound(dice):
            model, target = models_of(prepared)
            known = list(first)
            suffer(target, [(model.build.grip.later[0], 4)], model, "", lambda: known.pop(0) if known else dice())
            return target.state

        return every_way(wound)[OUT]

    assert [after(4), after(6), after(6, 1), after(6, 4), after(6, 5)] == [F(1, 3), F(2, 3), F(5, 9), F(5, 9), F(8, 9)]


@pytest.mark.parametrize(
    ("attacker", "defender", "scores"),
    [
        (NATURAL, man(), {}),
        (man(), man(), {"wound": 5, "save": 6}),
        (man("dagger", WS=4), man(), {"hit": 3, "save": 6}),
        (man("dagger", S=4), man(WS=7), {"hit": 5, "wound": 3}),
        (man("axe"), man("heavy-armour", "shield", "dagger"), {"save": 5}),
        (man("axe/gromril", "perfect-killer"), man("gromril-armour"), {}),
        (man("mace"), man(), {"table": "KSSSOO"}),
        (man("mace"), man("hard-to-kill", "hard-head", T=4), {"wound": 5, "table": "KKSSSO"}),
        (NATURAL, man("true-grit", "thick-skull", T=5), {"wound": 6, "table": "KKKSSO", "helmet": 3}),
        (NATURAL, man("helmet"), {"helmet": 4}),
        (NATURAL, man("no-pain"), {"table": "KKKKOO"}),
        (NATURAL, man("jump-up"), {"table": "--SSOO"}),
        (NATURAL, man(T=7), {"wound": 7}),
        (NATURAL, man(W=2), {"wounds": 2}),
        (NATURAL, man("step-aside"), {"ward": 5}),
        (NATURAL, man("sword"), {"parries": 1}),
        (man(unit="ghoul"), man("sword", "buckler", T=5), {"parries": 2, "wound": 6}),
        (man("steel-whip"), man("sword"), {}),
        (man("double-handed-weapon", S=4), man("sword", "gromril-armour"), {"wound": 2}),
        (man("halberd"), man("resilient", "heavy-armour"), {"save": 6}),
        (man("halberd", "strike-to-injure", "mighty-blow"), man(), {"wound": 2, "bonus": 1}),
        (man("axe", "monster-slayer", "eadbasher"), man(T=6), {"table": "SSSSOO"}),
        (man("misericordia"), man(), {"table": "SSSOOO"}),
        (man("sigmarite-warhammer"), man(unit="zombie", T=4), {"wound": 3, "table": "KSSSOO"}),
    ],
)
def test_one_blow(attacker, defender, scores):
    assert in_melee(attacker, defender) == by_the_book(**scores)


@pytest.mark.parametrize(
    ("attacker", "flags", "scores"),
    [
        (man("flail"), {"first_round": True}, {"wound": 2}),
        (man("flail"), {}, {}),
        (man("axe", "unstoppable-charge", "berserker"), {"charging": True}, {"hit": 2}),
        (man("axe"), {"charging": True, "diving": True}, {"hit": 3, "wound": 3}),
        (man("axe", WS=9), {"afraid": True}, {"hit": 6}),
    ],
)
def test_one_blow_in_its_circumstances(attacker, flags, scores):
    assert in_melee(attacker, man(), **flags) == by_the_book(**scores)


def test_the_downed_are_hit_without_a_roll_and_the_stunned_are_finished():
    """In light armour: 2/6 ordinary wounds of which 5/6 tell, and 1/6 criticals of which 1/18 are saved."""
    finished = F(2, 6) * F(5, 6) + F(1, 6) * F(17, 18)
    assert in_melee(NATURAL, man("sword", "light-armour"), KNOCKED_DOWN) == {OUT: finished, KNOCKED_DOWN: 1 - finished}
    assert in_melee(man(), man("gromril-armour", T=9), STUNNED) == {OUT: 1}


def test_what_turns_a_wound_aside_or_gives_a_second_chance():
    def hurt(attacker, defender, **flags):
        return 1 - in_melee(attacker, defender, **flags)[STANDING]

    assert hurt(NATURAL, man("lucky-charm")) == F(1, 4) / 2
    assert hurt(NATURAL, man("regeneration")) == F(1, 6) * F(1, 2) + F(1, 12) * F(3, 4)
    assert hurt(man("sword", "expert-swordsman"), man(T=5), charging=True) == F(3, 4) * F(1, 6)
    assert hurt(man("axe", A=2), man(T=5)) == 1 - F(11, 12) ** 2


@pytest.mark.parametrize(
    ("shooter", "target", "distance", "cover", "scores"),
    [
        (man("bow"), man("sword"), 12, False, {}),
        (man("bow", BS=4), man("shield", "halberd"), 13, True, {"hit": 5, "save": 6}),
        (man("bow"), man("elven-cloak"), 13, True, {"hit": 7}),
        (man("bow", "hunting-arrows", "trick-shooter"), man("large"), 5, True, {"hit": 3, "bonus": 1}),
        (man("crossbow", "eagle-eyes"), man("heavy-armour", "resilient"), 18, False, {"wound": 3, "save": 6}),
        (man("duelling-pistol"), man("gromril-armour"), 5, False, {"hit": 3, "wound": 3, "save": 6}),
        (man("throwing-knives"), man("dodge"), 6, False, {"ward": 5}),
        (man("blowpipe"), man(), 4, False, {"wound": 6, "save": 6, "venom": True}),
        (man("blowpipe"), man("immune-to-poison"), 4, False, {"wound": 6, "save": 6}),
    ],
)
def test_one_shot(shooter, target, distance, cover, scores):
    prepared = hosts(shooter, target)

    def shot(dice):
        model, mark = models_of(prepared)
        shoot(model, mark, model.build.volleys[0], distance, cover, dice)
        return mark.state

    assert every_way(shot) == by_the_book(**scores)


def test_the_dice_are_fair():
    """20.5 is the chi-square that fair dice pass 999 times in 1000."""
    dice = d6_of(Random(1))
    faces = [dice() for _ in range(120_000)]
    assert set(faces) == {1, 2, 3, 4, 5, 6}
    assert sum((faces.count(face) - 20_000) ** 2 / 20_000 for face in range(1, 7)) < 20.5
