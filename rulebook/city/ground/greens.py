"""Parks and graveyards."""

from random import Random

import shapely
from shapely import Polygon

from rulebook.city.ground.sheet import Sheet
from rulebook.city.plane import corners, disc, holds, line, middle, polygon, ragged_ring, scatter, sides, unit

TREES = ("oak", "oak", "elm", "elm", "bush")


def draw_park(sheet: Sheet, chance: Random, land: Polygon) -> None:
    sheet.shape("lawns", land)
    centre = middle(land)
    clear = [disc(centre, 48), *_draw_walks(sheet, chance, land, 0.22)]
    for at in scatter(chance, land.buffer(-48) - shapely.union_all(clear).buffer(26), 500, 60):
        pond = polygon(ragged_ring(chance, at, 28, 6, 0.35)).buffer(-10).buffer(16, quad_segs=3)
        sheet.shape("ponds", pond)
        clear.append(pond.buffer(8))
    for at in scatter(chance, land.buffer(-13) - shapely.union_all(clear), 25, 3):
        sheet.stamp("trees", chance.choice(TREES), at)


def draw_necropolis(sheet: Sheet, chance: Random, land: Polygon) -> None:
    sheet.shape("graveyards", land)
    sheet.shape("railings", land.buffer(-3))
    free = land.buffer(-17) - shapely.union_all([disc(middle(land), 30), *_draw_walks(sheet, chance, land, 0)])
    for symbol, at in zip(
        ("crypt", "crypt", "snag", "yew", "yew"), scatter(chance, free.buffer(-14), 75, 9), strict=False
    ):
        sheet.stamp("trees", symbol, at)
        free -= disc(at, 30)
    left, top, right, bottom = (round(edge) for edge in land.bounds)
    for row, y in enumerate(range(top, bottom, 30)):
        for x in range(left + row % 2 * 12, right, 24):
            at = complex(x + chance.randint(-2, 2), y + chance.randint(-3, 3))
            if holds(free, at) and chance.random() < 0.85:
                sheet.stamp("trees", chance.choice(("cross", "stone", "stone", "slab")), at)


def _draw_walks(sheet: Sheet, chance: Random, land: Polygon, winding: float) -> list[Polygon]:
    """Paths from the three longest sides to the middle. Returns the ground that they keep clear."""
    centre = middle(land)
    clear = []
    for a, b in sorted(sides(corners(land)), key=lambda side: -abs(side[1] - side[0]))[:3]:
        start = (a + b) / 2
        swerve = chance.choice((-1, 1)) * winding
        steps = (complex(0.33, swerve), complex(0.66, -swerve), 1)
        walk = [start - unit(centre - start) * 4, *(start + (centre - start) * step for step in steps)]
        sheet.curve("walks", walk)
        clear.append(line(walk).buffer(14))
    return clear
