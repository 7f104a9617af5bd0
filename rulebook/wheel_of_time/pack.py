"""The setting's changes, as data."""

from functools import cache
from typing import Any

from rulebook.packs import Entry, read_pack
from rulebook.postbattle.effects import Effects
from rulebook.scenarios.library import Table

TABLE = "wheel-of-time"


class Prize(Entry):
    label: str
    detail: str = ""
    effects: Effects = ()
    alone: bool = False  # it is certain, and the chest holds nothing else


class Chest(Entry):
    needs: int  # on a D6, for the prize to be there
    prizes: dict[str, Prize]


class WheelPack(Entry):
    without: tuple[str, ...]  # scenarios
    table: Table
    changes: dict[str, dict[str, Any]]  # by scenario
    chest: Chest
    rewording: dict[str, str]


@cache
def wheel_pack() -> WheelPack:
    return WheelPack.model_validate(read_pack("wheel-of-time"))


@cache
def special_items() -> tuple[str, ...]:
    """The keys of the items whose rules an organiser supplies."""
    return tuple(read_pack("warbands/wheel-of-time"))
