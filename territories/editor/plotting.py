"""Points on the club's own picture. The regions and borders follow from them, but for those corrected by hand."""

import math
from itertools import count

from campaign.operations import Operation
from rulebook.city.names import core_place_names
from rulebook.city.plan import Point
from rulebook.city.regions import CLOSEST_POINTS, pair, regions, touching
from rulebook.refusal import Refusal
from territories.editor import timing
from territories.mapping import remove_territories
from territories.models import Border, CityMap, Territory
from territories.rulings import current

MOST_TERRITORIES = 200


def add_point(op: Operation, across: float, down: float, kind: str) -> Territory:
    """`across` and `down` are per cent of the picture. The territory takes the lowest free number, and a stock name."""
    city_map = _plotted_map(op)
    rows = list(Territory.objects.filter(campaign=op.campaign))
    if len(rows) >= MOST_TERRITORIES:
        raise Refusal(f"A map has at most {MOST_TERRITORIES} territories.")
    if kind not in op.ruleset.terrain.types:
        raise Refusal("Choose one of the types of ground.", "TER-1", field="kind")
    numbers, names = {row.number for row in rows}, {row.name.casefold() for row in rows}
    number = next(each for each in count(1) if each not in numbers)
    stock = [*core_place_names().names.get(kind, ()), *(f"Territory {number + n}" for n in range(len(rows) + 1))]
    name = next(each for each in stock if each.casefold() not in names)
    row = op.create(Territory(number=number, name=name, kind=kind, centre=_clear_point(city_map, rows, across, down)))
    op.log(f"{row} was put on the map.", icon="map")
    _redraw(op, city_map)
    return row


def move_point(op: Operation, territory: Territory, across: float, down: float) -> None:
    city_map, territory = _plotted_map(op), current(op, territory)
    others = list(Territory.objects.filter(campaign=op.campaign).exclude(pk=territory.pk))
    op.change(territory, centre=_clear_point(city_map, others, across, down))
    op.log(f"{territory} was moved on the map.", icon="map")
    _redraw(op, city_map)


def remove_point(op: Operation, territory: Territory) -> None:
    city_map, territory = _plotted_map(op), current(op, territory)
    op.log(f"{territory} was taken off the map.", icon="map")
    op.change(city_map, corrections=[each for each in city_map.corrections if territory.number not in each[:2]])
    remove_territories(op, [territory])
    _redraw(op, city_map)


def _plotted_map(op: Operation) -> CityMap:
    timing.require_muster(op, "its territories stay where they are")
    city_map = timing.the_map(op)
    if city_map.is_generated:
        raise Refusal("A generated city’s territories keep their shapes. Upload a picture to place your own.")
    return city_map


def _clear_point(city_map: CityMap, others: list[Territory], across: float, down: float) -> Point:
    if not (0 <= across <= 100 and 0 <= down <= 100):
        raise Refusal("That spot is off the picture.")
    width, height = city_map.size
    point = round(width * across / 100), round(height * down / 100)
    for other in others:
        if math.dist(point, other.centre) < CLOSEST_POINTS:
            raise Refusal(f"That spot is too close to {other}. Choose one further away.")
    return point


def _redraw(op: Operation, city_map: CityMap) -> None:
    rows = {row.number: row for row in Territory.objects.filter(campaign=op.campaign)}
    op.rely_on(*rows.values())
    outlines = regions({number: tuple(row.centre) for number, row in rows.items()}, *city_map.size)
    op.change_many((row, {"outline": outlines[number]}) for number, row in rows.items())

    joined = dict.fromkeys(touching(outlines), True) | {(a, b): wanted for a, b, wanted in city_map.corrections}
    borders = Border.objects.filter(campaign=op.campaign).select_related("one", "other")
    stored = {pair(row.one.number, row.other.number): row for row in borders}
    op.delete_many(row for both, row in stored.items() if not joined.get(both))
    op.create_many(Border(one=rows[a], other=rows[b]) for a, b in sorted(joined.keys() - stored.keys()) if joined[a, b])
