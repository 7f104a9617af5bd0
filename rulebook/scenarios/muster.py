"""Who stood on the table, as they were when the battle opened. Later changes to a roster do not touch it."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from math import ceil
from typing import Any

from pydantic import TypeAdapter

from rulebook.outcome import Part
from rulebook.roster import Kind, Roster, Warrior
from rulebook.scenarios.library import Scenario
from rulebook.wording import counted, listed

OLD_BATTLE_WOUND = "old-battle-wound"
_CATACOMB_MAP, _FAKE_MAP = "catacomb-map", "fake-map"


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
    player: str = ""  # names a side that has no warband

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
    def rout_threshold(self) -> int | None:
        """DEF-7: a side with a warband tests for rout once a quarter of the models that took part are out of action."""
        return ceil(self.models / 4) if self.warbands else None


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

    @property
    def guided(self) -> Lineup | None:
        """SCN-1: who picks the scenario because of a map: its own of the catacombs, or an enemy's fake."""

        def holds(side: Lineup, boon: str) -> bool:
            return any(boon in force.boons for force in side.warbands)

        entitled = (
            side
            for side in self.sides
            if holds(side, _CATACOMB_MAP) or any(holds(enemy, _FAKE_MAP) for enemy in self.enemies(side))
        )
        return min(entitled, key=lambda side: side.rating, default=None)

    def enemies(self, side: Lineup) -> tuple[Lineup, ...]:
        return tuple(other for other in self.sides if other.number != side.number)

    def rating_gap(self, side: Lineup, force: Force | None = None) -> int:
        """The underdog bonus is measured against the strongest enemy. WAR-3: a lent hero's, from his own warband."""
        own = force.whole_rating if force and force.part == "lent-heroes" else side.rating
        return max([0, *(enemy.rating - own for enemy in self.enemies(side))])

    def title(self, key: str) -> str:
        """Rivals often give their warriors the same names, so a sentence says whose he is."""
        return f"{self.fighters[key].name} ({self.side_of[key].name})"


def side_name(player: str, warbands: Sequence[str]) -> str:
    return listed(warbands) or f"{player}’s garrison"


def old_wounds(roster: Roster) -> tuple[Warrior, ...]:
    """Those who roll before the battle to see whether they are fit for it."""
    return tuple(warrior for warrior in roster.active if warrior.has(OLD_BATTLE_WOUND) and not warrior.misses)


def wound_flares(roll: int) -> bool:
    return roll == 1


def muster_force(
    roster: Roster,
    prefix: str,
    rating: int,
    unit_names: Mapping[int, str],
    flared: Collection[int] = (),
    lent: Mapping[int, str] | None = None,
    spells: Collection[str] = (),
) -> Force:
    """`unit_names`, `flared` (old wounds that keep a hero out today) and `lent` (to where) go by warrior number."""
    lent = lent or {}

    def absence(warrior: Warrior) -> str:
        if warrior.number in lent:
            return f"lent to the defence of {lent[warrior.number]}"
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
            lent=warrior.number in lent,
            casts=any(trait.kind == "spell" and trait.key in spells for trait in warrior.traits),
        )
        for warrior in sorted(roster.active, key=lambda each: (not each.leader, order[each.kind], each.number))
    )
    return Force(roster.name, roster.list_key, rating, warriors, boons=tuple(sorted(roster.boons)))


def told_apart(forces: Sequence[Force]) -> tuple[Force, ...]:
    """One side's forces, with each fighter saying where he comes from, and no name used by two of them."""
    several_warbands = sum(force.part == "warband" for force in forces) > 1
    earlier, told = Counter[str](), []
    for force in forces:
        warriors = []
        for fighter in force.warriors:
            origin = {
                "warband": force.name if several_warbands else "",
                "lent-heroes": f"lent by {force.name}",
                "garrison": "hired defender" if fighter.kind == "hired-sword" else "defence unit",
            }[force.part]
            name = f"{fighter.name} ({earlier[fighter.name] + 1})" if earlier[fighter.name] else fighter.name
            warriors.append(replace(fighter, name=name, unit=", ".join(filter(None, [fighter.unit, origin]))))
        earlier.update({fighter.name for fighter in force.warriors})
        told.append(replace(force, warriors=tuple(warriors)))
    return tuple(told)


def roles(scenario: Scenario, muster: Muster) -> str:
    """SCN-2: who defends in this scenario, as a sentence; empty if the scenario has no defender."""
    if scenario.roles == "none":
        return ""
    if defender := next((side for side in muster.sides if side.defends), None):
        return f"Defending: {defender.name}, on home ground."
    if scenario.roles == "chosen":
        return f"The map names no defender, so the lowest rating ({muster.lowest_rated.name}) picks who defends."
    fewest = min(side.models for side in muster.sides)
    smallest = [side.name for side in muster.sides if side.models == fewest]
    if len(smallest) > 1:
        return f"{listed(smallest)} have as few models as each other, and roll off to see who defends."
    return f"Defending: {smallest[0]}, with the fewest models."
