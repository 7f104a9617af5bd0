"""Who stood on the table, as they were when the battle opened. Later changes to a roster do not touch it."""

from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass
from functools import cached_property
from math import ceil
from typing import Any

from pydantic import TypeAdapter

from rulebook.roster import Kind, Roster, Warrior
from rulebook.scenarios.library import Scenario
from rulebook.wording import counted, listed

OLD_BATTLE_WOUND = "old-battle-wound"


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


@dataclass(frozen=True)
class Force:
    """One roster's part in a side."""

    name: str
    list_key: str
    rating: int
    warriors: tuple[Fighter, ...]

    @property
    def fighters(self) -> tuple[Fighter, ...]:
        return tuple(warrior for warrior in self.warriors if not warrior.sits_out)

    @property
    def absent(self) -> tuple[Fighter, ...]:
        return tuple(warrior for warrior in self.warriors if warrior.sits_out)

    def as_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Force":
        return _READER.validate_python(stored)


_READER = TypeAdapter(Force)


@dataclass(frozen=True)
class Lineup:
    """One side: all that one player brought (WAR-5)."""

    number: int
    forces: tuple[Force, ...]
    defends: bool = False

    @property
    def name(self) -> str:
        return listed(force.name for force in self.forces)

    @property
    def rating(self) -> int:
        return sum(force.rating for force in self.forces)

    @property
    def fighters(self) -> tuple[Fighter, ...]:
        return tuple(fighter for force in self.forces for fighter in force.fighters)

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
    def rout_threshold(self) -> int:
        """Rout tests start when a quarter of the models that took part are out of action."""
        return ceil(self.models / 4)


@dataclass(frozen=True)
class Muster:
    """The sides that play: one that has conceded is left out."""

    sides: tuple[Lineup, ...]

    @cached_property
    def fighters(self) -> dict[str, Fighter]:
        return {fighter.key: fighter for side in self.sides for fighter in side.fighters}

    @cached_property
    def side_of(self) -> dict[str, Lineup]:
        return {fighter.key: side for side in self.sides for fighter in side.fighters}

    @cached_property
    def numbered(self) -> dict[int, Lineup]:
        return {side.number: side for side in self.sides}

    @property
    def lowest_rated(self) -> Lineup:
        """SCN-1: who rolls for the scenario. A tie goes to the side listed first."""
        return min(self.sides, key=lambda side: side.rating)

    def enemies(self, side: Lineup) -> tuple[Lineup, ...]:
        return tuple(other for other in self.sides if other.number != side.number)

    def rating_gap(self, side: Lineup) -> int:
        """The underdog bonus is measured against the strongest enemy."""
        return max([0, *(enemy.rating - side.rating for enemy in self.enemies(side))])

    def title(self, key: str) -> str:
        """Rivals often give their warriors the same names, so a sentence says whose he is."""
        return f"{self.fighters[key].name} ({self.side_of[key].name})"


def old_wounds(roster: Roster) -> tuple[Warrior, ...]:
    """Those who roll before the battle to see whether they are fit for it."""
    return tuple(warrior for warrior in roster.active if warrior.has(OLD_BATTLE_WOUND) and not warrior.misses)


def wound_flares(roll: int) -> bool:
    return roll == 1


def muster_force(
    roster: Roster, prefix: str, rating: int, unit_names: Mapping[int, str], flared: Collection[int] = ()
) -> Force:
    """`unit_names` and `flared` (old wounds that keep a hero out today) go by warrior number."""

    def absence(warrior: Warrior) -> str:
        if warrior.misses:
            return f"recovering, with {counted(warrior.misses, 'game')} to miss"
        return "troubled by an old battle wound" if warrior.number in flared else ""

    order = {"hero": 0, "hired-sword": 1, "henchman": 2}
    warriors = tuple(
        Fighter(
            key=f"{prefix}-{warrior.number}",
            number=warrior.number,
            name=warrior.name,
            kind=warrior.kind,
            unit=unit_names.get(warrior.number, ""),
            models=warrior.models,
            leader=warrior.leader,
            sits_out=absence(warrior),
        )
        for warrior in sorted(roster.active, key=lambda each: (not each.leader, order[each.kind], each.number))
    )
    return Force(roster.name, roster.list_key, rating, warriors)


def roles(scenario: Scenario, muster: Muster) -> str:
    """SCN-2: who defends in this scenario, as a sentence; empty if the scenario has no defender."""
    if scenario.roles == "none":
        return ""
    if defender := next((side for side in muster.sides if side.defends), None):
        return f"Defending: {defender.name}, on home ground."
    if scenario.roles == "chosen":
        return f"Nobody present owns this ground, so the lowest rating ({muster.lowest_rated.name}) picks who defends."
    fewest = min(side.models for side in muster.sides)
    smallest = [side.name for side in muster.sides if side.models == fewest]
    if len(smallest) > 1:
        return f"{listed(smallest)} have as few models as each other, and roll off to see who defends."
    return f"Defending: {smallest[0]}, with the fewest models."
