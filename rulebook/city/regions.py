"""Regions about points, which regions touch, and where the borders say otherwise."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache

import shapely
from shapely import MultiPoint, Polygon

from rulebook.city.plan import Line, Point
from rulebook.city.plane import corners, pieces, rounded, spot

Pair = tuple[int, int]  # map numbers, the lower first

CLOSEST_POINTS = 40
_LEAST_TOUCH = 0.15  # of a territory's width: anything shorter is two corners meeting
_SLACK = 1.5  # outlines are rounded, so neighbours' sides may not quite coincide


@dataclass(frozen=True)
class Crossings:
    """Where the eye would mislead."""

    bridges: dict[Pair, Line]  # a border between territories that do not touch
    walls: dict[Pair, list[Line]]  # no border between territories that do


def pair(one: int, other: int) -> Pair:
    return min(one, other), max(one, other)


def regions(points: Mapping[int, Point], width: int, height: int) -> dict[int, Line]:
    """Each point's share of the sheet: all that is nearer to it than to another."""
    sheet = shapely.box(0, 0, width, height)
    cells = [sheet] * len(points)
    if len(points) > 1:
        found = shapely.voronoi_polygons(MultiPoint(list(points.values())), extend_to=sheet, ordered=True)
        cells = [pieces(cell & sheet)[0] for cell in found.geoms]
    return {
        number: tuple(dict.fromkeys(rounded(at) for at in corners(cell)))
        for number, cell in zip(points, cells, strict=True)
    }


def usual_width(outlines: Collection[Line]) -> float:
    return math.sqrt(sum(Polygon(outline).area for outline in outlines) / len(outlines))


def touching(outlines: Mapping[int, Line]) -> Mapping[Pair, list[Line]]:
    """The sides that regions share, where they are long enough to see."""
    return _touching(tuple(sorted(outlines.items()))) if outlines else {}


def crossings(outlines: Mapping[int, Line], borders: Collection[Pair]) -> Crossings:
    sides, joined = touching(outlines), set(borders)
    return Crossings(
        bridges={(a, b): _span(outlines[a], outlines[b]) for a, b in sorted(joined - sides.keys())},
        walls={each: side for each, side in sides.items() if each not in joined},
    )


@lru_cache(maxsize=32)
def _touching(outlines: tuple[tuple[int, Line], ...]) -> dict[Pair, list[Line]]:
    least = _LEAST_TOUCH * usual_width([outline for _, outline in outlines])
    shapes = [Polygon(outline) for _, outline in outlines]
    swollen = [shape.buffer(_SLACK, quad_segs=1) for shape in shapes]
    found = {}
    for a, b in sorted(zip(*shapely.STRtree(swollen).query(shapes).tolist(), strict=True)):
        if a < b and (side := shapes[a].exterior & swollen[b]).length >= least:
            stretches = shapely.get_parts(shapely.line_merge(side))
            found[outlines[a][0], outlines[b][0]] = [
                tuple(rounded(spot(point)) for point in stretch.coords) for stretch in stretches
            ]
    return found


def _span(one: Line, other: Line) -> Line:
    """The shortest way from well inside one region to well inside the other."""
    landings = []
    for shape in (Polygon(one), Polygon(other)):
        inside = shape.buffer(-0.17 * math.sqrt(shape.area))
        landings.append(shape.representative_point() if inside.is_empty else inside)
    return tuple(rounded(spot(point)) for point in shapely.shortest_line(landings[0], landings[1]).coords)
