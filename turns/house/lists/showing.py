"""A warband list as its page shows it."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rulebook.house.written import Written
from rulebook.warbands.catalogue import Catalogue, core_catalogue
from rulebook.warbands.entries import EquipmentList, Named, Race, Skill, SkillList, SpecialRule, Unit, WarbandList
from rulebook.wording import listed
from turns.house.lists.editing import is_shipped
from turns.house.lists.fields import CATEGORIES
from warbands.cards import Stat, stats


class Type(NamedTuple):
    unit: Unit
    stats: list[Stat]
    facts: list[tuple[str, str]]
    tags: list[str]


class Shelf(NamedTuple):
    equipment: EquipmentList
    prices: list[tuple[str, int]]
    users: list[str]
    metals: list[str]
    tags: list[str]


@dataclass
class ListPage:
    entry: WarbandList
    catalogue: Catalogue
    written: Written

    @property
    def shipped(self) -> bool:
        return is_shipped(self.entry.key)

    @property
    def changed(self) -> bool:
        return self.shipped and bool(self.written.get("lists", {}).get(self.entry.key))

    @property
    def banned(self) -> bool:
        return self.entry.key in self.catalogue.banned.lists

    @property
    def tags(self) -> tuple[str, ...]:
        origin = (
            "Imported" if self.entry.imported else "Changed" if self.changed else "" if self.shipped else "House list"
        )
        return tuple(filter(None, [origin, "Banned" if self.banned else ""]))

    @property
    def like(self) -> WarbandList | None:
        return self.catalogue.lists.get(self.entry.like)

    @property
    def barred(self) -> tuple[str, ...]:
        return tuple(self.catalogue.items[key].noun for key in self.entry.barred_items)

    @cached_property
    def types(self) -> tuple[Type, ...]:
        units = sorted(self.entry.units.values(), key=lambda unit: (not unit.leader, unit.kind != "hero"))
        return tuple(
            Type(unit, stats(unit, unit.profile, unit.profile), self._facts(unit), self._tags("units", unit))
            for unit in units
        )

    @property
    def shelves(self) -> tuple[Shelf, ...]:
        return tuple(map(self._shelf, self.entry.equipment.values()))

    @property
    def rules(self) -> tuple[SpecialRule, ...]:
        held = (key for unit in self.entry.units.values() for key in unit.rules)
        return tuple(self.catalogue.rules[key] for key in dict.fromkeys([*self.entry.rules, *held]))

    @property
    def races(self) -> tuple[tuple[Race, tuple[Stat, ...]], ...]:
        keys = dict.fromkeys(unit.race for unit in self.entry.units.values() if unit.race)
        plain = self.entry.leader.model_copy(update={"random_movement": None})
        races = (self.catalogue.races[key] for key in keys)
        return tuple((race, tuple(stats(plain, race.maxima, race.maxima))) for race in races)

    @property
    def skill_lists(self) -> tuple[tuple[SkillList, tuple[Skill, ...]], ...]:
        lists = (self.catalogue.skill_lists[key] for key in self.entry.skill_lists)
        return tuple((each, self.catalogue.skills_of(each.key)) for each in lists if each.special)

    @property
    def spare(self) -> dict[str, tuple[Named, ...]]:
        """By section, the organiser's own entries that nothing uses, which would otherwise be on no page."""
        return {
            section: tuple(
                entry
                for key, entry in getattr(self.catalogue, section).items()
                if key not in getattr(core_catalogue(), section) and not users_of(self.catalogue, section, key)
            )
            for section in ("races", "rules", "skill_lists")
        }

    def _shelf(self, equipment: EquipmentList) -> Shelf:
        order = [category for category, _ in CATEGORIES]
        items = sorted((self.catalogue.items[key] for key in equipment.prices), key=lambda i: order.index(i.category))
        notes = dict.fromkeys(equipment.heroes_only, " (heroes)") | dict.fromkeys(
            self.catalogue.banned.items, " (banned)"
        )
        return Shelf(
            equipment,
            [(item.name + notes.get(item.key, ""), equipment.prices[item.key]) for item in items],
            [unit.name for unit in self.entry.units.values() if unit.equipment == equipment.key],
            [
                f"{self.catalogue.materials[key].name} at {by} times the price"
                for key, by in equipment.materials.items()
            ],
            self._tags("equipment", equipment),
        )

    def _tags(self, section: str, entry: Named) -> list[str]:
        tags = []
        if getattr(entry, "imported", False):
            tags.append("Imported")
        elif self.shipped and entry.key in self.written.get("lists", {}).get(self.entry.key, {}).get(section, {}):
            tags.append("Changed" if entry.key in getattr(core_catalogue().lists[self.entry.key], section) else "Added")
        if section == "units" and f"{self.entry.key}/{entry.key}" in self.catalogue.banned.units:
            tags.append("Banned")
        return tags

    def _facts(self, unit: Unit) -> list[tuple[str, str]]:
        catalogue, ratio = self.catalogue, unit.ratio
        experience = f"starts with {unit.experience}" if unit.experience else ""
        facts = {
            "Limit": f"{ratio.each} for each {ratio.noun}" if ratio else "",
            "Upkeep": f"{unit.upkeep} gc" if unit.upkeep else "",
            "Experience": experience if unit.gains_experience else "gains none",
            "Equipment": self.entry.equipment[unit.equipment].name if unit.equipment else "none",
            "Never uses": listed((name.lower() for key, name in CATEGORIES if key in unit.barred), "or"),
            "Skills": ", ".join(catalogue.skill_lists[key].name for key in unit.skill_lists),
            "Magic": catalogue.spell_lists[unit.spell_list].name if unit.spell_list else "",
            "Mutations": unit.mutations or "",
            "Rules": ", ".join(catalogue.rules[key].name for key in unit.rules),
        }
        return [(label, words) for label, words in facts.items() if words]


def users_of(catalogue: Catalogue, section: str, key: str) -> list[str]:
    """The names of whatever has this race, special rule or skill list."""
    units = [*(unit for each in catalogue.lists.values() for unit in each.units.values())]
    units += catalogue.hired_swords.values()
    users: list[Named]
    if section == "races":
        users = [unit for unit in units if unit.race == key]
    elif section == "skill_lists":
        users = [unit for unit in units if key in unit.skill_lists]
    else:
        users = [unit for unit in units if key in unit.rules]
        users += [each for each in catalogue.lists.values() if key in each.rules]
        users += [item for item in catalogue.items.values() if key in item.grants]
    return list(dict.fromkeys(user.name for user in users))
