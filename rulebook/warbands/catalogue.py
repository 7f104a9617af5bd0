"""Everything that a warband can be made of, checked so that no key points at nothing."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, Self, TypeVar

from pydantic import Field, model_validator

from rulebook.packs import Entry, read_pack
from rulebook.recruiting.figures import Figures, figures
from rulebook.refusal import Refusal
from rulebook.roster import Warrior
from rulebook.scenarios.arms import Arms, core_arms
from rulebook.simulator.magic import Effect, effects
from rulebook.warbands.bans import Banned
from rulebook.warbands.entries import (
    Equipment,
    HiredSword,
    Keyed,
    Material,
    Mutation,
    Named,
    Race,
    Skill,
    SkillList,
    SpecialRule,
    Spell,
    SpellList,
    Unit,
    WarbandList,
)
from rulebook.warbands.references import check_references

T = TypeVar("T")
N = TypeVar("N", bound=Named)
_BANNED_UNDER = {
    WarbandList: "lists",
    HiredSword: "hired_swords",
    Unit: "units",
    Equipment: "items",
    Material: "materials",
    Skill: "skills",
    Spell: "spells",
    Mutation: "mutations",
}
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
    # The figures that go with these keys. The simulator's caches rely on their being here.
    arms: Arms = Field(default_factory=core_arms)
    battle_magic: dict[str, Effect] = Field(default_factory=effects)
    recruiting: Figures = Field(default_factory=figures)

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

    def ban_on(self, entry: Named, list_key: str = "") -> str:
        """HOUSE-2: empty unless it is banned. A list's type of warrior needs that list's key."""
        section = _BANNED_UNDER[type(entry)]
        key = f"{list_key}/{entry.key}" if section == "units" else entry.key
        return f"A house rule bans {entry.name}." if key in getattr(self.banned, section) else ""

    def withheld(self, entry: Named, list_key: str = "") -> str:
        """Why no more of it can be had, by a warband of that list. Empty if it can."""
        if self.is_foreign(entry, list_key):
            return f"{entry.name} came with an imported roster, and is not on offer in this campaign."
        return self.ban_on(entry, list_key)

    def is_foreign(self, entry: Named, list_key: str = "") -> bool:
        """HOUSE-3: an imported list may have more of its own warriors and gear, where their price is known."""
        own = self.lists.get(list_key)
        if own and own.imported and type(entry) is Unit:
            return not entry.cost
        if own and own.imported and isinstance(entry, Equipment) and entry.imported and entry.price:
            return not any(entry.key in each.prices for each in own.equipment.values())
        return bool(getattr(entry, "imported", False))

    def on_offer(self, entries: Mapping[str, N], list_key: str = "") -> list[N]:
        return [entry for entry in entries.values() if not self.withheld(entry, list_key)]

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
        check_references(self)
        return self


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
