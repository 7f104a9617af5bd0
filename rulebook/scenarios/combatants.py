"""PACK-2: each fighter as the dice see him: the blows and shots that he can make, and how hard he is to hurt."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

from rulebook.scenarios import charts
from rulebook.scenarios.arms import Edge, Missile, Weapon
from rulebook.scenarios.forces import Fighter, Gear, Lineup
from rulebook.warbands.catalogue import Catalogue
from rulebook.warbands.entries import Equipment

T = TypeVar("T")
_WEAPONSMITH, _SHIELD = "expert-weaponsmith", "shield"
_OCCASIONS = {"first-round": "first round", "mounted-charge": "mounted charge"}


@dataclass(frozen=True)
class Attack:
    name: str
    weapon: Weapon
    strength: int
    save: int | None  # the whole modifier; None allows no save
    in_melee: bool
    gear: Gear  # its key is empty for bare hands
    occasional: bool = False  # it has the bonus that its weapon gives only at times


@dataclass(frozen=True)
class Combatant:
    fighter: Fighter
    catalogue: Catalogue
    tuned: bool = False  # an Expert Weaponsmith has seen to his weapons
    is_target: bool = True  # a mount strikes, but is not struck

    @cached_property
    def keys(self) -> set[str]:
        return {self.fighter.unit_key, *self.fighter.qualities, *(gear.key for gear in self.fighter.gear)}

    @cached_property
    def edge(self) -> Edge:
        useless = {item.key for item in self.items if item.needs and item.needs not in self.keys}
        return self.catalogue.arms.edge(self.keys - useless)

    @property
    def unholy(self) -> bool:
        return not self.keys.isdisjoint(self.catalogue.arms.unholy)

    @property
    def save(self) -> int:
        worn = (self.catalogue.arms.armour.get(gear.key, charts.NEVER) for gear in self.fighter.gear)
        return min(worn, default=charts.NEVER) - self.edge.own_save

    @property
    def save_with_both_hands_full(self) -> int | None:
        """None unless he has both a shield and a melee weapon that leaves no hand for it."""
        if _SHIELD in self.keys and any(item.two_handed and item.category == "melee" for item in self.items):
            return self.save + self.catalogue.arms.edges[_SHIELD].own_save
        return None

    @cached_property
    def attacks(self) -> list[Attack]:
        arms = self.catalogue.arms
        held = list(self._carried(arms.melee))
        if not held or "art-of-silent-death" in self.keys:
            held.append((self.bare_hands.gear, self.bare_hands.weapon))
        held += [(Gear(key, weapon.name), weapon) for key, weapon in arms.innate.items() if key in self.keys]
        attacks = [attack for gear, weapon in held for attack in self._blows(gear, weapon)]
        for gear, missile in self._carried(arms.missile):
            shot = self._attack(gear, missile, missile.strength or self.fighter.profile["S"], in_melee=False)
            attacks.append(shot)
            if "melee" in missile.rules:
                attacks.append(replace(shot, in_melee=True))
        return attacks

    @cached_property
    def bare_hands(self) -> Attack:
        arms = self.catalogue.arms
        bare = arms.melee["fist" if self.keys.isdisjoint(arms.fight_unarmed) else "natural"]
        return next(self._blows(Gear("", bare.name), bare))

    def reach(self, missile: Missile) -> int:
        """A blunderbuss has a line, not a range."""
        if "line" in missile.rules:
            return missile.range
        return missile.range + self.edge.range + (missile.tuned if self.tuned else 0)

    def _blows(self, gear: Gear, weapon: Weapon) -> Iterator[Attack]:
        """A weapon whose bonus comes and goes makes two."""
        own = self.fighter.profile["S"] + self.edge.melee_strength
        strongest = self._attack(gear, weapon, weapon.strength or max(1, own + weapon.bonus), in_melee=True)
        if weapon.bonus_when == "always":
            yield strongest
            return
        if weapon.bonus_when == "first-round" or self._rides(gear):
            yield replace(strongest, name=f"{gear.name}, {_OCCASIONS[weapon.bonus_when]}", occasional=True)
        yield self._attack(gear, weapon, own, in_melee=True)

    def _rides(self, gear: Gear) -> bool:
        item = self.catalogue.items.get(gear.key)
        mounts = [each.key for each in self.items if each.slot == "mount"]
        return item.needs in mounts if item and item.needs else bool(mounts)

    def _attack(self, gear: Gear, weapon: Weapon, strength: int, *, in_melee: bool) -> Attack:
        further = self.edge.enemy_save + self.catalogue.arms.edge([gear.material]).enemy_save
        save = None if weapon.no_save else charts.save_modifier(strength) + weapon.save + further
        return Attack(gear.name, weapon, strength, save, in_melee, gear)

    @cached_property
    def items(self) -> list[Equipment]:
        return [item for gear in self.fighter.gear if (item := self.catalogue.items.get(gear.key))]

    def _carried(self, figures: Mapping[str, T]) -> Iterator[tuple[Gear, T]]:
        for gear in dict.fromkeys(self.fighter.gear):
            item = self.catalogue.items.get(gear.key)
            if found := figures.get(gear.key) or figures.get(item.counts_as if item else ""):
                yield gear, found


def combatants(side: Lineup, catalogue: Catalogue) -> list[Combatant]:
    """Its fighters, each followed by any of his animals that can fight."""
    tuned = {
        fighter.key
        for force in side.forces
        if any(_WEAPONSMITH in each.qualities for each in force.fighters)
        for fighter in force.fighters
        if fighter.kind != "hired-sword"
    }
    found = []
    for fighter in side.fighters:
        found.append(Combatant(fighter, catalogue, tuned=fighter.key in tuned))
        found += animals_of(fighter, catalogue)
    return found


def animals_of(fighter: Fighter, catalogue: Catalogue) -> Iterator[Combatant]:
    """One of each kind that he has and that can fight."""
    for item in filter(None, map(catalogue.items.get, dict.fromkeys(gear.key for gear in fighter.gear))):
        if item.profile and item.profile["A"]:
            name = f"{fighter.name}’s {item.noun}"
            beast = Fighter(f"{fighter.key}/{item.key}", 0, name, "henchman", profile=item.profile, unit_key=item.key)
            yield Combatant(beast, catalogue, is_target=item.slot != "mount")
