from functools import cache

from rulebook.packs import Entry, read_pack
from rulebook.warbands.entries import Roll


class Modifier(Entry):
    name: str
    amount: int


class Figures(Entry):
    search_dice: Roll
    search_bonuses: dict[str, Modifier]
    haggle_dice: Roll


@cache
def figures() -> Figures:
    return Figures.model_validate(read_pack("trading"))
