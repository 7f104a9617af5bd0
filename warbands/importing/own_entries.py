"""The house entries that a roster cannot do without, to be written into its file or taken out of one."""

from collections.abc import Iterator, Mapping
from typing import Any

from rulebook.house.shipped import CATALOGUE_SECTIONS
from rulebook.roster import Roster
from rulebook.warbands.catalogue import Catalogue

_SHARED = [section for section in CATALOGUE_SECTIONS if section != "lists"]
_PARENTS = {"skills": "skill_list", "spells": "spell_list"}
_ARMS = ("melee", "missile", "innate", "armour", "edges")
# Fields that name other lists and their warriors, which would drag those along.
_LEFT_BEHIND = {"terms", "only_for", "barred_lists", "only_units", "ready_made"}


def needed(roster: Roster, house: Mapping[str, Any], known: Catalogue) -> dict[str, Any]:
    """Those entries of `house` that `known` lacks and the roster leads to. Nothing in `known` is ever altered."""
    taken: dict[str, Any] = {}
    wanted = {key for item in roster.all_items() for key in (item.key, item.material)}
    for warrior in roster.warriors:
        wanted |= {warrior.unit, *warrior.skill_lists, *(trait.key for trait in warrior.traits)}
    if own := _of_its_list(roster, _part(_part(house, "lists"), roster.list_key), known):
        taken["lists"] = {roster.list_key: own}
        wanted |= set(_keys_in(own))
    spare = {
        (section, key): _travelling(entry) | ({"hired_by": [roster.list_key]} if section == "hired_swords" else {})
        for section in _SHARED
        for key, entry in _part(house, section).items()
        if key not in getattr(known, section) and isinstance(entry, Mapping)
    }

    def is_needed(section: str, key: str) -> bool:
        parent = _PARENTS.get(section)
        return key in wanted or bool(parent and str(spare[section, key].get(parent)) in taken.get(f"{parent}s", {}))

    while found := [place for place in spare if is_needed(*place)]:
        for section, key in found:
            entry = taken.setdefault(section, {})[key] = spare.pop((section, key))
            wanted |= set(_keys_in(entry))
    return taken | _figures(house, taken, known)


def _of_its_list(roster: Roster, written: Mapping[str, Any], known: Catalogue) -> dict[str, Any]:
    if roster.list_key not in known.lists:
        return _travelling(written)
    held, fielded = known.lists[roster.list_key], {warrior.unit for warrior in roster.warriors}
    units = {
        key: {name: value for name, value in unit.items() if name not in ("leader", "ratio")}
        for key, unit in _part(written, "units").items()
        if key in fielded and key not in held.units and isinstance(unit, Mapping)
    }
    used = {str(unit.get("equipment")) for unit in units.values()} - held.equipment.keys()
    equipment = {key: each for key, each in _part(written, "equipment").items() if key in used}
    return {name: part for name, part in (("units", units), ("equipment", equipment)) if part}


def _figures(house: Mapping[str, Any], taken: Mapping[str, Any], known: Catalogue) -> dict[str, Any]:
    """What the new entries do to the dice. These packs share one set of keys, so a key must be new to all."""
    new = {key for section in _SHARED for key in taken.get(section, ())}
    new -= {key for section in _SHARED for key in getattr(known, section)}
    new -= {*known.battle_magic, *(key for part in _ARMS for key in getattr(known.arms, part))}
    arms = {part: {k: v for k, v in _part(_part(house, "arms"), part).items() if k in new} for part in _ARMS}
    figures = {
        "arms": {part: entries for part, entries in arms.items() if entries},
        "battle_magic": {key: each for key, each in _part(house, "battle_magic").items() if key in new},
    }
    return {section: entries for section, entries in figures.items() if entries}


def _travelling(entry: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in entry.items() if name not in _LEFT_BEHIND}


def _part(whole: Mapping[str, Any], key: str) -> Mapping[str, Any]:
    part = whole.get(key)
    return part if isinstance(part, Mapping) else {}


def _keys_in(part: object) -> Iterator[str]:
    if isinstance(part, str):
        yield part
    elif isinstance(part, Mapping):
        yield from part
        yield from _keys_in([value for name, value in part.items() if name not in ("name", "text")])
    elif isinstance(part, list | tuple):
        for each in part:
            yield from _keys_in(each)
