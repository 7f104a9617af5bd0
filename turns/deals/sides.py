"""The offer form's fields as its page lays them out: a side for each player, and the wares of each warband."""

from dataclasses import dataclass

from django.forms import BoundField

from campaign.models import Player
from warbands.models import Roster


@dataclass(frozen=True)
class Tick:
    value: str
    name: str
    note: str
    icon: str
    ticked: bool


@dataclass(frozen=True)
class Shelf:
    """Things to tick, under one field."""

    field: BoundField
    ticks: list[Tick]

    @property
    def any_ticked(self) -> bool:
        return any(tick.ticked for tick in self.ticks)


@dataclass(frozen=True)
class Wares:
    """What one warband can give."""

    warband: Roster
    gear: Shelf
    gold: BoundField
    shards: BoundField
    to: BoundField | None  # where the taker has several warbands


@dataclass(frozen=True)
class Side:
    giver: Player
    taker: Player
    land: Shelf | None
    fund: BoundField | None
    warbands: list[Wares]
    captives: Shelf
    captives_to: BoundField | None
