"""Write a map to a file, and read one back."""

import base64
import json
import math
import re
from dataclasses import asdict
from itertools import combinations, count
from typing import Any

from django.core.exceptions import ValidationError
from shapely import Polygon
from shapely.errors import ShapelyError

from accounts.names import tidy_name
from campaign import pictures
from campaign.models import Picture
from rulebook.city import City, Landmarks, Place
from rulebook.city.ground import draw_ground
from rulebook.city.plan import CELL
from rulebook.city.plane import holds, spot
from rulebook.city.regions import CLOSEST_POINTS, Pair, pair, regions, touching
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset
from rulebook.wording import listed
from territories.editor.file_format import FORMAT, VERSION, CityPart, MapFile, fault, parse
from territories.editor.replacing import Chart, sheet_for
from territories.forms import NameForm
from territories.mapping import outlines_of
from territories.models import Territory

_WIDEST_DISTRICT = 3 * CELL  # the time to draw one grows with the square of its area
_MOST_STRETCH = 5


def write(chart: Chart) -> bytes:
    """One territory to a line, and the picture last, so that a text editor can cope with it."""
    fields: dict[str, Any] = {"format": FORMAT, "version": VERSION, "width": chart.width, "height": chart.height}
    fields["territories"] = [
        {"number": row.number, "name": row.name, "type": row.kind, "at": row.centre}
        | {mark: True for mark, marked in (("key", row.is_key), ("home", row.is_home)) if marked}
        | ({"outline": row.outline} if chart.landmarks else {})
        for row in chart.territories
    ]
    fields["borders"] = chart.borders
    if chart.landmarks:
        fields["city"] = {name: value for name, value in asdict(chart.landmarks).items() if name not in fields}
    if chart.picture:
        fields["picture"] = base64.b64encode(chart.picture.content).decode()
    texts = {name: json.dumps(value, ensure_ascii=False) for name, value in fields.items()}
    lines = ",".join(f"\n    {json.dumps(each, ensure_ascii=False)}" for each in fields["territories"])
    texts["territories"] = f"[{lines}\n  ]"
    return ("{\n" + ",\n".join(f'  "{name}": {text}' for name, text in texts.items()) + "\n}\n").encode()


def read(content: bytes, rules: Ruleset) -> Chart:
    """Slow, so call it outside an operation."""
    given = parse(content)
    if given.city and given.picture:
        raise fault(["picture"], "cannot be given together with “city”")
    picture = _picture(given.picture) if given.picture else None
    if given.width is None or given.height is None:
        why = "is missing. It is the size of the sheet on which each “at” is measured"
        raise fault(["width" if given.width is None else "height"], why)
    if max(given.width, given.height) > _MOST_STRETCH * min(given.width, given.height):
        raise fault(["width"], f"and “height” should be within {_MOST_STRETCH} times each other")
    shape = (picture.width, picture.height) if picture else (given.width, given.height)
    width, height = (round(given.width), round(given.height)) if given.city else sheet_for(*shape)

    rows = _territories(given, rules)
    for index, (row, part) in enumerate(zip(rows, given.territories, strict=True)):
        x, y = part.at
        if not (0 <= x <= given.width and 0 <= y <= given.height):
            raise fault(["territories", index, "at"], f"is off the map, which is {given.width:g} by {given.height:g}")
        if bool(part.outline) != bool(given.city):
            raise fault(["territories", index, "outline"], "is missing" if given.city else "is only for a “city”")
        row.centre, row.outline = (round(x * width / given.width), round(y * height / given.height)), part.outline
    for (_, one), (index, other) in combinations(enumerate(rows), 2):
        if math.dist(one.centre, other.centre) < CLOSEST_POINTS:
            raise fault(["territories", index, "at"], f"is too close to {one}")

    landmarks = _landmarks(given.city, width, height, rows) if given.city else None
    if not landmarks:
        outlines = regions({row.number: row.centre for row in rows}, width, height)
        for row in rows:
            row.outline = outlines[row.number]
    borders = sorted(touching(outlines_of(rows))) if given.borders is None else _borders(given.borders, rows)
    return Chart(width, height, sorted(rows, key=lambda row: row.number), borders, picture, landmarks)


