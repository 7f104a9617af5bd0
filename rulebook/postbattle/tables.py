from functools import cache

from rulebook.packs import Entry


class Tables(Entry):
    pass


@cache
def core_tables() -> Tables:
    return Tables()
