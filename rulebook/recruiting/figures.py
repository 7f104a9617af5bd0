"""The figures of recruiting."""

from functools import cache

from rulebook.packs import Entry, read_pack


class Meal(Entry):
    models: int
    of: tuple[str, ...]


class Figures(Entry):
    veterans: str
    gold_per_experience: int
    replaceable_leaders: tuple[str, ...]
    mounts: dict[str, str]
    prisoner_race: str
    meals: dict[str, Meal]


@cache
def figures() -> Figures:
    return Figures.model_validate(read_pack("recruiting"))
