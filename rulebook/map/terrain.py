"""The kinds of ground, and what can be built on it."""

from functools import cache
from typing import Literal

from pydantic import NonNegativeInt

from rulebook.packs import Entry, read_pack

Look = Literal["urban", "riverfront", "park", "necropolis", "tainted"]
Colour = Literal["clay", "blue", "green", "grey", "lime", "sand", "amber", "rose", "violet", "teal"]
Sign = Literal[
    "urban",
    "riverfront",
    "park",
    "necropolis",
    "tainted",
    "coins",
    "scales",
    "shard",
    "comet",
    "tower",
    "door",
    "bell",
    "book",
    "hammer",
    "flame",
    "skull",
    "rat",
    "wolf",
    "serpent",
    "moon",
]


class TerrainType(Entry):
    name: str
    income: NonNegativeInt
    income_by_list: dict[str, NonNegativeInt] = {}
    navigable: bool = False  # MOV-3
    look: Look = "urban"  # how a generated city draws it
    colour: Colour = "sand"
    icon: Sign = "urban"


class Enhancement(Entry):
    name: str
    rule: str
    price: NonNegativeInt
    text: str


class Terrain(Entry):
    types: dict[str, TerrainType]
    enhancements: dict[str, Enhancement]
    skittish_lists: tuple[str, ...] = ()
    steadfast_lists: tuple[str, ...] = ()


@cache
def core_terrain() -> Terrain:
    return Terrain.model_validate(read_pack("terrain"))
