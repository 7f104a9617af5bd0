"""The picture under the territories, as a file that a browser may keep for ever."""

import base64
import hashlib
import re
from functools import cache, lru_cache

from rulebook.city.ground import draw_ground, frame
from territories.mapping import stored_city
from territories.models import CityMap


def edition(city_map: CityMap) -> str:
    """Part of the file's address. A map's row is replaced, never changed, so its id stands for its geometry."""
    return hashlib.sha256(city_map.pk.bytes + frame().encode()).hexdigest()[:16]


@lru_cache(maxsize=32)
def picture(city_map: CityMap) -> str:
    return draw_ground(stored_city(city_map))


@cache
def security_policy() -> str:
    """The site's policy would strip the picture of its colours. This one allows exactly its style sheet."""
    (sheet,) = re.findall(r"<style>(.*)</style>", frame(), re.DOTALL)
    digest = base64.b64encode(hashlib.sha256(sheet.encode()).digest()).decode()
    return f"default-src 'self'; script-src 'none'; style-src 'sha256-{digest}'"
