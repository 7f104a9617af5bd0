"""Geometry for what is drawn over the ground: owners' bands, arrows, and where a territory's marks go.

Bands and arrows are in map units. Marks are in screen pixels about the territory's centre, and map.js scales them.
What is costly depends only on its arguments, and is remembered by them.
"""

import math
import textwrap
from dataclasses import dataclass
from functools import lru_cache

import shapely

from rulebook.city import regions
from rulebook.city.ground.sheet import path_data, shape_data
from rulebook.city.plan import RIVER_WIDTH, Line
from rulebook.city.plane import line, polygon, rounded, spot, unit
from territories.models import Territory

BADGES_IN_A_ROW = 4
BADGE_PITCH = 20
_CROWDED = (90, 120, 155)  # map.css has a limit for each
_TOKENS_IN_A_ROW = 3
_TOKEN_PITCH = 36
_LINE_PITCH = 14
_LINE_LENGTH = 11
_TOKEN_RISE = 48j  # in map units, about where tokens stand above a territory's centre


@dataclass(frozen=True)
class Realm:
    """Paths for all of one player's ground: the whole of it, the band inside its edge, and a wash inside that."""

    tint: str
    band: str
    wash: str


@dataclass(frozen=True)
class Crossings:
    """One path for all the walls, and each bridge's path and ends."""

    walls: str
    bridges: list[tuple[str, Line]]


@dataclass(frozen=True)
class Arrow:
    kind: str
    shaft: str
    head: str


@dataclass(frozen=True)
class Layout:
    """From the top: a badge, rows of tokens, the lines of the name, the owner's banner, and enhancements."""

    badge: int
    tokens: list[tuple[int, int]]
    lines: list[tuple[int, str]]
    banner: int
    crowding: int  # 0 to 3: how far the marks must shrink to stay inside the territory


@lru_cache(maxsize=4096)
def outline(points: Line) -> str:
    return path_data([spot(point) for point in points])


@lru_cache(maxsize=32)
def cell(outlines: tuple[Line, ...]) -> int:
    return round(regions.usual_width(outlines))


@lru_cache(maxsize=1024)
def realm(outlines: tuple[Line, ...]) -> Realm:
    land = shapely.union_all([polygon(map(spot, points)) for points in outlines])
    return Realm(*(shape_data(land.buffer(-inset, join_style="mitre")) for inset in (0, 8, 24)))


@lru_cache(maxsize=32)
def dry_land(river: Line, width: int, height: int) -> str:
    """Owners' colours are clipped to this, so that the river runs unbroken beneath them."""
    water = line(map(spot, river)).buffer(RIVER_WIDTH / 2 + 2)
    return shape_data((shapely.box(0, 0, width, height) - water).simplify(1))


@lru_cache(maxsize=32)
def crossings(outlines: tuple[tuple[int, Line], ...], borders: tuple[regions.Pair, ...]) -> Crossings:
    def stroke(points: Line) -> str:
        return path_data([spot(point) for point in points], closed=False)

    found = regions.crossings(dict(outlines), borders)
    return Crossings(
        walls="".join(stroke(stretch) for wall in found.walls.values() for stretch in wall),
        bridges=[(stroke(span), span) for span in found.bridges.values()],
    )


def arrow(start: Territory | None, end: Territory, kind: str) -> Arrow:
    """Bowed, so that it clears the names. A scattered warband's has no start, and drops in from above."""
    b = spot(end.centre)
    a = spot(start.centre) - _TOKEN_RISE if start and start != end else b - complex(130, 190)
    bend = (a + b) / 2 + unit(b - a) * -1j * min(0.24 * abs(b - a), 130) * (1 if b.real >= a.real else -1)
    way = unit(b - bend)
    neck = b - way * 122
    head = [neck + way * corner for corner in (44, complex(-8, 25), 2, complex(-8, -25))]
    shaft = "M{} {}Q{} {} {} {}".format(*rounded(a), *rounded(bend), *rounded(neck + way * 6))
    return Arrow(kind, shaft, path_data(head))


@lru_cache(maxsize=4096)
def layout(name: str, tokens: int, bannered: bool, enhancements: int = 0) -> Layout:
    lines = textwrap.wrap(name, _LINE_LENGTH + 2 * (len(name) > 2 * _LINE_LENGTH), max_lines=3, placeholder="…")
    rows = math.ceil(tokens / _TOKENS_IN_A_ROW)
    height = rows * _TOKEN_PITCH + len(lines) * _LINE_PITCH + (18 if bannered else 0)
    height += math.ceil(enhancements / BADGES_IN_A_ROW) * BADGE_PITCH
    top = -height // 2
    spots = []
    for index in range(tokens):
        row, column = divmod(index, _TOKENS_IN_A_ROW)
        abreast = min(_TOKENS_IN_A_ROW, tokens - row * _TOKENS_IN_A_ROW)
        spots.append(((2 * column + 1 - abreast) * _TOKEN_PITCH // 2, top + row * _TOKEN_PITCH + 16))
    name_top = top + rows * _TOKEN_PITCH
    return Layout(
        badge=top - (8 if tokens else 14),
        tokens=spots,
        lines=[(name_top + 11 + row * _LINE_PITCH, words) for row, words in enumerate(lines)],
        banner=name_top + len(lines) * _LINE_PITCH + 10,
        crowding=sum(max(height, min(tokens, _TOKENS_IN_A_ROW) * _TOKEN_PITCH) > most for most in _CROWDED),
    )
