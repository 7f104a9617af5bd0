from functools import cache

from rulebook.packs import Entry


class Library(Entry):
    pass


@cache
def core_library() -> Library:
    return Library()
