from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from rulebook.computer.homes import best_homes
from rulebook.computer.marching import plan, wander
from rulebook.computer.sight import Sight, as_seen_by
from rulebook.map.movement import Order
from tests.rulebook.computer.sandtable import play
from tests.rulebook.map.boards import RULES, amended, board, defence, ruleset, warband


def sight(position, *, turn=1, rules=RULES, unmoved=()):
    """Every model is as good as any other."""
    return Sight("red", position, {key: force.models for key, force in position.forces.items()}, turn, rules, unmoved)


def moves(position, **circumstances):
    return {order.force: order.to for order in plan(sight(position, **circumstances), Random(1))}


def test_it_takes_land_and_crosses_its_own_to_reach_more():
    """COMP-2."""
    assert moves(board("abc", red="ab", r=warband("red", "b"))) == {"r": "c"}
    assert moves(board("abcdef", red="abcde", r=warband("red", "b"))) == {"r": "c"}


def test_it_prefers_rich_land_to_poor_and_a_rivals_to_either():
    """COMP-2."""
    assert moves(board("abc", red="b", river="c", r=warband("red", "b"))) == {"r": "c"}
    assert moves(board("abc", red="b", blue="a", river="c", r=warband("red", "b"))) == {"r": "a"}


@pytest.mark.parametrize(("enemy", "to"), [(6, "c"), (9, "c"), (14, "a")])
def test_it_takes_a_fair_fight_and_shuns_a_hopeless_one(enemy, to):
    """COMP-2."""
    position = board("abc", red="b", blue="c", r=warband("red", "b"), e=warband("blue", "c", enemy))
    assert moves(position) == {"r": to}


def test_it_holds_rather_than_start_a_hopeless_fight():
    """COMP-2."""
    assert moves(board("bc", red="b", blue="c", r=warband("red", "b"), e=warband("blue", "c", 14))) == {}


def test_in_the_last_turn_sure_land_comes_before_a_fight():
    """COMP-2."""
    position = board("abc", red="b", blue="ac", r=warband("red", "b"), e=warband("blue", "c"))
    assert (moves(position, turn=1), moves(position, turn=10)) == ({"r": "c"}, {"r": "a"})


@pytest.mark.parametrize(("enemy", "orders"), [(8, {}), (20, {"r": "a"})])
def test_under_attack_it_stands_unless_it_would_be_crushed(enemy, orders):
    """COMP-2."""
    position = board("abc", red="b", blue="c", r=warband("red", "b"), e=warband("blue", "b", enemy, came_from="c"))
    assert moves(amended(position, "c", owner="red")) == orders


def test_it_sails_with_a_fallback_that_no_blockade_can_bar():
    """COMP-2, MOV-3, MOV-5."""
    position = board("xabcd", red="abc", river="abcd", r=warband("red", "a"))
    assert plan(sight(position), Random(1)) == [Order("r", "d", "x")]


def test_scattered_it_comes_back_where_no_rival_stands():
    """COMP-2, COM-5."""
    (order,) = plan(sight(board("abc", blue="abc", r=warband("red", None), e=warband("blue", "b"))), Random(1))
    assert {order.to, order.fallback} == {"a", "c"}


def test_two_warbands_do_not_go_for_the_same_empty_ground():
    """COMP-2."""
    position = board("abc", red="b", river="c", r=warband("red", "b"), s=warband("red", "b"))
    assert moves(position) == {"r": "c", "s": "a"}


def test_it_heeds_the_ways_to_win():
    """COMP-2, VIC-1."""
    keyed = amended(board("abc", red="b", river="c", r=warband("red", "b")), "a", key_territory=True)
    assert moves(keyed) == {"r": "c"}
    assert moves(keyed, rules=ruleset(victory={"key_territories": True})) == {"r": "a"}

    position = board("abc", red="b", blue="a", green="c", river="c", r=warband("red", "b"))
    leading = board("abc xy", red="b", blue="axy", green="c", river="c", r=warband("red", "b"))
    assert (moves(position), moves(leading)) == ({"r": "c"}, {"r": "a"})
    assert sight(leading, rules=ruleset(victory={"share": 80})).worth("a") > sight(leading).worth("a")


def test_a_defence_unit_joins_a_fight_that_it_can_sway_and_leaves_a_lost_one():
    """COMP-3."""
    attack = {"d": defence("red", "a", 4), "g": defence("red", "b", 5), "e": warband("blue", "b", 8, came_from="c")}
    assert moves(board("abc", red="ab", blue="c", **attack)) == {"d": "b"}
    lost = {"g": defence("red", "b", 5), "e": warband("blue", "b", 14, came_from="c")}
    assert moves(board("abc", red="ab", blue="c", **lost)) == {"g": "a"}


def test_a_defence_unit_follows_its_warband_to_the_front():
    """COMP-3, MOV-4."""
    forces = {"r": warband("red", "a"), "d": defence("red", "a"), "e": warband("blue", "c", 14)}
    assert moves(board("abc", red="a", blue="c", **forces)) == {"r": "b", "d": "b"}


def test_it_does_not_see_a_rivals_standing_orders():
    """COMP-1."""
    position = board("abc", red="a", blue="bc")
    assert as_seen_by(amended(position, "b", stand=True, refuge="c"), "red") == position


def test_it_picks_the_home_that_pays_its_list_best():
    """COMP-2, TER-1."""
    position = board("ab cd")
    graves = {key: position.territories[key]._replace(type="necropolis") for key in "cd"}
    position = replace(position, territories={**position.territories, **graves})
    assert best_homes(position, "red", "ca", RULES)[0] == "a"
    assert best_homes(position, "blue", "ac", RULES)[0] == "c"


def test_at_random_every_legal_move_is_as_likely_as_holding():
    """COMP-5."""
    seen, chance = sight(board("abc", red="b", r=warband("red", "b"))), Random(1)
    taken = Counter(tuple(order.to for order in wander(seen, chance)) for _ in range(600))
    assert taken.keys() == {(), ("a",), ("c",)}
    assert all(160 < count < 240 for count in taken.values())


def test_it_beats_a_player_who_moves_at_random():
    """COMP-2, COMP-5."""
    won = [play(seed, [plan, wander]).winners == ("seat-0",) for seed in range(24)]
    assert sum(won) >= 0.85 * len(won)


@pytest.mark.parametrize("players", [2, 4, 6])
def test_the_first_battle_usually_comes_by_turn_two(players):
    """COMP-2, TER-4."""
    assert sum(bool(play(seed, [plan] * players, turns=2).battles) for seed in range(16)) > 8
