from rulebook.map.seats import Terms, fair_terms, homes_for_latecomer, land_for_latecomer, most_land, without_player
from tests.rulebook.map.boards import amended, board, defence, ruleset, warband


def test_the_suggested_terms_are_those_of_the_weakest_with_land():
    """SEAT-6: Green has no land, so Blue's two territories set the figures, for three turns missed."""
    rules = ruleset(income={"urban": {"income": 10}}, starting_fund=50)
    position = board("abcdefg", red="abc", blue="de")
    assert fair_terms(position, 4, rules) == Terms(territories=2, fund=50 + 3 * 20, treasury=3 * 50)
    assert fair_terms(position, 1, rules) == Terms(2, 50, 0)
    assert fair_terms(board(""), 3, rules) == Terms(0, 0, 100)
    assert (most_land(position), most_land(board("ab"))) == (3, 1)


def test_a_home_is_free_ground_away_from_rivals_and_never_a_key_territory():
    """SEAT-6."""
    position = amended(board("abcdefg", red="a", lions=warband("red", "a")), "g", key_territory=True)
    assert homes_for_latecomer(position) == ["d", "e", "f", "c", "b"]
    assert land_for_latecomer(position, "b", 3) == ["b", "c", "d"]
    assert land_for_latecomer(position, "a", 9) == ["d", "c", "e", "b", "f"]
    assert land_for_latecomer(position, "b", 0) == []


def test_a_latecomers_land_does_not_reach_past_a_rivals():
    """SEAT-6."""
    assert land_for_latecomer(board("abcde", red="c"), "a", 4) == ["a", "b"]


def test_on_a_full_map_the_largest_realm_gives_up_one_undefended_territory():
    """SEAT-6: it keeps what it has built, and nobody loses their last ground."""
    full = board("abcdefg", red="abcd", blue="ef", green="g", lions=warband("red", "a"), watch=defence("red", "b"))
    full = amended(full, "d", enhancements=("tower",))
    assert homes_for_latecomer(full) == ["c", "d", "e", "f"]
    assert land_for_latecomer(full, "", 3) == ["c"]
    assert land_for_latecomer(board("ab", red="a", blue="b"), "", 1) == []


def test_a_leavers_land_goes_unclaimed_unless_one_rival_stands_on_it():
    """SEAT-5, TER-3."""
    forces = {"lions": warband("red", "a"), "watch": defence("red", "b"), "bats": warband("blue", "b")}
    forces |= {"ghouls": warband("blue", "c"), "boyz": warband("green", "c")}
    after, events = without_player(board("abcd", red="abc", blue="d", **forces), "red")
    assert [after.owner(key) for key in "abcd"] == [None, "blue", None, "blue"]
    assert sorted(after.forces) == ["bats", "boyz", "ghouls"]
    assert [event.text for event in events] == ["Blue took B."]
