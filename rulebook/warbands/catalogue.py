from functools import cache

from rulebook.packs import Entry


class Catalogue(Entry):
    pass


@cache
def core_catalogue() -> Catalogue:
    return Catalogue()
