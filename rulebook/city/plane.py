"""Plane geometry. A spot is a complex number, so that adding moves it and multiplying turns it."""

import cmath
import math
from collections.abc import Iterable, Sequence
from random import Random

import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from rulebook.city.plan import Point


def spot(point: Sequence[float]) -> complex:
    return complex(point[0], point[1])


def rounded(at: complex) -> Point:
    return round(at.real), round(at.imag)


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1


def any_direction(chance: Random) -> complex:
    return cmath.rect(1, chance.uniform(0, math.tau))


def dot(first: complex, second: complex) -> float:
    return (first * second.conjugate()).real


def polygon(corners: Iterable[complex]) -> Polygon:
    return Polygon([(at.real, at.imag) for at in corners])


def line(spots: Iterable[complex]) -> LineString:
    return LineString([(at.real, at.imag) for at in spots])


def disc(centre: complex, radius: float) -> Polygon:
    return shapely.Point(centre.real, centre.imag).buffer(radius, quad_segs=4)


def corners(shape: Polygon) -> list[complex]:
    """Ordered so that a side's direction times 1j points inwards."""
    ring = [spot(point) for point in shape.exterior.coords[:-1]]
    return ring if shape.exterior.is_ccw else ring[::-1]


def sides(ring: Sequence[complex]) -> list[tuple[complex, complex]]:
    return list(zip(ring, [*ring[1:], ring[0]], strict=True))


def middle(shape: BaseGeometry) -> complex:
    return spot(shape.centroid.coords[0])


def holds(shape: BaseGeometry, at: complex) -> bool:
    return bool(shapely.contains_xy(shape, at.real, at.imag))


def pieces(shape: BaseGeometry, least_area: float = 1) -> list[Polygon]:
    return [part for part in shapely.get_parts(shape) if isinstance(part, Polygon) and part.area >= least_area]


def rectangle(centre: complex, along: complex, length: float, breadth: float) -> list[complex]:
    return [centre + along * complex(x * length, y * breadth) / 2 for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]


def ragged_ring(chance: Random, centre: complex, radius: float, count: int, roughness: float) -> list[complex]:
    start = any_direction(chance)
    return [
        centre + start * cmath.rect(radius * (1 + chance.uniform(-roughness, roughness)), math.tau * n / count)
        for n in range(count)
    ]


def scatter(chance: Random, area: BaseGeometry, apart: float, thickness: float = 2) -> list[complex]:
    """Spots in the area, no two closer than `apart`. A greater thickness leaves fewer gaps."""
    if area.is_empty:
        return []
    left, top, right, bottom = area.bounds
    found: list[complex] = []
    for _ in range(round(thickness * (right - left) * (bottom - top) / apart**2)):
        at = complex(chance.uniform(left, right), chance.uniform(top, bottom))
        if all(abs(at - other) >= apart for other in found) and holds(area, at):
            found.append(at)
    return found
