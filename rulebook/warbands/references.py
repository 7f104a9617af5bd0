"""No key in a catalogue may point at nothing."""

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING

from rapidfuzz import fuzz, process

from rulebook.roster import CHARACTERISTICS
from rulebook.warbands.entries import Unit, WarbandList

if TYPE_CHECKING:
    from rulebook.warbands.catalogue import Catalogue


class Misfit(ValueError):
    """An entry that does not fit the rest. `path` leads to the field, which pydantic cannot tell."""

    def __init__(self, message: str, *path: str) -> None:
        super().__init__(message)
        self.path = path


def known(keys: Iterable[str], among: Collection[str], *path: str) -> None:
    if unknown := sorted({key for key in keys if key not in among}):
        owner = path[-2] if len(path) > 1 else "it"
        cause = f"{owner} names {', '.join(key or '“”' for key in unknown)}, which the rules do not define"
        near = process.extractOne(unknown[0][:60].lower(), sorted(among), scorer=fuzz.ratio, score_cutoff=70)
        raise Misfit(f"{cause} (did you mean “{near[0]}”?)" if near else cause, *path)


def given(*keys: str) -> list[str]:
    """For fields that may be left empty."""
    return [key for key in keys if key]


def check_references(catalogue: "Catalogue") -> None:
    for warband_list in catalogue.lists.values():
        _check_list(catalogue, warband_list)
    for key, sword in catalogue.hired_swords.items():
        _check_unit(catalogue, sword, "hired_swords", key)
        known(sword.hired_by, catalogue.lists, "hired_swords", key, "hired_by")
        known(sword.upkeep_alongside, catalogue.races, "hired_swords", key, "upkeep_alongside")
        known((item for kit in sword.gear for item in kit), catalogue.items, "hired_swords", key, "gear")
    units = {key for each in catalogue.lists.values() for key in each.units} | set(catalogue.hired_swords)
    buyers, qualities = {*catalogue.lists, *units, *catalogue.races}, {*catalogue.skills, *catalogue.rules}
    for key, item in catalogue.items.items():
        known(given(item.counts_as), catalogue.items, "items", key, "counts_as")
        known(given(item.needs), catalogue.items, "items", key, "needs")
        known(item.grants, qualities, "items", key, "grants")
        known(item.changes, CHARACTERISTICS, "items", key, "changes")
        known(item.only_for, buyers, "items", key, "only_for")
        known(item.barred_races, catalogue.races, "items", key, "barred_races")
    for key, skill in catalogue.skills.items():
        known([skill.skill_list], catalogue.skill_lists, "skills", key, "skill_list")
        known(skill.barred_lists, catalogue.lists, "skills", key, "barred_lists")
        known(skill.only_units, units, "skills", key, "only_units")
    for key, mutation in catalogue.mutations.items():
        known(mutation.changes, CHARACTERISTICS, "mutations", key, "changes")
    for key, spell in catalogue.spells.items():
        known([spell.spell_list], catalogue.spell_lists, "spells", key, "spell_list")
    for key in catalogue.spell_lists:
        if [spell.roll for spell in catalogue.spells_of(key)] != [1, 2, 3, 4, 5, 6]:
            raise Misfit(f"{key} needs one spell for each face of a D6", "spell_lists", key)


def _check_list(catalogue: "Catalogue", warband_list: WarbandList) -> None:
    at, units = ("lists", warband_list.key), warband_list.units
    if sum(unit.leader for unit in units.values()) != 1:
        raise Misfit(f"{warband_list.key} needs exactly one leader", *at, "units")
    known(warband_list.rules, catalogue.rules, *at, "rules")
    known(warband_list.barred_items, catalogue.items, *at, "barred_items")
    for key, unit in units.items():
        _check_unit(catalogue, unit, *at, "units", key)
        known(given(unit.equipment), warband_list.equipment, *at, "units", key, "equipment")
        known(unit.ratio.of if unit.ratio else (), units, *at, "units", key, "ratio")
    for key, equipment in warband_list.equipment.items():
        known(equipment.prices, catalogue.items, *at, "equipment", key, "prices")
        known(equipment.heroes_only, catalogue.items, *at, "equipment", key, "heroes_only")
        known(equipment.materials, catalogue.materials, *at, "equipment", key, "materials")


def _check_unit(catalogue: "Catalogue", unit: Unit, *at: str) -> None:
    known(given(unit.race), catalogue.races, *at, "race")
    known(unit.rules, catalogue.rules, *at, "rules")
    known([unit.leader_rule], catalogue.rules, *at, "leader_rule")
    known(unit.skill_lists, catalogue.skill_lists, *at, "skill_lists")
    known(given(unit.spell_list), catalogue.spell_lists, *at, "spell_list")
    known(unit.item_limits, catalogue.items, *at, "item_limits")
    if unit.gains_experience and unit.maxima is None:
        raise Misfit(f"{unit.key} gains experience, so it needs a race", *at, "race")
