"""The picture under the territories, as a file that a browser may keep for ever."""

import base64
import hashlib
import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, lru_cache

from rulebook.city import City
from rulebook.city.ground import draw_ground, frame
from rulebook.map.terrain import Terrain, core_terrain
from territories.models import CityMap, Territory


def edition(city_map: CityMap, territories: Iterable[Territory], terrain: Terrain | None = None) -> str:
    """Part of a generated ground's address. Its geometry changes only with the map's row, but its types may change."""
    kinds = (terrain or core_terrain()).types
    types = sorted((row.number, kinds[row.kind].look if row.kind in kinds else row.kind) for row in territories)
    return hashlib.sha256(city_map.pk.bytes + f"{types}{frame()}".encode()).hexdigest()[:16]


def as_drawn(city: City, terrain: Terrain) -> City:
    """With each type's look in place of its key."""
    return replace(city, places=tuple(replace(each, type=terrain.types[each.type].look) for each in city.places))


@lru_cache(maxsize=32)
def picture(city: City) -> str:
    return draw_ground(city)


@cache
def security_policy() -> str:
    """The site's policy would strip the picture of its colours. This one allows exactly its style sheet."""
    (sheet,) = re.findall(r"<style>(.*)</style>", frame(), re.DOTALL)
    digest = base64.b64encode(hashlib.sha256(sheet.encode()).digest()).decode()
    return f"default-src 'self'; script-src 'none'; style-src 'sha256-{digest}'"
