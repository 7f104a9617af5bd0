"""Divide a walled city into cells of about one size, whose shared sides are all long enough to see."""

import cmath
import math
from collections import defaultdict
from dataclasses import dataclass
from random import Random

import shapely
from shapely import MultiPoint, Polygon

from rulebook.city.plan import CELL, MARGIN
from rulebook.city.plane import corners, holds, middle, pieces, polygon, rounded, sides, spot

SHORTEST_SIDE = 70
_ASPECT = 1.32
_RELAXATIONS = 9

Side = tuple[complex, complex]


@dataclass(frozen=True)
class Cells:
    """Cells are known by their index, which runs in reading order."""

    shapes: list[Polygon]
    centres: list[complex]
    shared: list[dict[int, Side]]  # for each cell, the side that it shares with each neighbour
    walled: list[list[Side]]  # for each cell, its stretches of wall, with the city on their 1j side
    wall: Polygon


def divide(chance: Random, count: int) -> Cells:
    rings = _open_short_sides([corners(cell) for cell in _relaxed(chance, _wall(chance, count), count)])
    every = [at for ring in rings for at in ring]
    shift = complex(MARGIN - min(at.real for at in every), MARGIN - min(at.imag for at in every))
    rings = _in_reading_order([[spot(rounded(at + shift)) for at in ring] for ring in rings])

    cell_of = {side: index for index, ring in enumerate(rings) for side in sides(ring)}
    shapes = [polygon(ring) for ring in rings]
    return Cells(
        shapes=shapes,
        centres=[middle(shape) for shape in shapes],
        shared=[{cell_of[b, a]: (a, b) for a, b in sides(ring) if (b, a) in cell_of} for ring in rings],
        walled=[[(a, b) for a, b in sides(ring) if (b, a) not in cell_of] for ring in rings],
        wall=pieces(shapely.union_all([shapely.make_valid(shape) for shape in shapes]))[0],
    )


def _wall(chance: Random, count: int) -> Polygon:
    """A lumpy oval, with room for `count` cells."""
    lumps = [(waves, chance.uniform(0.02, 0.05), chance.uniform(0, math.tau)) for waves in (3, 4, 5)]
    towers = round(2.2 * math.sqrt(count)) + 2
    ring = []
    for tower in range(towers):
        angle = math.tau * (tower + chance.uniform(-0.2, 0.2)) / towers
        at = cmath.rect(1 + sum(size * math.sin(waves * angle + phase) for waves, size, phase in lumps), angle)
        ring.append(complex(at.real * _ASPECT, at.imag))
    scale = CELL * math.sqrt(count / polygon(ring).area)
    return polygon(at * scale for at in ring)


def _relaxed(chance: Random, wall: Polygon, count: int) -> list[Polygon]:
    """Lloyd's relaxation. Each seed starts as the loneliest of a few tries, so that a few rounds are enough."""
    left, top, right, bottom = wall.bounds
    seeds: list[complex] = []
    while len(seeds) < count:
        tries = [complex(chance.uniform(left, right), chance.uniform(top, bottom)) for _ in range(6)]
        if inside := [at for at in tries if holds(wall, at)]:
            seeds.append(max(inside, key=lambda at: min((abs(at - seed) for seed in seeds), default=0)))
    for _ in range(_RELAXATIONS):
        sites = MultiPoint([(at.real, at.imag) for at in seeds])
        regions = shapely.voronoi_polygons(sites, extend_to=wall, ordered=True)
        cells = [max(pieces(region & wall), key=lambda piece: piece.area) for region in regions.geoms]
        seeds = [middle(cell) for cell in cells]
    return cells


def _open_short_sides(rings: list[list[complex]]) -> list[list[complex]]:
    """Push corners apart, so that nobody has to ask whether two territories that nearly touch have a border."""
    keyed = [list(dict.fromkeys(complex(round(at.real, 3), round(at.imag, 3)) for at in ring)) for ring in rings]
    now = {corner: corner for ring in keyed for corner in ring}
    links = [side for ring in keyed for side in sides(ring)]
    for _ in range(12):
        for a, b in links:
            gap = now[b] - now[a]
            if (missing := SHORTEST_SIDE + 8 - abs(gap)) > 0:
                push = gap / abs(gap) * missing / 4
                now[a] -= push
                now[b] += push
    return [[now[corner] for corner in ring] for ring in keyed]


def _in_reading_order(rings: list[list[complex]]) -> list[list[complex]]:
    rows: dict[int, list[tuple[float, list[complex]]]] = defaultdict(list)
    centres = [middle(polygon(ring)) for ring in rings]
    top = min(centre.imag for centre in centres)
    for centre, ring in zip(centres, rings, strict=True):
        rows[int((centre.imag - top) / (0.9 * CELL))].append((centre.real, ring))
    return [ring for row in sorted(rows) for _, ring in sorted(rows[row], key=lambda entry: entry[0])]