def _picture(text: str) -> Picture:
    bare = re.sub(r"^data:[^,]*,|\s", "", text).rstrip("=")
    try:
        return pictures.prepare(base64.b64decode(bare + "=" * (-len(bare) % 4), validate=True), pictures.MAP)
    except ValueError:
        raise fault(["picture"], "should be the picture itself, in base64") from None
    except Refusal as refusal:
        raise fault(["picture"], f"cannot be used. {refusal.message.rstrip('.')}") from None


def _territories(given: MapFile, rules: Ruleset) -> list[Territory]:
    """All but their places. One with no number takes the lowest that is free."""
    kinds = {word.casefold(): key for key, each in rules.terrain.types.items() for word in (key, each.name)}
    taken = {part.number for part in given.territories}
    free = (number for number in count(1) if number not in taken)
    rows: list[Territory] = []
    for index, part in enumerate(given.territories):
        try:
            name = NameForm.base_fields["name"].clean(part.name)
        except ValidationError as invalid:
            raise fault(["territories", index, "name"], f"will not do. {invalid.messages[0].rstrip('.')}") from None
        if (kind := kinds.get(part.type.casefold())) is None:
            raise fault(["territories", index, "type"], f"should be {listed(rules.terrain.types, 'or')}")
        row = Territory(number=part.number or next(free), name=name, kind=kind, is_key=part.key, is_home=part.home)
        for earlier, other in enumerate(rows, 1):
            if other.number == row.number or other.name.casefold() == name.casefold():
                same = "number" if other.number == row.number else "name"
                raise fault(["territories", index, same], f"is the same as that of entry {earlier}")
        rows.append(row)
    return rows


def _borders(given: list[tuple[str, str]], rows: list[Territory]) -> list[Pair]:
    """Each end is a number or a name."""
    known = {row.name.casefold(): row.number for row in rows}
    known |= {spelt: row.number for row in rows for spelt in (str(row.number), f"{row.number}.0")}
    found = set()
    for index, ends in enumerate(given):
        numbers = []
        for end in ends:
            try:
                numbers.append(known[tidy_name(end).casefold()])
            except KeyError:
                raise fault(["borders", index], f"names “{end[:40]}”, which is no territory of this map") from None
        if numbers[0] == numbers[1]:
            raise fault(["borders", index], "joins a territory to itself")
        found.add(pair(*numbers))
    return sorted(found)


def _landmarks(city: CityPart, width: int, height: int, rows: list[Territory]) -> Landmarks:
    if not Polygon(city.wall).is_valid:
        raise fault(["city", "wall"], "crosses itself")
    for index, row in enumerate(rows):
        place, shape = ("territories", index, "outline"), Polygon(row.outline)
        left, top, right, bottom = shape.bounds
        if not shape.is_valid or not holds(shape, spot(row.centre)):
            raise fault(place, "should go round its “at” without crossing itself")
        if max(right - left, bottom - top) > _WIDEST_DISTRICT:
            raise fault(place, f"should be at most {_WIDEST_DISTRICT} across")
    if sum(Polygon(row.outline).area for row in rows) > width * height:
        raise fault(["territories"], "have outlines that overlap")
    landmarks = Landmarks(width, height, city.wall, city.gates, city.river, city.bridges, city.crater)
    places = tuple(Place(row.number, row.name, row.kind, row.outline, row.centre) for row in rows)
    try:
        draw_ground(City(places, (), landmarks))
    except (ShapelyError, ArithmeticError, LookupError, StopIteration, ValueError):
        raise fault(["city"], "cannot be drawn. Its gates belong on its wall, and its river should cross it") from None
    return landmarks
