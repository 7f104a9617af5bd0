from functools import cache

from rulebook.packs import Entry


class Terrain(Entry):
    pass


@cache
def core_terrain() -> Terrain:
    return Terrain()
