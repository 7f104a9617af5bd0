"""The unchanging ground of a city as one SVG picture. It holds no names and no owners.

Its address with `#dark` added shows it by night, so that the page chooses, and one download serves both.
"""

from collections import defaultdict
from functools import cache
from importlib.resources import files
from random import Random
from string import Template

from rulebook.city.ground.country import draw_country
from rulebook.city.ground.greens import draw_necropolis, draw_park
from rulebook.city.ground.houses import draw_district
from rulebook.city.ground.sheet import Sheet
from rulebook.city.ground.taint import draw_taint
from rulebook.city.ground.walls import draw_wall
from rulebook.city.ground.waterway import draw_river
from rulebook.city.plan import CELL, COUNTRY, RIVER_WIDTH, City
from rulebook.city.plane import line, polygon, spot

_STREET = 20  # along every border


@cache
def frame() -> str:
    """The picture's inks, symbols and layers, with a `$slot` for each thing that differs from city to city."""
    return files(__name__).joinpath("frame.svg").read_text(encoding="utf-8")


def draw_ground(city: City) -> str:
    """The same geometry always gives the same picture. It reaches `COUNTRY` units past each edge of the map."""
    landmarks = city.landmarks
    sheet, chance = Sheet(), Random(str(landmarks.wall))
    walled, crater = polygon(spot(point) for point in landmarks.wall), spot(landmarks.crater)
    quays = line(spot(point) for point in landmarks.river).buffer(RIVER_WIDTH / 2 + 11)

    sheet.shape("streets", walled.buffer(13, join_style="mitre"))
    for place in city.places:
        land = polygon(spot(point) for point in place.outline).buffer(-_STREET / 2, join_style="mitre")
        if place.type == "park":
            draw_park(sheet, chance, land)
        elif place.type == "necropolis":
            draw_necropolis(sheet, chance, land)
        elif place.type == "tainted":
            draw_taint(sheet, chance, land, crater)
        else:
            ruin = max(0.07, 0.5 - 0.2 * abs(spot(place.label) - crater) / CELL)
            draw_district(sheet, chance, land - quays, place.type, ruin)
    draw_river(sheet, chance, landmarks, walled)
    draw_country(sheet, chance, landmarks, walled, draw_wall(sheet, landmarks, walled))

    measures = {
        "edge": -COUNTRY,
        "width": landmarks.width + 2 * COUNTRY,
        "height": landmarks.height + 2 * COUNTRY,
        "crater_x": landmarks.crater[0],
        "crater_y": landmarks.crater[1],
    }
    return Template(frame()).substitute(defaultdict(str, sheet.contents() | {k: str(v) for k, v in measures.items()}))
