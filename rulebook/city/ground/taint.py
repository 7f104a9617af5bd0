"""The comet's crater, and the blasted ground about it."""

from random import Random

from shapely.geometry.base import BaseGeometry

from rulebook.city.ground.houses import draw_district
from rulebook.city.ground.sheet import Sheet
from rulebook.city.plane import any_direction, disc, holds, middle, polygon, ragged_ring, scatter, unit

_RADIUS = 122


def draw_taint(sheet: Sheet, chance: Random, land: BaseGeometry, crater: complex) -> None:
    sheet.shape("ash", land)
    if holds(land, crater):
        _draw_crater(sheet, chance, land, crater)
        land -= disc(crater, _RADIUS + 14)
    else:
        for at in scatter(chance, land.buffer(-38) - disc(middle(land), 62), 130, 9)[:3]:
            sheet.stamp("pits", "pit", at, turn=chance.uniform(1, 360), scale=chance.uniform(0.8, 1.2))
            for _ in range(3):
                _draw_crack(sheet, chance, land, at, any_direction(chance), 3)
            land -= disc(at, 32)
    draw_district(sheet, chance, land, "tainted", ruin=1)
    for at in scatter(chance, land.buffer(-12), 75, 1.2):
        sheet.stamp("trees", chance.choice(("shards", "shards", "snag")), at)


def _draw_crater(sheet: Sheet, chance: Random, land: BaseGeometry, crater: complex) -> None:
    rim = ragged_ring(chance, crater, _RADIUS, 26, 0.07)
    sheet.shape("rim", polygon(rim) & land)
    for at in rim[::2]:
        _draw_crack(sheet, chance, land, crater + (at - crater) * 0.7, unit(at - crater), 6)
    for at in ragged_ring(chance, crater, _RADIUS * 0.93, 60, 0.04):
        if holds(land, at):
            sheet.stroke("scarps", at, crater + (at - crater) * chance.uniform(0.78, 0.88))
    sheet.fill("bowl", ragged_ring(chance, crater, _RADIUS * 0.74, 20, 0.08))
    sheet.fill("depths", ragged_ring(chance, crater, _RADIUS * 0.5, 14, 0.12))
    sheet.stamp("pits", "heart", crater)


def _draw_crack(sheet: Sheet, chance: Random, land: BaseGeometry, start: complex, way: complex, steps: int) -> None:
    crack = [start]
    for _ in range(steps):
        ahead = crack[-1] + way * complex(chance.uniform(12, 24), chance.uniform(-11, 11))
        if not holds(land, ahead):
            break
        crack.append(ahead)
    if len(crack) > 1:
        sheet.stroke("cracks", *crack)
