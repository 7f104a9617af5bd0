import pytest

from rulebook.map.victory import Standing, organisers_word, standings, victory
from rulebook.refusal import Refusal
from tests.rulebook.map.boards import RULES, amended, board, ruleset


def only(**conditions):
    return ruleset(victory={"turns": None} | conditions)


def test_players_level_on_everything_share_a_place():
    """VIC-1"""
    assert standings(board("abc", red="a", green="b"), {"red": 90, "green": 90, "blue": 200}, RULES) == [
        Standing(1, "green", 1, 5, 90),
        Standing(1, "red", 1, 5, 90),
        Standing(3, "blue", 0, 0, 200),
    ]


def test_by_default_the_campaign_ends_after_ten_turns():
    """VIC-1"""
    position = board("abc", red="ab", blue="c", river="c")
    assert victory(position, 9, {}, RULES) is None
    assert victory(position, 10, {}, RULES).text == "Red won the campaign, with the most territories after 10 turns."


@pytest.mark.parametrize(
    ("river", "ratings", "winners", "words"),
    [
        ("b", {"red": 300}, ("blue",), "settled by income"),
        ("", {"red": 101, "blue": 100}, ("red",), "settled by rating"),
        ("", {"red": 100, "blue": 100}, ("blue", "red"), "Blue and Red shared the victory"),
    ],
)
def test_ties_go_to_income_then_rating_and_are_then_shared(river, ratings, winners, words):
    """VIC-1"""
    verdict = victory(board("ab", red="a", blue="b", river=river), 10, ratings, RULES)
    assert verdict.winners == winners
    assert words in verdict.text


def test_a_share_counts_the_whole_map_and_is_met_exactly():
    """VIC-1"""
    position = board("abcde", red="abc")
    assert victory(position, 1, {}, only(share=60)).winners == ("red",)
    assert victory(position, 99, {}, only(share=61)) is None


def test_of_two_who_reach_the_share_the_standings_decide():
    assert victory(board("abcde", red="ab", blue="cde"), 1, {}, only(share=40)).winners == ("blue",)


def test_every_key_territory_must_be_held_by_one_player():
    """VIC-1"""
    rules = only(key_territories=True)
    plain = board("abcd", red="a", blue="bc")
    one = amended(plain, "a", key_territory=True)
    assert victory(one, 1, {}, rules).winners == ("red",)
    for position in (plain, amended(one, "b", key_territory=True), amended(one, "d", key_territory=True)):
        assert victory(position, 1, {}, rules) is None
    assert victory(one, 1, {}, RULES) is None


def test_the_last_player_with_land_wins():
    """VIC-1"""
    rules = only(last_with_land=True)
    assert victory(board("ab", red="a"), 1, {}, rules).condition == "last-with-land"
    assert victory(board("ab", red="a", blue="b"), 1, {}, rules) is None


def test_an_outright_win_beats_the_count_at_the_last_turn():
    position = amended(board("abc", red="a", blue="bc"), "a", key_territory=True)
    assert victory(position, 10, {}, ruleset(victory={"key_territories": True})).winners == ("red",)


def test_the_organiser_may_name_any_players():
    """VIC-1"""
    assert organisers_word(board("a"), ["green"]).text == "Green won the campaign, by the organiser's word."
    for winners in ([], ["nobody"]):
        with pytest.raises(Refusal, match="at least one winner"):
            organisers_word(board("a"), winners)
