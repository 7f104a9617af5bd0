import pytest

from rulebook.map.flight import settle_flights
from tests.rulebook.map.boards import RULES, amended, board, defence, hero, hired, places, ruleset, story, warband


def attacked(paths="abc", blue="bc", attackers=9, **more):
    return board(paths, red="a", blue=blue, rw=warband("red", "b", attackers, came_from="a"), **more)


def test_a_flight_is_told_with_its_odds():
    after, events = settle_flights(attacked(bd=defence("blue", "b", 2), bh=hired("blue", "b")), RULES)
    assert places(after) == {"rw": "b", "bd": "c"}
    assert story(events) == [
        ("DEF-8", "Outnumbered 9 to 3, the defenders of B fled to C."),
        ("DEF-9", "bh, hired to defend B, was dismissed."),
        ("DEF-9", "Red took B from Blue."),
    ]


@pytest.mark.parametrize(("list_key", "attackers"), [("undead", 12), ("skaven", 15)])
def test_both_ratios_are_settings(list_key, attackers):
    """DEF-8"""
    rules = ruleset(flight_ratio=4, skittish_flight_ratio=5)
    for models, ends_at in ((attackers - 1, "b"), (attackers, "c")):
        start = attacked(attackers=models, bd=defence("blue", "b", 3), lists={"blue": list_key})
        assert places(settle_flights(start, rules)[0])["bd"] == ends_at


def test_hired_defenders_alone_stand_and_fight():
    """DEF-9"""
    start = attacked(bh=hired("blue", "b"))
    after, events = settle_flights(start, RULES)
    assert (after, [event.kind for event in events]) == (start, ["stood"])


def test_a_hero_flees_with_no_garrison_even_into_a_full_one():
    """DEF-9"""
    start = attacked(bx=hero("blue", "b"), bh=hired("blue", "b"), full=defence("blue", "c", 15))
    assert places(settle_flights(start, RULES)[0]) == {"rw": "b", "bx": "c", "full": "c"}


@pytest.mark.parametrize(("refuge", "ends_at"), [("d", "d"), (None, "c"), ("a", "c"), ("e", "c"), ("f", "c")])
def test_a_named_refuge_counts_only_if_it_is_own_bordering_and_roomy(refuge, ends_at):
    """DEF-9"""
    start = attacked("abce bd bf", "bcdef", bd=defence("blue", "b"), full=defence("blue", "f", 13))
    assert places(settle_flights(amended(start, "b", refuge=refuge), RULES)[0])["bd"] == ends_at


def test_nobody_flees_into_ground_that_was_contested_when_movement_ended():
    """DEF-9: the garrison of C may not follow into B, although B's own have left and B is still Blue's."""
    others = {"gw": warband("green", "b"), "rw2": warband("red", "c")}
    start = attacked("abc bd", "bcd", one=defence("blue", "b"), two=defence("blue", "c"), **others)
    after, events = settle_flights(start, RULES)
    assert (places(after)["one"], places(after)["two"], after.owner("b")) == ("d", "c", "blue")
    assert events[-1].text == "The defenders of C had nowhere to flee, and stood to fight."


def test_a_garrison_flees_whole_or_not_at_all():
    """DEF-9, DEF-4"""
    start = attacked(one=defence("blue", "b", 1), two=defence("blue", "b", 2), full=defence("blue", "c", 13))
    assert settle_flights(start, RULES)[0] == start


def test_a_garrison_does_not_flee_by_river():
    """DEF-9"""
    start = attacked("abcd", "bd", river="bcd", bd=defence("blue", "b"))
    assert settle_flights(start, RULES)[0] == start
