"""The figures of the captives pack."""

from functools import cache

from pydantic import PositiveInt

from rulebook.packs import Entry, read_pack
from rulebook.warbands.entries import Roll


class Customs(Entry):
    slavers_pay: Roll
    raised_as: dict[str, str]  # a unit of that list
    sacrifice_earns: dict[str, PositiveInt]
    awakening_spell: str


@cache
def core_customs() -> Customs:
    return Customs.model_validate(read_pack("captives"))
