import gzip
import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from shapely import Point, Polygon

from rulebook.city import generate
from rulebook.city.ground import draw_ground

CITY = generate("ground", 5)


@pytest.fixture(scope="module")
def picture():
    return draw_ground(CITY)


def stamped(picture, symbol):
    """Where the copies of a symbol stand."""
    found = re.findall(rf'\n?<use href="#{symbol}" (?:x="|transform="translate\()(-?\d+)(?:" y="| )(-?\d+)', picture)
    return [Point(int(x), int(y)) for x, y in found]


def types_under(points):
    return {place.type for place in CITY.places for point in points if Polygon(place.outline).contains(point)}


@pytest.mark.parametrize("players", [2, 3, 7])
def test_the_ground_is_well_formed_and_needs_nothing_outside_itself(players):
    elements = list(ElementTree.fromstring(draw_ground(generate("whole", players))).iter())
    used = {element.get("href") for element in elements} - {None}
    assert used <= {f"#{element.get('id')}" for element in elements}


def test_renaming_places_does_not_change_the_ground(picture):
    renamed = replace(CITY, places=tuple(replace(place, name="<script>") for place in CITY.places))
    assert draw_ground(renamed) == picture


def test_a_club_sized_city_is_a_small_download(picture):
    assert len(gzip.compress(picture.encode())) < 32_000


@pytest.mark.parametrize(
    ("symbol", "kind"),
    [("oak", "park"), ("cross", "necropolis"), ("shards", "tainted"), ("heart", "tainted"), ("jetty", "riverfront")],
)
def test_each_type_has_scenery_that_no_other_has(picture, symbol, kind):
    """TER-1"""
    assert types_under(stamped(picture, symbol)) == {kind}


def test_every_gate_and_bridge_is_drawn_and_the_river_passes_the_wall_twice(picture):
    assert len(stamped(picture, "gate")) == len(CITY.landmarks.gates)
    assert len(stamped(picture, "bridge")) == len(CITY.landmarks.bridges)
    assert len(stamped(picture, "watergate")) == 2


def test_every_ink_has_a_dark_form(picture):
    light, dark = (set(re.findall(r"(--[a-z]+):", half)) for half in picture.split("svg:target"))
    assert light == dark == set(re.findall(r"var\((--[a-z]+)\)", picture))
