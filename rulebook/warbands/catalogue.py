"""Everything that a warband can be made of, checked so that no key points at nothing."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, Self, TypeVar

from pydantic import model_validator

from rulebook.packs import Entry, read_pack
from rulebook.refusal import Refusal
from rulebook.roster import CHARACTERISTICS, Warrior
from rulebook.warbands.bans import Banned
from rulebook.warbands.entries import (
    Equipment,
    HiredSword,
    Keyed,
    Material,
    Mutation,
    Race,
    Skill,
    SkillList,
    SpecialRule,
    Spell,
    SpellList,
    Unit,
    WarbandList,
)

T = TypeVar("T")
_SHARED_PACKS = ("races", "special-rules", "equipment", "skills", "magic", "mutations", "hired-swords")
_ITEM_PACKS = ("finds", "shadowlords-gifts", "wheel-of-time")
_LIST_PACKS = ("mercenaries", "possessed", "witch-hunters", "sisters-of-sigmar", "undead", "skaven", "orcs", "dwarfs")


class Catalogue(Entry):
    lists: Keyed[WarbandList]
    hired_swords: Keyed[HiredSword]
    races: Keyed[Race]
    rules: Keyed[SpecialRule]
    items: Keyed[Equipment]
    materials: Keyed[Material]
    skill_lists: Keyed[SkillList]
    skills: Keyed[Skill]
    spell_lists: Keyed[SpellList]
    spells: Keyed[Spell]
    mutations: Keyed[Mutation]
    banned: Banned = Banned()

    def warband_list(self, key: str) -> WarbandList:
        if key not in self.lists:
            raise Refusal("This campaign has no such warband list. Pick one of those shown.")
        return self.lists[key]

    def unit(self, list_key: str, key: str) -> Unit:
        """A type of warrior from that list, or a hired sword."""
        warband_list = self.warband_list(list_key)
        unit = warband_list.units.get(key) or self.hired_swords.get(key)
        if unit is None:
            raise Refusal(f"The {warband_list.name} list has no such warrior.")
        return unit

    def kin(self, list_key: str) -> tuple[str, ...]:
        """The keys by which a rule may name this list: its own, then that of the list that it is like."""
        like = self.lists[list_key].like if list_key in self.lists else ""
        return (list_key, like) if like else (list_key,)

    def is_among(self, list_key: str, named: Iterable[str]) -> bool:
        return not set(self.kin(list_key)).isdisjoint(named)

    def for_list(self, list_key: str, by_list: Mapping[str, T]) -> T | None:
        return next((by_list[key] for key in self.kin(list_key) if key in by_list), None)

    def qualities(self, list_key: str, warrior: Warrior) -> set[str]:
        """The keys of his special rules and traits, of what he carries, and of all that it grants."""
        carried = {item.key for item in warrior.items}
        granted = (key for item in carried & self.items.keys() for key in self.items[item].grants)
        return {*self.unit(list_key, warrior.unit).rules, *(trait.key for trait in warrior.traits), *carried, *granted}

    def skills_of(self, skill_list: str) -> tuple[Skill, ...]:
        return tuple(skill for skill in self.skills.values() if skill.skill_list == skill_list)

    def spells_of(self, spell_list: str) -> tuple[Spell, ...]:
        """In the order of the D6 that picks them."""
        spells = (spell for spell in self.spells.values() if spell.spell_list == spell_list)
        return tuple(sorted(spells, key=lambda spell: spell.roll))

    @model_validator(mode="before")
    @classmethod
    def _give_units_their_maxima(cls, raw: Any) -> Any:
        def filled(units: Mapping[str, Any]) -> dict[str, Any]:
            return {key: {"maxima": maxima.get(unit.get("race")), **unit} for key, unit in units.items()}

        maxima = {key: race.get("maxima") for key, race in raw.get("races", {}).items()}
        lists = {key: {**each, "units": filled(each.get("units", {}))} for key, each in raw.get("lists", {}).items()}
        return {**raw, "lists": lists, "hired_swords": filled(raw.get("hired_swords", {}))}

    @model_validator(mode="after")
    def _check_keys(self) -> Self:
        for warband_list in self.lists.values():
            self._check_list(warband_list)
        for sword in self.hired_swords.values():
            self._check_unit(sword)
            _known(sword.key, sword.hired_by, self.lists)
            _known(sword.key, sword.upkeep_alongside, self.races)
            _known(sword.key, (key for kit in sword.gear for key in kit), self.items)
        for item in self.items.values():
            _known(item.key, [item.counts_as, item.needs], self.items)
            _known(item.key, item.grants, [*self.skills, *self.rules])
            _known(item.key, item.changes, CHARACTERISTICS)
        for skill in self.skills.values():
            _known(skill.key, [skill.skill_list], self.skill_lists)
            _known(skill.key, skill.barred_lists, self.lists)
            _known(skill.key, skill.only_units, [key for each in self.lists.values() for key in each.units])
        for mutation in self.mutations.values():
            _known(mutation.key, mutation.changes, CHARACTERISTICS)
        for spell in self.spells.values():
            _known(spell.key, [spell.spell_list], self.spell_lists)
        for key in self.spell_lists:
            if [spell.roll for spell in self.spells_of(key)] != [1, 2, 3, 4, 5, 6]:
                raise ValueError(f"{key} needs one spell for each face of a D6")
        return self

    def _check_list(self, warband_list: WarbandList) -> None:
        key, units = warband_list.key, warband_list.units
        if sum(unit.leader for unit in units.values()) != 1:
            raise ValueError(f"{key} needs exactly one leader")
        _known(key, warband_list.rules, self.rules)
        _known(key, warband_list.barred_items, self.items)
        for unit in units.values():
            self._check_unit(unit)
            _known(unit.key, [unit.equipment], warband_list.equipment)
            _known(unit.key, unit.ratio.of if unit.ratio else (), units)
        for equipment in warband_list.equipment.values():
            _known(key, equipment.prices, self.items)
            _known(key, equipment.heroes_only, equipment.prices)
            _known(key, equipment.materials, self.materials)
        for recruit in warband_list.ready_made:
            _known(key, [recruit.unit], units)
            _known(key, recruit.items, self.items)
            _known(key, recruit.mutations, self.mutations)

    def _check_unit(self, unit: Unit) -> None:
        _known(unit.key, [unit.race], self.races)
        _known(unit.key, [*unit.rules, unit.leader_rule], self.rules)
        _known(unit.key, unit.skill_lists, self.skill_lists)
        _known(unit.key, [unit.spell_list], self.spell_lists)
        _known(unit.key, unit.item_limits, self.items)
        if unit.gains_experience and unit.maxima is None:
            raise ValueError(f"{unit.key} gains experience, so it needs a race")


def _known(owner: str, keys: Iterable[str], among: Iterable[str]) -> None:
    if unknown := set(keys) - set(among) - {""}:
        raise ValueError(f"{owner} names {', '.join(sorted(unknown))}, which the packs do not define")


def read_catalogue() -> dict[str, Any]:
    """The core packs as plain data, for a campaign to lay its house rules over."""
    raw: dict[str, Any] = {"lists": {}}
    for name in _SHARED_PACKS:
        raw |= read_pack(f"warbands/{name}")
    for name in _ITEM_PACKS:
        raw["items"] |= read_pack(f"warbands/{name}")
    for part, entries in read_pack("warbands/mayhem").items():
        raw[part] |= entries
    for name in _LIST_PACKS:
        raw["lists"] |= read_pack(f"warbands/{name}")
    return raw


@cache
def core_catalogue() -> Catalogue:
    return Catalogue.model_validate(read_catalogue())
