"""GEN-1, GEN-2, GEN-3, GEN-4: terrain, zones and markers."""

from dataclasses import replace
from itertools import combinations

import pytest
from shapely import LineString, Point

from rulebook.city.plane import polygon
from rulebook.generator.chance import seeded
from rulebook.generator.markers import nearest_clear, place_markers
from rulebook.generator.tables import generator_tables
from rulebook.generator.terrain import lay_terrain
from rulebook.generator.zones import choices, zones
from tests.rulebook.generator.loaded import game_with, loaded, two

LOWLANDS = "water marsh village fields hill hill/wood wood scrub ruins crag large-building"
HIGHLANDS = "water peak boulders crag wood hill/scrub hill ruins scrub ancient-wall small-building"
COASTAL = "inlet water marsh scrub hill hill/ruins ruins small-building village ruins boulders"
A, B, C, D = generator_tables().deployments
TABLE = 72 + 48j


def first_piece(total=8, **faces):
    named = {f"square-1-1/{die}": face for die, face in faces.items() if die != "country"}
    return lay_terrain(loaded(two("square-1-1", total) | named | {"country": faces.get("country", 1)}), 6).pieces[0]


@pytest.mark.parametrize(("roll", "column"), list(enumerate([LOWLANDS] * 2 + [HIGHLANDS] * 2 + [COASTAL] * 2, 1)))
def test_gen_1_each_country_has_its_own_pieces(roll, column):
    for total, cell in enumerate(column.split(), 2):
        low, _, high = cell.partition("/")
        assert [first_piece(total, country=roll, which=die).key for die in (3, 4)] == [low, high or low]


@pytest.mark.parametrize(("feet", "easts"), [(4, [12, 36]), (6, [12, 36, 60]), (8, [12, 36, 60, 84])])
def test_gen_1_every_two_foot_square_starts_with_a_piece_at_its_centre(feet, easts):
    starts = [piece.start for piece in lay_terrain(loaded(), feet).pieces]
    assert starts == [complex(east, south) for south in (12, 36) for east in easts]


def test_gen_2_a_piece_goes_the_artillery_dies_inches_and_half_as_far_on_a_hit():
    assert [first_piece(artillery=face, scatter=4, arrow=3).at.real for face in range(1, 6)] == [14, 16, 18, 20, 22]
    assert [first_piece(artillery=5, scatter=face, arrow=6).at for face in (5, 6)] == [12 + 17j] * 2
    assert first_piece(artillery=5, arrow=4).at == 20.5 + 17j


def test_gen_2_a_misfire_removes_the_piece():
    assert len(lay_terrain(loaded({"square-2-3/artillery": 6}), 6).standing) == 5


def test_gen_2_a_piece_stops_on_its_line_where_it_touches_the_edge():
    assert first_piece(artillery=5, arrow=12).at == 12 + 5j  # a wood is 10" across
    assert first_piece(artillery=5, arrow=10).at == 5 + 8j
    assert [first_piece(artillery=5, arrow=hour).stopped for hour in (10, 4)] == [True, False]


def test_gen_3_a_die_gives_the_zones_and_a_tied_roll_off_is_rolled_again():
    assert [game_with(faces={"deployment": roll}).deployment.letter for roll in range(1, 7)] == list("AABBCD")
    roll = game_with(faces={"zones/1/0": 4, "zones/1/1": 4, "zones/2/0": 5, "zones/2/1": 3}).zone_roll
    assert (roll.winner, str(roll)) == (0, "4 to 4, then 5 to 3")


@pytest.mark.parametrize("corner", [48 + 48j, TABLE, 96 + 48j])
@pytest.mark.parametrize("deployment", [A, B, C, D], ids="ABCD")
def test_gen_3_the_zones_are_opposite_and_24_inches_apart(deployment, corner):
    for picked in choices(deployment):
        own, other = zones(deployment, corner, picked)
        turned = polygon(corner - at for at in other.outline)
        assert polygon(own.outline).symmetric_difference(turned).area < 1e-6
        gap = polygon(own.outline).distance(polygon(other.outline))
        assert gap == pytest.approx(12 * 2**0.5 if deployment is B else 24)  # B's are nearest at their arcs' ends


def test_gen_3_each_zone_lies_where_its_name_says():
    def shape(deployment, name):
        return polygon(zones(deployment, TABLE, name)[0].outline)

    assert (shape(A, "south").bounds, shape(D, "east").bounds) == ((0, 36, 72, 48), (48, 0, 72, 48))
    assert shape(B, "north-east").bounds == pytest.approx((36, 0, 72, 24))
    assert shape(B, "north-east").distance(Point(36, 24)) == pytest.approx(12, abs=0.02)
    assert shape(C, "south-west").distance(LineString([(0, 0), (72, 48)])) == pytest.approx(12)
    assert shape(C, "south-west").contains(Point(1, 47))


@pytest.mark.parametrize("feet", [4, 6])
def test_gen_4_markers_are_placed_legally_and_end_clear_of_everything(feet):
    for source in map(seeded, map(str, range(40))):
        terrain = lay_terrain(source, feet)
        markers = place_markers(source, terrain)

        def from_edges(at):
            return min(at.real, at.imag, 12 * feet - at.real, 48 - at.imag)

        assert [marker.owner for marker in markers] == [0, 1, 0, 1]
        assert all(from_edges(each.start) >= least for each, least in zip(markers, (15, 15, 10, 10), strict=True))
        assert all(abs(one.start - other.start) >= 10 for one, other in combinations(markers, 2))
        assert all(abs(one.at - other.at) > 40 / 25.4 for one, other in combinations(markers, 2))
        for marker in markers:
            assert from_edges(marker.at) >= 1
            blocking = (piece for piece in terrain.standing if piece.feature.impassable)
            assert all(abs(marker.at - piece.at) > piece.feature.across / 2 for piece in blocking)


def test_gen_4_a_marker_scatters_but_a_misfire_leaves_it_for_the_opponent():
    one, other, *_ = game_with(
        faces={"country": 3, **two("square-1-1", 8), **two("square-2-1", 8)}
        | {"marker-1/artillery": 6, "marker-2/artillery": 2, "marker-2/arrow": 6}
    ).markers
    assert (one.at, one.scatter.artillery, other.at - other.start) == (one.start, None, 4j)


def test_gen_4_a_marker_leaves_a_lake_by_the_shortest_way_and_may_stay_in_a_wood():
    lake, wood = (replace(first_piece(total), at=20 + 20j) for total in (2, 8))
    terrain = lay_terrain(loaded(), 6)
    assert nearest_clear(20 + 23j, replace(terrain, pieces=(lake,)), []) == 20 + 27j
    assert nearest_clear(20 + 23j, replace(terrain, pieces=(wood,)), []) == 20 + 23j


def test_gen_4_markers_are_removed_if_no_mission_uses_them():
    assert (len(game_with((9, 10), (5, 4)).markers), len(game_with((9, 10), (5, 7)).markers)) == (0, 4)
