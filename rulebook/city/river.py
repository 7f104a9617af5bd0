"""Lead a river through the city from north to south, crossing borders only at their middles."""

import heapq
import math
from dataclasses import dataclass
from itertools import pairwise
from random import Random

from rulebook.city.cells import Cells, Side
from rulebook.city.plan import CELL, COUNTRY, MARGIN, RIVER_WIDTH
from rulebook.city.plane import line, unit

_NARROWEST_CROSSING = 2.2 * RIVER_WIDTH


@dataclass(frozen=True)
class River:
    cells: list[int]  # downstream
    course: list[complex]
    crossings: list[complex]  # where it passes from each of its cells to the next


def lead_river(chance: Random, cells: Cells) -> River | None:
    """None if the river found no way, or would wet a cell that is not on it (MOV-3 must be plain to see)."""
    left, top, right, bottom = cells.wall.bounds
    axis = left + (right - left) * chance.uniform(0.36, 0.64)
    slant, phase = chance.uniform(-0.45, 0.45), chance.uniform(0, math.tau)
    swing = 0.13 * (right - left)

    def astray(at: complex) -> float:
        down = (at.imag - top) / (bottom - top) - 0.5
        return abs(at.real - axis - slant * down * (bottom - top) - swing * math.sin(7 * down + phase)) / CELL

    gaps = [(cell, side) for cell, stretches in enumerate(cells.walled) for side in stretches if _is_wide(side)]
    north = [gap for gap in gaps if _inwards(gap[1]).imag > 0.7]
    south = [gap for gap in gaps if _inwards(gap[1]).imag < -0.7]
    if not north or not south:
        return None
    (source, way_in), (mouth, way_out) = (min(end, key=lambda gap: astray(sum(gap[1]) / 2)) for end in (north, south))
    route = _cheapest_route(cells, source, mouth, [0.2 + astray(centre) ** 2 for centre in cells.centres])
    if len(route) < 3:
        return None

    crossed = [way_in, *(cells.shared[after][before] for before, after in pairwise(route)), way_out[::-1]]
    course = _course(chance, crossed, bottom + MARGIN)
    water = line(course).buffer(RIVER_WIDTH / 2 + 6)
    if any(water.intersects(shape) for cell, shape in enumerate(cells.shapes) if cell not in route):
        return None
    return River(route, course, [sum(side) / 2 for side in crossed[1:-1]])


def _is_wide(side: Side) -> bool:
    return abs(side[1] - side[0]) >= _NARROWEST_CROSSING


def _inwards(side: Side) -> complex:
    return unit(side[1] - side[0]) * 1j


def _cheapest_route(cells: Cells, source: int, mouth: int, costs: list[float]) -> list[int]:
    routes = [(0.0, [source])]
    reached = set()
    while routes:
        cost, route = heapq.heappop(routes)
        if (cell := route[-1]) == mouth:
            return route
        if cell not in reached:
            reached.add(cell)
            for neighbour, side in cells.shared[cell].items():
                if _is_wide(side):
                    heapq.heappush(routes, (cost + costs[neighbour], [*route, neighbour]))
    return []


def _course(chance: Random, crossed: list[Side], height: float) -> list[complex]:
    """A smooth line through the middle of each side, which runs on into the country at both ends."""
    marks = [(sum(side) / 2, _inwards(side)) for side in crossed]
    for n in range(1, len(marks) - 1):
        at, square_on = marks[n]
        marks[n] = at, unit(square_on + 1.2 * unit(marks[n + 1][0] - marks[n - 1][0]))
    first, last = marks[0][0], marks[-1][0]
    bend = chance.choice((-1, 1)) * chance.uniform(90, 170)
    marks = [
        (complex(first.real - bend, -COUNTRY), 1j),
        (complex(first.real + bend, first.imag - 420), 1j),
        *marks,
        (complex(last.real + bend, last.imag + 420), 1j),
        (complex(last.real - bend, height + COUNTRY), 1j),
    ]
    course = []
    for (start, leaving), (end, arriving) in pairwise(marks):
        pull = 0.4 * abs(end - start)
        a, b = start + leaving * pull, end - arriving * pull
        for t in (step / 8 for step in range(8)):
            course.append((1 - t) ** 3 * start + 3 * t * (1 - t) * ((1 - t) * a + t * b) + t**3 * end)
    return [*course, marks[-1][0]]
