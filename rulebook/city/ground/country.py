"""Roads, fields and woods outside the wall, drawn faintly so that the eye stays on the city."""

from itertools import pairwise
from random import Random

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from rulebook.city.ground.houses import draw_house
from rulebook.city.ground.sheet import Sheet
from rulebook.city.plan import COUNTRY, RIVER_WIDTH, Landmarks
from rulebook.city.plane import disc, holds, line, polygon, ragged_ring, rectangle, scatter, spot, unit


def draw_country(
    sheet: Sheet, chance: Random, landmarks: Landmarks, city: Polygon, gates: list[tuple[complex, complex]]
) -> None:
    sheet.shape("ditch", city.buffer(52, quad_segs=3))
    free = shapely.box(0, 0, landmarks.width, landmarks.height).buffer(COUNTRY * 0.6) - city.buffer(66)
    free -= line(spot(point) for point in landmarks.river).buffer(RIVER_WIDTH)
    roads = [_road(chance, gate, outwards) for gate, outwards in gates]
    for symbol, at in _ornaments(landmarks, shapely.union_all([city, *map(line, roads)])):
        sheet.stamp("ornaments", symbol, at)
        free -= disc(at, 135)
    for road in roads:
        sheet.curve("roads", road)
        free -= line(road).buffer(16)
    for road in roads:
        for a, b in pairwise(road[:6]):
            for side in (1j, -1j):
                plot = _draw_farm(sheet, chance, free, (a + b) / 2, unit(b - a) * side)
                free -= plot.buffer(4, join_style="mitre")
    for centre in scatter(chance, free, 470, 3):
        wood = polygon(ragged_ring(chance, centre, chance.uniform(80, 170), 7, 0.4)) & free.buffer(-16)
        for at in scatter(chance, wood, 33, 1.6):
            sheet.stamp("woods", "pine", at)


def _ornaments(landmarks: Landmarks, taken: BaseGeometry) -> list[tuple[str, complex]]:
    """The comet and the compass rose take the two roomiest corners."""
    spots = [complex(x, y) for x in (135, landmarks.width - 135) for y in (135, landmarks.height - 135)]
    comet, compass = (max(spots[row::2], key=lambda at: taken.distance(disc(at, 1))) for row in (0, 1))
    return [("comet", comet), ("compass", compass)]


def _road(chance: Random, gate: complex, way: complex) -> list[complex]:
    road = [gate, gate + way * 120]
    for _ in range(14):
        road.append(road[-1] + way * complex(130, chance.uniform(-45, 45)))
    return road


def _draw_farm(sheet: Sheet, chance: Random, free: BaseGeometry, verge: complex, away: complex) -> Polygon:
    """A field or a cottage beside the road. Returns the ground that it took."""
    if chance.random() < 0.25:
        if holds(free, at := verge + away * 36):
            draw_house(sheet, "thatch", at, away, 20, 32)
        return disc(at, 26)
    depth = chance.uniform(90, 190)
    centre = verge + away * (22 + depth / 2)
    field = polygon(rectangle(centre, away, depth, 112))
    if (field & free).area < 0.9 * field.area:
        return Polygon()
    sheet.shape(chance.choice(("corn", "fallow")), field & free)
    for furrow in range(-42, 43, 14):
        sheet.stroke("furrows", *(centre + away * complex(end * (depth / 2 - 12), furrow) for end in (-1, 1)))
    return field
