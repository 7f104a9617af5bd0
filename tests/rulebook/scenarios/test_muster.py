import json

import pytest

from rulebook.roster import Roster, Trait
from rulebook.scenarios.forces import Force
from rulebook.scenarios.muster import Muster, muster_force, old_wounds, wound_flares
from tests.rulebook.scenarios.musters import BLADES, BRAWL, COURT, RATS, side, warrior

WOUND = (Trait("injury", "old-battle-wound", "Old Battle Wound"),)


@pytest.mark.parametrize(("models", "needed"), [(3, 1), (4, 1), (5, 2), (8, 2), (9, 3), (12, 3), (13, 4), (21, 6)])
def test_rout_tests_start_at_a_quarter_of_the_models(models, needed):
    assert side(1, "Mob", 0, [warrior(2, "Mob", "henchman", models=models)]).rout_threshold == needed


def test_hired_swords_count_for_routing_and_those_who_miss_the_game_do_not():
    assert (BLADES.models, BLADES.rout_threshold) == (9, 3)
    assert [(each.name, each.sits_out) for each in BLADES.absent] == [("Lame Hans", "recovering, with 2 games to miss")]


def test_the_dead_and_captives_are_not_mustered():
    lineup = side(1, "Few", 0, [warrior(1, "A"), warrior(2, "B", status="dead"), warrior(3, "C", status="captive")])
    assert [each.name for each in lineup.forces[0].warriors] == ["A"]


def test_an_old_battle_wound_keeps_a_hero_out_on_a_one():
    roster = Roster("any", "Scars", (warrior(1, "A", traits=WOUND), warrior(2, "B", traits=WOUND, misses=1)))
    assert [each.name for each in old_wounds(roster)] == ["A"]
    assert [wound_flares(roll) for roll in range(1, 7)] == [True, False, False, False, False, False]
    assert "old battle wound" in muster_force(roster, "1-1", 0, {}, flared=[1]).absent[0].sits_out


def test_the_lowest_rating_rolls_and_a_tie_goes_to_the_side_listed_first():
    """SCN-1"""
    twin = side(4, "Twin", 100, [warrior(1, "A")])
    assert Muster((RATS, COURT, BLADES)).lowest_rated == BLADES
    assert Muster((twin, BLADES)).lowest_rated == twin


def test_the_rating_gap_is_measured_against_the_strongest_enemy():
    assert [BRAWL.rating_gap(each) for each in BRAWL.sides] == [110, 50, 0]


def test_a_force_survives_storage():
    assert Force.from_json(json.loads(json.dumps(BLADES.forces[0].as_json()))) == BLADES.forces[0]
