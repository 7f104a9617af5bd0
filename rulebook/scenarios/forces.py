"""Those who stood on the table, as they were when the battle opened. Later changes to a roster do not touch them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import Any, Literal

from pydantic import TypeAdapter

from rulebook.outcome import Part
from rulebook.roster import Kind, Trait
from rulebook.wording import listed


@dataclass(frozen=True)
class Gear:
    key: str
    name: str
    material: str = ""
    text: str = ""  # what sets this piece apart from others of its kind


@dataclass(frozen=True)
class Fighter:
    """A hero, a hired sword or a henchman group. `key` is unique in the battle: side, force and warrior number."""

    key: str
    number: int
    name: str
    kind: Kind
    unit: str = ""  # the type's name
    models: int = 1
    leader: bool = False
    sits_out: str = ""  # why, if he does
    lent: bool = False  # WAR-3: he sits out because he is defending somewhere else
    casts: bool = False  # he knows a spell; a prayer is not one
    profile: Mapping[str, int] = field(default_factory=dict)
    gear: tuple[Gear, ...] = ()
    qualities: tuple[str, ...] = ()  # the keys of his special rules, skills and other traits
    unit_key: str = ""
    traits: tuple[Trait, ...] = ()

    @property
    def rout_weight(self) -> float:
        """What one of his models adds to his side's losses. Orcs care little for Goblins and Squigs."""
        return 0.5 if "not-orcs" in self.qualities else 1


@dataclass(frozen=True)
class Force:
    """One roster's part in a side."""

    name: str
    list_key: str
    rating: int
    warriors: tuple[Fighter, ...]
    part: Part = "warband"
    whole_rating: int = 0  # WAR-3: for lent heroes, that of the warband which they come from
    roster: int = 1  # its number among its seat's
    boons: tuple[str, ...] = ()  # the keys of those that its warband carried into the battle

    @property
    def fighters(self) -> tuple[Fighter, ...]:
        return tuple(warrior for warrior in self.warriors if not warrior.sits_out)

    @property
    def absent(self) -> tuple[Fighter, ...]:
        return tuple(warrior for warrior in self.warriors if warrior.sits_out)

    def as_json(self) -> dict[str, Any]:
        return dict(_READER.dump_python(self))

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Force":
        return _READER.validate_python(stored)


_READER = TypeAdapter(Force)


@dataclass(frozen=True)
class Lineup:
    """One side: all that one player brought (WAR-5)."""

    number: int
    forces: tuple[Force, ...]
    defends: bool = False  # it owns the ground
    player: str = ""  # names a side that has no warband
    role: Literal["attacker", "defender"] | None = None  # in the scenario
    extras: tuple[Fighter, ...] = ()  # those whom the scenario adds, such as villagers

    @property
    def warbands(self) -> tuple[Force, ...]:
        return tuple(force for force in self.forces if force.part == "warband")

    @property
    def name(self) -> str:
        return side_name(self.player, [force.name for force in self.warbands])

    @property
    def has_garrison(self) -> bool:
        return any(force.part == "garrison" for force in self.forces)

    @property
    def rating(self) -> int:
        return sum(force.rating for force in self.forces)

    @property
    def fighters(self) -> tuple[Fighter, ...]:
        return (*(fighter for force in self.forces for fighter in force.fighters), *self.extras)

    @property
    def absent(self) -> tuple[Fighter, ...]:
        return tuple(fighter for force in self.forces for fighter in force.absent)

    @property
    def heroes(self) -> tuple[Fighter, ...]:
        return tuple(fighter for fighter in self.fighters if fighter.kind == "hero")

    @property
    def models(self) -> int:
        return sum(fighter.models for fighter in self.fighters)

    @property
    def rout_threshold(self) -> float | None:
        """DEF-7, PACK-3: a side with a warband tests for rout once it has lost a quarter of those who took part."""
        if not self.warbands:
            return None
        quarter = (self.models - sum(extra.models for extra in self.extras)) / 4
        to_a_half = ceil(2 * quarter) / 2
        by_halves = to_a_half % 1 and any(fighter.rout_weight < 1 for fighter in self.fighters)
        return to_a_half if by_halves else ceil(quarter)


def side_name(player: str, warbands: Sequence[str]) -> str:
    return listed(warbands) or f"{player}’s garrison"
