import pytest

from rulebook.map.movement import Order, check_order, move_all, move_player
from rulebook.map.routes import check_move, destinations
from rulebook.refusal import Refusal
from tests.rulebook.map.boards import RULES, amended, board, defence, hero, hired, places, ruleset, story, warband

PINNING = ruleset(pinning=True)


def refusal_of(position, force, to, rules=RULES):
    with pytest.raises(Refusal) as caught:
        check_move(position, force, to, rules)
    return caught.value.rule, caught.value.message


def test_a_march_and_its_taking_are_told_by_name():
    _, events = move_player(board("ab", red="a", blue="b", rw=warband("red", "a")), "red", [Order("rw", "b")], RULES)
    assert story(events) == [("MOV-2", "rw marched from A to B."), ("TER-3", "Red took B from Blue.")]


def test_a_force_whose_order_and_fallback_both_fail_holds_and_learns_why():
    """MOV-5"""
    start = board("abc", red="a", rw=warband("red", "a"))
    after, events = move_player(start, "red", [Order("rw", "c", "a")], RULES)
    assert after == start
    assert [(event.kind, event.text) for event in events] == [
        ("refused", "rw could not go to C. C does not border A."),
        ("fallback-refused", "rw could not fall back on A. rw is already in A."),
    ]


def test_a_force_moves_once_a_turn_and_again_in_the_next():
    """MOV-1, TRN-2"""
    orders = [Order("rw", "b"), Order("rw", "c")]
    after, events = move_player(board("abc", red="a", rw=warband("red", "a")), "red", orders, RULES)
    assert (places(after), events[-1].rule) == ({"rw": "b"}, "MOV-1")
    assert destinations(after, "rw", RULES) == {}
    assert destinations(after.next_turn(), "rw", RULES) == {"a": "walk", "c": "walk"}


def test_nobody_orders_a_rivals_force():
    with pytest.raises(Refusal, match="bw takes no orders from Red"):
        move_player(board("ab", blue="a", bw=warband("blue", "a")), "red", [Order("bw", "b")], RULES)


def test_an_order_for_a_force_that_has_gone_is_dropped():
    start = board("ab", red="a")
    assert move_player(start, "red", [Order("gone", "b")], RULES) == (start, [])


def test_a_garrison_may_replace_a_warband_that_slips_away():
    """TER-3 waits until the rival has finished moving, so MOV-4 still sees the ground as its own."""
    start = board("abc", red="a", blue="bc", rw=warband("red", "a"), bw=warband("blue", "b"), bd=defence("blue", "c"))
    after, _ = move_all(start, ["red", "blue"], [Order("rw", "b"), Order("bw", "c"), Order("bd", "b")], RULES)
    assert (after.owner("b"), after.contested()) == ("blue", ["b"])


def test_ground_left_to_two_rivals_is_taken_by_neither():
    """TER-3"""
    forces = {"rw": warband("red", "a"), "bw": warband("blue", "b"), "gw": warband("green", "c")}
    orders = [Order("rw", "b"), Order("gw", "b"), Order("bw", "d")]
    after, _ = move_all(
        board("abc bd", red="a", blue="b", green="c", **forces), ["red", "green", "blue"], orders, RULES
    )
    assert after.owner("b") == "blue"


def test_a_warband_left_alone_takes_the_ground_before_the_next_player_moves():
    """TER-3"""
    forces = {"rw": warband("red", "a"), "bw": warband("blue", "b"), "gw": warband("green", "c")}
    orders = [Order("rw", "b"), Order("gw", "b"), Order("bw", "d")]
    after, _ = move_all(
        board("abc bd", red="a", blue="b", green="c", **forces), ["red", "blue", "green"], orders, RULES
    )
    assert after.owner("b") == "red"


def test_enhancements_pass_to_the_taker_and_standing_orders_do_not():
    start = board("abc", red="a", blue="bc", rw=warband("red", "a"))
    start = amended(start, "b", enhancements=("tower",), refuge="c", stand=True)
    taken = move_player(start, "red", [Order("rw", "b")], RULES)[0].territories["b"]
    assert (taken.enhancements, taken.refuge, taken.stand) == (("tower",), None, False)


def blockaded(paths="abcd", owner="blue", **forces):
    position = board(paths, red="a", river=paths, rw=warband("red", "a"), **forces)
    return amended(position, "b", owner=owner, enhancements=("blockade",))


def test_destinations_say_how_each_is_reached():
    """MOV-2, MOV-3"""
    start = board("xabcy", red="a", river="abc", rw=warband("red", "a"))
    assert destinations(start, "rw", RULES) == {"b": "walk", "c": "sail", "x": "walk"}


def test_a_refused_voyage_names_what_is_in_the_way():
    assert refusal_of(blockaded(), "rw", "d") == ("ENH-3", "The river from A to D is blockaded at B.")
    dry = board("abc", river="ac", rw=warband("red", "a"))
    assert refusal_of(dry, "rw", "c") == ("MOV-3", "No unbroken stretch of riverfront joins A to C.")


