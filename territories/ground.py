"""The picture under the territories, as a file that a browser may keep for ever."""

import base64
import hashlib
import re
from collections.abc import Iterable
from functools import cache, lru_cache

from rulebook.city import City
from rulebook.city.ground import draw_ground, frame
from territories.models import CityMap, Territory


def edition(city_map: CityMap, territories: Iterable[Territory]) -> str:
    """Part of a generated ground's address. Its geometry changes only with the map's row, but its types may change."""
    types = sorted((row.number, row.kind) for row in territories)
    return hashlib.sha256(city_map.pk.bytes + f"{types}{frame()}".encode()).hexdigest()[:16]


@lru_cache(maxsize=32)
def picture(city: City) -> str:
    return draw_ground(city)


@cache
def security_policy() -> str:
    """The site's policy would strip the picture of its colours. This one allows exactly its style sheet."""
    (sheet,) = re.findall(r"<style>(.*)</style>", frame(), re.DOTALL)
    digest = base64.b64encode(hashlib.sha256(sheet.encode()).digest()).decode()
    return f"default-src 'self'; script-src 'none'; style-src 'sha256-{digest}'"
