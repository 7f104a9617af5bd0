"""Streets, blocks and the roofs that line them."""

import math
from random import Random

from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from rulebook.city.ground.sheet import Sheet
from rulebook.city.plane import corners, disc, dot, middle, pieces, polygon, rectangle, rounded, sides, spot, unit

_LARGEST_BLOCK = 15000
_LANE = 13
_ROOFS = {"urban": ("tile", "tile", "thatch", "thatch", "slate"), "riverfront": ("slate", "slate", "thatch")}
_SUN = complex(-1, -1.3)


def draw_district(sheet: Sheet, chance: Random, land: BaseGeometry, kind: str, ruin: float) -> None:
    """`ruin` is the share of houses that have lost their roofs."""
    for piece in pieces(land, 900):
        blocks = [block for plot in pieces(piece.simplify(5)) for block in _blocks(chance, plot)]
        if kind == "urban" and len(blocks) > 4 and chance.random() < 0.55:
            blocks = _with_landmark(sheet, chance, blocks)
        for block in blocks:
            if kind != "tainted":
                sheet.shape("yards", block)
            _line_with_houses(sheet, chance, block, kind, ruin)


def draw_house(sheet: Sheet, roof: str, centre: complex, along: complex, length: float, breadth: float) -> None:
    """A pitched roof from above, with its ridge the long way and one slope in shade."""
    if breadth > length:
        along, length, breadth = along * 1j, breadth, length
    if dot(along * 1j, _SUN) > 0:
        along = -along
    ridge, slope = spot(rounded(along * length)), spot(rounded(along * 1j * breadth / 2))
    gable = spot(rounded(centre - ridge / 2))
    sheet.box(roof, gable - slope, ridge, 2 * slope)
    sheet.box("slopes", gable, ridge, slope)


def bearing(direction: complex) -> float:
    return math.degrees(math.atan2(direction.imag, direction.real))


def _blocks(chance: Random, land: Polygon) -> list[Polygon]:
    """Cut lanes across the longest side until the pieces are small."""
    if land.area < _LARGEST_BLOCK:
        return [land]
    a, b = max(sides(corners(land)), key=lambda side: abs(side[1] - side[0]))
    along = unit(b - a)
    reach = [[dot(at, way) for at in corners(land)] for way in (along, along * 1j)]
    length, breadth = (max(way) - min(way) for way in reach)
    if breadth > 1.15 * length:
        along, length = along * 1j, breadth
    through = middle(land) + along * length * chance.uniform(-0.1, 0.1)
    lane = polygon(rectangle(through, along * unit(complex(1, chance.uniform(-0.15, 0.15))), _LANE, 2000))
    return [block for piece in pieces(land - lane, 700) for block in _blocks(chance, piece)]


def _with_landmark(sheet: Sheet, chance: Random, blocks: list[Polygon]) -> list[Polygon]:
    """Give one roomy block to a temple, a keep or a market. Returns the other blocks."""
    for block in chance.sample(blocks, len(blocks)):
        if block.contains(disc(middle(block), 40)):
            a, b = max(sides(corners(block)), key=lambda side: abs(side[1] - side[0]))
            sheet.shape("squares", block)
            sheet.stamp("landmarks", chance.choice(("temple", "keep", "market")), middle(block), turn=bearing(b - a))
            return [other for other in blocks if other is not block]
    return blocks


def _line_with_houses(sheet: Sheet, chance: Random, block: Polygon, kind: str, ruin: float) -> None:
    room = block.buffer(2.5)
    built: list[Polygon] = []
    for a, b in sorted(sides(corners(block)), key=lambda side: -abs(side[1] - side[0])):
        along, done = unit(b - a), 0.0
        while (left := abs(b - a) - done) >= 17:
            front, depth = chance.choice(((21, 32), (24, 30), (34, 22), (40, 24)))
            front = round(left) if left < front + 9 else front
            centre = a + along * complex(done + front / 2, depth / 2)
            plot = polygon(rectangle(centre, along, front - 2, depth - 2))
            if not room.contains(plot) or any(plot.intersects(other) for other in built):
                done += 6
                continue
            built.append(plot)
            done += front + chance.choice((0, 0, 0, 4))
            if chance.random() >= ruin:
                draw_house(sheet, chance.choice(_ROOFS[kind]), centre, along, front, depth)
            elif chance.random() < 0.8:
                _draw_ruin(sheet, chance, rectangle(centre, along, front - 4, depth - 4))
    if kind == "urban" and chance.random() < 0.4 and not any(disc(middle(block), 11).intersects(h) for h in built):
        sheet.stamp("trees", "bush", middle(block))


def _draw_ruin(sheet: Sheet, chance: Random, walls: list[complex]) -> None:
    first = chance.randrange(4)
    a, b, c, d = walls[first:] + walls[:first]
    sheet.stroke("ruins", a + (b - a) * chance.uniform(0, 0.6), b, c, d, d + (a - d) * chance.uniform(0.1, 0.6))
