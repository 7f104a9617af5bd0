"""The figures of recruiting."""

from functools import cache

from rulebook.packs import Entry, read_pack


class Meal(Entry):
    models: int
    of: tuple[str, ...]


class Terms(Entry):
    veterans: str
    gold_per_experience: int
    replaceable_leaders: tuple[str, ...]
    mounts: dict[str, str]
    prisoner_race: str
    meals: dict[str, Meal]


@cache
def terms() -> Terms:
    return Terms.model_validate(read_pack("recruiting"))
