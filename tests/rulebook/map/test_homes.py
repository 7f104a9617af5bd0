"""TER-4"""

from functools import partial
from itertools import combinations, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebook.city.generator import generate
from rulebook.dice import derived_number
from rulebook.map.board import Board, Player, Territory
from rulebook.map.homes import draw_homes, legal_homes
from rulebook.map.income import terrain_income
from rulebook.refusal import Refusal
from rulebook.settings import START_PRESETS
from tests.rulebook.map.boards import RULES, amended, board, ruleset

LISTS = ("undead", "skaven", "reikland", "dwarfs", "possessed", "orcs")
ALONE = ruleset(**START_PRESETS["from-nothing"])
CHANCE = partial(derived_number, "secret")


def city(seed, players):
    drawn = generate(seed, players)
    return Board(
        {f"seat-{seat}": Player(LISTS[seat % len(LISTS)]) for seat in range(players)},
        {f"{place.number:03}": Territory(place.type) for place in drawn.places},
        [(f"{one:03}", f"{other:03}") for one, other in drawn.borders],
    )


def assert_legal(position, starts, size):
    assert set(starts) == set(position.players)
    assert len({key for start in starts.values() for key in start.territories}) == size * len(starts)
    for start in starts.values():
        assert start.home in start.territories
        assert set(start.territories) <= set(position.distances(start.home, start.territories.__contains__))
    for one, other in combinations(starts.values(), 2):
        assert other.home not in position.neighbours(one.home)


def test_the_presets_have_the_rules_figures():
    assert ruleset(**START_PRESETS["quick-start"]).settings == RULES.settings
    assert (RULES.settings.starting_territories, RULES.settings.starting_fund) == (3, 50)
    assert (ALONE.settings.starting_territories, ALONE.settings.starting_fund) == (1, 0)


@pytest.mark.parametrize("players", [2, 3, 6, 12])
@pytest.mark.parametrize("rules", [RULES, ALONE], ids=["quick start", "from nothing"])
def test_a_drawn_city_gives_starts_within_two_crowns_of_each_other(players, rules):
    position = city("fair", players)
    starts = draw_homes(position, CHANCE, rules)
    assert_legal(position, starts, rules.settings.starting_territories)
    for player, start in starts.items():
        types = [position.territories[key].type for key in start.territories]
        assert start.income == sum(terrain_income(each, position.players[player].list_key, RULES) for each in types)
    incomes = [start.income for start in starts.values()]
    assert max(incomes) - min(incomes) <= 2


def test_the_whole_map_can_be_dealt_out():
    position = city("full", 4)
    assert_legal(position, draw_homes(position, CHANCE, ruleset(starting_territories=5)), 5)


def test_the_draw_follows_its_numbers():
    position = city("again", 4)
    assert draw_homes(position, CHANCE, RULES) == draw_homes(position, CHANCE, RULES)
    assert draw_homes(position, CHANCE, RULES) != draw_homes(position, partial(derived_number, "other"), RULES)


def test_fixed_homes_are_kept_and_the_rest_drawn():
    starts = draw_homes(board("abcdefghi"), CHANCE, RULES, {"red": "d", "blue": "b"})
    assert [starts[player].territories for player in ("blue", "red", "green")] == [(*"abc",), (*"def",), (*"ghi",)]
    assert (starts["red"].home, starts["blue"].home) == ("d", "b")


@pytest.mark.parametrize(
    ("home", "words"),
    [("a", "A already belongs to Red"), ("b", "B borders A, the home of Red"), ("z", "not on the map")],
)
def test_a_fixed_home_that_breaks_the_rule_names_its_player(home, words):
    with pytest.raises(Refusal, match=words) as caught:
        draw_homes(board("abcdefghi"), CHANCE, RULES, {"red": "a", "blue": home})
    assert caught.value.field == "blue"


def test_a_map_too_small_is_refused():
    with pytest.raises(Refusal, match="3 players 3 connected territories each"):
        draw_homes(board("abcdefgh"), CHANCE, RULES)


def test_key_and_owned_territories_are_never_dealt():
    position = amended(board("abcde", green="e"), "a", key_territory=True)
    assert {start.home for start in draw_homes(position, CHANCE, ALONE).values()} == {"b", "d"}


def test_a_draft_offers_only_homes_that_leave_room_for_everybody():
    assert legal_homes(board("abcde"), "red", {}, ALONE) == ["a", "c", "e"]
    assert legal_homes(board("abcdefghi"), "blue", {"red": "c"}, RULES) == [*"efghi"]


@pytest.mark.parametrize("pick", [0, -1])
def test_a_draft_can_always_be_finished(pick):
    position, chosen = city("draft", 5), {}
    for player in position.players:
        chosen[player] = legal_homes(position, player, chosen, RULES)[pick]
    starts = draw_homes(position, CHANCE, RULES, chosen)
    assert_legal(position, starts, 3)
    assert {player: start.home for player, start in starts.items()} == chosen


@settings(derandomize=True, deadline=None, max_examples=60, database=None)
@given(st.sets(st.sampled_from(["".join(pair) for pair in combinations("abcdefg", 2)]), min_size=3))
def test_on_a_small_map_the_draw_refuses_only_when_no_starts_exist(borders):
    position = board(" ".join([*"abcdefg", *sorted(borders)]))
    possible = any(
        all(keys[n + 3] in position.neighbours(keys[n]) for n in range(3))
        and not any(other in position.neighbours(one) for one, other in combinations(keys[:3], 2))
        for keys in permutations("abcdefg", 6)
    )
    if possible:
        assert_legal(position, draw_homes(position, CHANCE, ruleset(starting_territories=2)), 2)
    else:
        with pytest.raises(Refusal):
            draw_homes(position, CHANCE, ruleset(starting_territories=2))


def marked(paths, keys):
    position = board(paths)
    for key in keys:
        position = amended(position, key, home=True)
    return position


@pytest.mark.parametrize("secret", "abcdef")
def test_a_draw_uses_as_many_marked_homes_as_can_be_used_together(secret):
    def drawn(position, rules=ALONE):
        return {start.home for start in draw_homes(position, partial(derived_number, secret), rules).values()}

    assert drawn(marked("abcdefghi", "abcde")) == set("ace")
    assert drawn(marked("abcdefghi", "bh")) > set("bh")
    # With three territories each, a and c cannot both be homes.
    homes = drawn(marked("abcdefghi", "ach"), RULES)
    assert "h" in homes
    assert len(homes & set("ac")) == 1


def test_a_draft_offers_marked_homes_until_none_is_left():
    position = marked("abcdefghi", "abh")
    assert legal_homes(position, "red", {}, ALONE) == list("abh")
    assert legal_homes(position, "blue", {"red": "a"}, ALONE) == ["h"]
    assert legal_homes(position, "green", {"red": "a", "blue": "h"}, ALONE) == list("cdef")
