"""What a warband keeps under Mayhem in Mordheim's options, beside its roster and its treasury."""

from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from pydantic import TypeAdapter


@dataclass(frozen=True)
class Container:
    """It says where part of the treasury and the stash is kept. The ledger and the stash say how much there is."""

    number: int
    name: str
    heavy: bool = False
    gold: int = 0
    shards: int = 0
    items: tuple[int, ...] = ()  # of the stash, by number
    most_gold: int | None = None  # None is no limit
    most_shards: int | None = None
    most_items: int | None = None


@dataclass(frozen=True)
class Bounty:
    warrior: int
    name: str
    prize: int
    rise: int  # for each turn that it goes unclaimed
    turn: int  # in which it was set


@dataclass(frozen=True)
class Keeping:
    containers: tuple[Container, ...] = ()  # beside the free chest
    artefacts: tuple[str, ...] = ()  # dark ones, by name
    symbols: tuple[str, ...] = ()  # of loyalty, by name
    loyalty: Mapping[str, int] = field(default_factory=dict)  # by settlement key
    reputations: Mapping[str, int] = field(default_factory=dict)  # by name
    ambush_points: int = 0
    objectives: tuple[str, ...] = ()  # of side quests
    bounties: tuple[Bounty, ...] = ()

    def within(self, stash: Collection[int]) -> "Keeping":
        """MAY-2: gear that has left the stash leaves its container, so that its number is free to be used again."""
        kept = (replace(box, items=tuple(each for each in box.items if each in stash)) for box in self.containers)
        return replace(self, containers=tuple(kept))

    def as_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Keeping":
        return _READER.validate_python(stored)


_READER = TypeAdapter(Keeping)
