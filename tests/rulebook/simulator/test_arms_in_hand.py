"""SIM-4, SIM-5: how many blows and shots a warrior has, and when they fall."""

import pytest

from rulebook.simulator.field import KNOCKED_DOWN, OUT, STANDING, STUNNED, WALKED
from rulebook.simulator.melee import blows_at, fight_melees, place_in_order, strike
from rulebook.simulator.shooting import take_aim
from tests.rulebook.simulator.sparring import Loaded, band, lock, man, table


def strengths(blows):
    return [blow.strength for blow in blows]


@pytest.mark.parametrize(
    ("warrior", "charging", "later"),
    [
        (man("sword", "dagger", A=2), [3, 3, 3], [3, 3, 3]),
        (man("axe", "axe", "dagger"), [3, 3], [3, 3]),
        (man(A=3), [2], [2]),
        (man("a-thing-from-nowhere"), [2], [2]),
        (man(unit="ghoul", A=2), [3, 3], [3, 3]),
        (man("halberd", "dagger", A=3), [4, 4, 4], [4, 4, 4]),
        (man("spear", "shield"), [3], [3]),
        (man("sword", "dagger", "one-armed"), [3], [3]),
        (man("sword", "dagger", "pistol"), [3, 4], [3, 3]),
        (man("dagger", "pistol", "pistol"), [4, 4], [3]),
        (man("sword", "dagger", "frenzy", A=2), [3] * 5, [3] * 5),
        (man("steel-whip"), [3, 3], [3]),
        (man("weeping-blades", "dagger"), [3, 3], [3, 3]),
        (man("fighting-claws", "art-of-silent-death"), [3, 3, 3], [3, 3, 3]),
        (man("morning-star", "spiked-gauntlet"), [4, 3], [3, 3]),
        (man("mace", "dagger", "great-claw", "scorpion-tail"), [3, 4, 5], [3, 4, 5]),
        (man("extra-arm", unit="possessed"), [3, 3], [3, 3]),
        (man("axe", "axe", "ferocious-charge"), [3, 3, 3], [3, 3]),
        (man("slavering-charge", unit="dire-wolf", S=4), [4, 4], [4]),
        (man("lance", "sword", "warhorse", "one-armed", S=4), [6, 3], [4, 3]),
        (man("ball-and-chain"), [2], [2]),
        (man("axe", "crimson-shade", "dark-venom"), [3], [3]),
        (man("axe", "dosed"), [4], [4]),
    ],
)
def test_his_blows(warrior, charging, later):
    """SIM-1: an unknown item does nothing, and nor does one that would be used up."""
    model, foe = table(warrior, man())
    assert strengths(blows_at(model, foe)) == later
    model.charging = model.first_round = True
    assert strengths(blows_at(model, foe)) == charging


def test_a_shield_needs_a_free_hand_in_melee_but_not_against_arrows():
    build = table(man("double-handed-weapon", "heavy-armour", "shield"))[0].build
    assert (build.grip.save, build.save, build.move) == (5, 4, 3)


def test_a_dwarf_has_his_lists_rules_and_a_hired_sword_beside_him_has_not():
    dwarf, hireling = table(band(1, man(), man(kind="hired-sword"), list_key="dwarfs"))
    assert ("hard-to-kill" in dwarf.build.has, "hard-to-kill" in hireling.build.has) == (True, False)


def test_the_order_of_blows():
    spear, charger, quick, ithilmar, slow, strongman, heavy, risen = line = table(
        band(
            1,
            *(man("spear", I=4), man("axe"), man("axe", I=9), man("axe/ithilmar"), man("axe")),
            *(man("double-handed-weapon", "strongman", I=1), man("double-handed-weapon", I=9), man("axe", I=10)),
        )
    )
    spear.first_round = charger.charging = heavy.charging = risen.stood_up = True
    places = [place_in_order(model) for model in (spear, charger, quick, ithilmar, slow, strongman, heavy, risen)]
    assert places == sorted(set(places)) and len(places) == len(line)


def test_one_parry_a_phase_against_the_best_hit_and_one_critical():
    model, target = table(man("axe", A=3), man("sword", W=9))
    with Loaded(4, 5, 4, 6, 6, 1, 6) as d6:  # three hits, a parry, a critical and its roll, and a plain 6
        strike(model, target, blows_at(model, target), d6)
    assert target.wounds == 9 - 2 - 1
    with Loaded(4, 1, 1, 4) as d6:
        strike(model, target, blows_at(model, target), d6)
    assert target.wounds == 5


def test_he_cannot_finish_whom_he_has_just_put_down_but_a_comrade_can():
    whip, comrade, foe = table(band(1, man("steel-whip", I=5), man("axe")), man(I=1))
    lock(whip, foe)
    whip.charged = True
    with Loaded(4, 4, 3) as whip.side.field.d6:  # the whipcrack stuns, and her own attack is never made
        fight_melees(whip.side)
    assert foe.state == STUNNED

    foe.state = STANDING
    lock(comrade, foe)
    with Loaded(4, 4, 3) as whip.side.field.d6:
        fight_melees(whip.side)
    assert (foe.state, whip.side.field.falls[0].by) == (OUT, comrade)


def test_a_standing_foe_comes_before_one_who_is_down():
    model, down, standing = table(man("axe", I=9), band(2, man(), man("axe")))
    lock(model, down, standing)
    down.state = STUNNED
    with Loaded(4, 4, 1) as model.side.field.d6:
        fight_melees(model.side)
    assert (down.state, standing.state) == (STUNNED, KNOCKED_DOWN)


@pytest.mark.parametrize(
    ("keys", "moved", "shots"),
    [
        (["bow"], True, [1, 1, 1]),
        (["bow", "quick-shot"], True, [2, 2, 2]),
        (["crossbow"], True, [0, 0, 0]),
        (["crossbow", "nimble"], True, [1, 1, 1]),
        (["handgun"], False, [1, 0, 1]),
        (["handgun", "hunter"], False, [1, 1, 1]),
        (["pistol"], False, [1, 0, 1]),
        (["pistol", "pistol"], False, [1, 1, 1]),
        (["pistol", "pistol", "pistolier"], False, [2, 0, 2]),
        (["sling"], False, [2, 2, 2]),
        (["sling"], True, [1, 1, 1]),
        (["throwing-stars", "knife-fighter"], True, [3, 3, 3]),
        (["blunderbuss"], False, [1, 0, 0]),
    ],
)
def test_shots_in_three_turns(keys, moved, shots):
    model, target = table(man(*keys), man())
    target.at, model.moved = 3j, WALKED * moved
    for model.side.field.round, expected in enumerate(shots, 1):
        with Loaded(*([6] + [1] * expected if expected else [])) as d6:  # a clear view, and then misses
            take_aim(model, [target], d6)


def test_he_shoots_the_nearest_who_is_standing_and_out_of_melee_if_he_can_see_him():
    model, friend, *enemies = table(band(1, man("bow"), man()), band(2, man(models=4, kind="henchman")))
    for inches, foe in enumerate(enemies, 2):
        foe.at = complex(inches)
    lock(friend, enemies[0])
    enemies[1].state = KNOCKED_DOWN
    for faces in ([2], [3, 4], [5, 4, 4, 5]):  # out of sight; a miss because of cover; the same die in the open
        with Loaded(*faces) as d6:
            take_aim(model, enemies, d6)
    assert [foe.state for foe in enemies] == [STANDING, KNOCKED_DOWN, OUT, STANDING]
