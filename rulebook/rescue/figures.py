"""The figures of the Rescue's pack."""

from functools import cache
from typing import Literal

from rulebook.packs import Entry, read_pack
from rulebook.warbands.entries import Roll

Exposure = Literal["open", "cover", "hidden"]


class Figures(Entry):
    sentries: Roll
    rescuers: Roll
    entry: dict[int, str]
    knife: str
    sentry_dawdles: int
    spotting: dict[Exposure, tuple[int, ...]]
    arrives_on: int
    arrival: dict[int, str]


@cache
def figures() -> Figures:
    return Figures.model_validate(read_pack("scenarios/rescue")["figures"])
