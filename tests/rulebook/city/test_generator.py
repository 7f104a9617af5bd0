from collections import Counter
from itertools import combinations

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from shapely import LineString, Point, Polygon, union_all

from rulebook.city import generate
from rulebook.city.names import core_place_names
from rulebook.city.plan import CELL, RIVER_WIDTH
from rulebook.map.board import Board, Player, Territory
from rulebook.map.homes import draw_homes
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset

TYPES = {"urban", "riverfront", "park", "necropolis", "tainted"}


def for_any_city(test):
    cities = st.builds(generate, st.text(max_size=8), st.integers(2, 9))
    extremes = example(generate("smallest", 2))(example(generate("largest", 24))(test))
    return settings(max_examples=20, derandomize=True, deadline=None, database=None)(given(cities)(extremes))


def neighbours(city):
    found = {place.number: set() for place in city.places}
    for a, b in city.borders:
        found[a].add(b)
        found[b].add(a)
    return found


def is_connected(city, numbers):
    around, reached = neighbours(city), {min(numbers)}
    while more := {n for number in reached for n in around[number] if n in numbers} - reached:
        reached |= more
    return reached == set(numbers)


def of_type(city, kind):
    return {place.number for place in city.places if place.type == kind}


def test_a_seed_always_gives_the_same_city_and_another_seed_another():
    assert generate("comet", 4) == generate("comet", 4)
    assert generate("comet", 4).landmarks.wall != generate("Comet", 4).landmarks.wall


@pytest.mark.parametrize(("players", "territories"), [(2, 12), (3, 15), (6, 30), (24, 120)])
def test_there_are_five_territories_a_player_and_never_fewer_than_twelve(players, territories):
    assert [place.number for place in generate("size", players).places] == list(range(1, territories + 1))


@pytest.mark.parametrize("players", [-1, 0, 1, 25])
def test_too_few_or_too_many_players_are_refused(players):
    with pytest.raises(Refusal, match=f"2 to 24 players, not for {players}"):
        generate("size", players)


@for_any_city
def test_all_five_types_appear(city):
    """TER-1"""
    assert {place.type for place in city.places} == TYPES


@for_any_city
def test_territories_tile_the_walled_city_and_hold_their_labels(city):
    shapes = [Polygon(place.outline) for place in city.places]
    wall = Polygon(city.landmarks.wall)
    assert union_all(shapes).equals(wall)
    assert sum(shape.area for shape in shapes) == pytest.approx(wall.area)
    for place, shape in zip(city.places, shapes, strict=True):
        assert shape.contains(Point(place.label).buffer(70))
        assert all(0 < x < city.landmarks.width and 0 < y < city.landmarks.height for x, y in place.outline)


@for_any_city
def test_territories_border_exactly_when_they_touch_and_every_border_is_long_enough_to_see(city):
    """MOV-2"""
    shapes = {place.number: Polygon(place.outline) for place in city.places}
    touching = [(a, b) for a, b in combinations(shapes, 2) if shapes[a].intersects(shapes[b])]
    assert list(city.borders) == touching
    assert all((shapes[a] & shapes[b]).length >= CELL / 5 for a, b in touching)
    assert is_connected(city, set(shapes))


@for_any_city
def test_numbers_run_from_left_to_right_in_rows_from_the_top(city):
    for earlier, later in combinations(city.places, 2):
        assert later.label[1] > earlier.label[1] - CELL
        assert later.label[0] >= earlier.label[0] or later.label[1] >= earlier.label[1]


@for_any_city
def test_one_river_wets_exactly_the_riverfront_which_is_one_chain(city):
    """MOV-3"""
    river = LineString(city.landmarks.river)
    for water in (river, river.buffer(RIVER_WIDTH / 2)):
        wet = {place.number for place in city.places if water.intersects(Polygon(place.outline))}
        assert wet == of_type(city, "riverfront")
    assert is_connected(city, wet)
    assert river.is_simple
    assert set(city.landmarks.bridges) <= set(city.landmarks.river)


@for_any_city
def test_the_taint_is_one_patch_round_the_crater(city):
    (pit,) = [place for place in city.places if Polygon(place.outline).contains(Point(city.landmarks.crater))]
    assert (pit.name, pit.type) == ("The Pit", "tainted")
    assert is_connected(city, of_type(city, "tainted"))


@for_any_city
def test_names_are_unique_and_suit_their_ground(city):
    names = core_place_names().names
    assert len({place.name for place in city.places}) == len(city.places)
    for place in city.places:
        shape = Polygon(place.outline).buffer(2)
        suitable = {*names[place.type], "The Pit"}
        for kind, spots in (("gate", city.landmarks.gates), ("bridge", city.landmarks.bridges)):
            if any(shape.contains(Point(at)) for at in spots):
                suitable |= set(names[kind])
        assert place.name in suitable


def test_no_name_is_in_two_lists_of_the_pack():
    counts = Counter(name for names in core_place_names().names.values() for name in names)
    assert set(counts.values()) == {1}


@pytest.mark.parametrize(("players", "cities"), [(2, 10), (3, 10), (4, 5), (8, 2), (24, 1)])
def test_every_player_can_have_three_connected_territories_and_a_home_that_borders_no_other(players, cities):
    """TER-4"""
    for seed in range(cities):
        city = generate(f"homes/{seed}", players)
        board = Board(
            {f"p{n}": Player("undead" if n % 2 else "reikland") for n in range(players)},
            {str(place.number): Territory(place.type) for place in city.places},
            [(str(a), str(b)) for a, b in city.borders],
        )
        starts = draw_homes(board, len, Ruleset()).values()
        assert len({key for start in starts for key in start.territories}) == 3 * players
        assert all(is_connected(city, {int(key) for key in start.territories}) for start in starts)
        assert not set(combinations(sorted(int(start.home) for start in starts), 2)) & set(city.borders)
