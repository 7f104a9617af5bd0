"""The sides of one battle together, and making a force out of a roster."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from rulebook.roster import Roster, Warrior
from rulebook.scenarios.forces import Fighter, Force, Gear, Lineup
from rulebook.scenarios.set_up import SetUp
from rulebook.wording import counted

OLD_BATTLE_WOUND = "old-battle-wound"
_CATACOMB_MAP, _FAKE_MAP = "catacomb-map", "fake-map"


@dataclass(frozen=True)
class Muster:
    """The sides that play: one that has conceded is left out."""

    sides: tuple[Lineup, ...]
    set_up: SetUp = field(default_factory=SetUp)  # the sides show what it has done to them already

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

    @property
    def defender(self) -> Lineup | None:
        """The scenario's, if it has one."""
        return next((side for side in self.sides if side.role == "defender"), None)

    @property
    def attackers(self) -> tuple[Lineup, ...]:
        return tuple(side for side in self.sides if side.role == "attacker")

    def enemies(self, side: Lineup) -> tuple[Lineup, ...]:
        return tuple(other for other in self.sides if other.number != side.number)

    def rating_gap(self, side: Lineup, force: Force | None = None) -> int:
        """The underdog bonus is measured against the strongest enemy. WAR-3: a lent hero's, from his own warband."""
        own = force.whole_rating if force and force.part == "lent-heroes" else side.rating
        return max([0, *(enemy.rating - own for enemy in self.enemies(side))])

    def title(self, key: str) -> str:
        """Rivals often give their warriors the same names, so a sentence says whose he is."""
        return f"{self.fighters[key].name} ({self.side_of[key].name})"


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
    qualities: Mapping[int, Collection[str]] | None = None,
) -> Force:
    """`unit_names`, `flared` (old wounds that keep a hero out), `lent` (to where) and `qualities` go by number."""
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
            profile=warrior.profile,
            gear=tuple(Gear(item.key, item.name, item.material, item.text) for item in warrior.items),
            qualities=tuple(sorted((qualities or {}).get(warrior.number, ()))),
            unit_key=warrior.unit,
            traits=warrior.traits,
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