def test_a_voyage_goes_round_a_blockade_where_the_river_forks():
    assert check_move(blockaded("abcd aec"), "rw", "d", RULES) == "sail"


def test_a_blockade_on_unowned_ground_bars_nobody():
    """ENH-3"""
    assert check_move(blockaded(owner=None), "rw", "d", RULES) == "sail"


def test_a_blockade_taken_by_one_warband_lets_the_next_through_in_the_order_given():
    """ENH-3, MOV-1"""
    start, orders = blockaded(second=warband("red", "a")), [Order("rw", "b"), Order("second", "d")]
    assert places(move_player(start, "red", orders, RULES)[0])["second"] == "d"
    assert places(move_player(start, "red", orders[::-1], RULES)[0])["second"] == "a"


def test_a_limited_type_has_its_own_room():
    """DEF-4: Mercenaries may have 5 Swordsmen."""
    forces = {"old": defence("red", "a", 4, "swordsman"), "new": defence("red", "b", 2, "swordsman")}
    start = board("ab", red="ab", other=defence("red", "b", 2, "warrior"), **forces)
    assert refusal_of(start, "new", "a") == (
        "DEF-4",
        "The garrison of A would have 6 Swordsmen, and may have 5 at most.",
    )
    assert check_move(start, "other", "a", RULES) == "walk"


@pytest.mark.parametrize(
    ("list_key", "most"), [("witch-hunters", 12), ("dwarfs", 12), ("skaven", 20), ("orcs", 20), ("marienburg", 15)]
)
def test_a_garrison_is_as_large_as_its_list_allows_whoever_else_is_there(list_key, most):
    """DEF-4"""
    guests = {"rw": warband("red", "a"), "rx": hero("red", "a"), "rh": hired("red", "a")}
    units = {"old": defence("red", "a", most - 1), "one": defence("red", "b", 1), "two": defence("red", "b", 2)}
    start = board("ab", red="ab", lists={"red": list_key}, **guests, **units)
    assert (destinations(start, "one", RULES), destinations(start, "two", RULES)) == ({"a": "walk"}, {})


def test_heroes_and_hired_defenders_stay_put():
    start = board("ab", red="ab", rx=hero("red", "a"), rh=hired("red", "a"))
    assert (refusal_of(start, "rx", "b")[0], refusal_of(start, "rh", "b")[0]) == ("WAR-3", "DEF-5")


def test_a_scattered_warband_enters_anywhere_but_key_or_occupied_ground():
    """COM-5"""
    start = amended(board("abc d", blue="bc", rw=warband("red", None), bh=hired("blue", "b")), "a", key_territory=True)
    assert destinations(start, "rw", RULES) == {"c": "enter", "d": "enter"}
    assert refusal_of(start, "rw", "a") == ("COM-5", "A scattered warband cannot enter A, a key territory.")


def test_pinning_holds_a_warband_but_not_its_garrison():
    """MOV-7, from a position stored after the first player's step."""
    forces = {"rw": warband("red", "b", came_from="a"), "bw": warband("blue", "b"), "bd": defence("blue", "b")}
    start = board("abc", red="a", blue="bc", **forces)
    assert refusal_of(start, "bw", "c", PINNING) == ("MOV-7", "bw is pinned in B by rw.")
    assert check_move(start, "bd", "c", PINNING) == check_move(start, "bw", "c", RULES) == "walk"


def test_a_warband_is_not_pinned_by_its_own_side():
    """MOV-7"""
    start = board("abc", red="ab", first=warband("red", "b", came_from="a"), second=warband("red", "b"))
    assert check_move(start, "second", "c", PINNING) == "walk"


def test_an_order_that_may_yet_become_legal_can_be_queued():
    """MOV-5, MOV-6"""
    start = blockaded(rd=defence("red", "a"))
    for order in (Order("rw", "d", "b"), Order("rd", "b")):
        check_order(start, order, RULES)
        assert order.to not in destinations(start, order.force, RULES)


@pytest.mark.parametrize(
    ("order", "field", "words"),
    [
        (Order("rw", "c"), "to", "C does not border A"),
        (Order("rw", "a"), "to", "already in A"),
        (Order("rw", "z"), "to", "not on the map"),
        (Order("rw", "b", "c"), "fallback", "C does not border A"),
        (Order("rw", "b", "b"), "fallback", "the same as the order"),
        (Order("lost", "c"), "to", "a key territory"),
        (Order("gone", "b"), None, "no longer on the map"),
    ],
)
def test_an_order_that_can_never_work_is_refused_when_given(order, field, words):
    start = amended(board("abc", red="a", rw=warband("red", "a"), lost=warband("red", None)), "c", key_territory=True)
    with pytest.raises(Refusal, match=words) as caught:
        check_order(start, order, RULES)
    assert caught.value.field == field


def test_a_warband_takes_nothing_by_being_left_behind_by_its_own_side():
    """TER-3: it neither walked in nor saw a rival out."""
    start = board("ab", red="a", blue="b", first=warband("red", "b"), second=warband("red", "b"))
    after, _ = move_player(start, "red", [Order("first", "a")], RULES)
    assert after.owner("b") == "blue"
