"""The things that the computer can do with a treasury. Each is one press of a button on a player's pages."""

from dataclasses import dataclass

from rulebook.roster import Item, Roster


@dataclass(frozen=True)
class Enlist:
    unit: str
    name: str = ""
    models: int = 1
    mutations: tuple[str, ...] = ()


@dataclass(frozen=True)
class Reinforce:
    group: int
    with_prisoner: bool = False


@dataclass(frozen=True)
class SeekVeterans:
    pass


@dataclass(frozen=True)
class HireSword:
    key: str
    as_favour: bool = False


@dataclass(frozen=True)
class Buy:
    item: str
    warrior: int


@dataclass(frozen=True)
class HandOut:
    item: Item
    warrior: int


@dataclass(frozen=True)
class Sell:
    item: Item
    pieces: int


@dataclass(frozen=True)
class Purchase:
    act: Enlist | Reinforce | SeekVeterans | HireSword | Buy | HandOut | Sell
    roster: Roster  # as it would leave it
    price: int = 0  # below 0 for a sale
    needs_dice: bool = False  # so nothing can be planned beyond it
