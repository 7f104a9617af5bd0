"""A roster from one of our own files, by its keys. The file may add house entries, and can alter none."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rulebook.house.checking import check
from rulebook.house.written import Unsound, merged
from rulebook.recruiting.hiring import LEADER_FOR_HIRE
from rulebook.roster import Item, Roster, Warrior
from rulebook.ruleset import Ruleset
from rulebook.warbands.catalogue import Catalogue
from rulebook.warbands.names import LONGEST_NAME, spare_name
from rulebook.warbands.outfitting import new_item
from rulebook.wording import listed
from warbands.importing import own_file, own_shape
from warbands.importing.matching.desk import Desk
from warbands.importing.matching.gear import Armoury
from warbands.importing.matching.lines import with_additions
from warbands.importing.matching.lists import list_options
from warbands.importing.matching.names import tidy
from warbands.importing.matching.results import KEEP
from warbands.importing.matching.troops import Troops, role_of
from warbands.importing.matching.warriors import with_a_leader
from warbands.importing.own_entries import needed

_NAMED = ("hired_swords", "items", "materials", "skills", "spells", "mutations", "rules")


class Foreign(Exception):
    """The file's keys will not do in this campaign. The argument says why, unless the player chose so."""


def from_own(desk: Desk, data: Mapping[str, Any], name: str, written: Mapping[str, Any]) -> tuple[Roster, Ruleset]:
    file, catalogue = own_file.parsed(data), desk.catalogue
    own = catalogue.lists.get(file.list)
    if (not own or own.imported) and desk.decide("list", tidy(file.list_name), None, list_options(desk)).chosen != KEEP:
        raise Foreign
    armoury, troops = Armoury(desk), Troops(desk, own)
    roster = Roster(file.list, desk.name(name, tidy(file.list_name) or "Warband"), boons=_boons(desk, file))
    for entry in sorted((each for each in file.warriors if each.status == "active"), key=lambda each: each.number):
        warrior = _retyped(desk, troops, entry)
        items = tuple(_item(desk, armoury, item, file) for item in warrior.items)
        roster = roster.with_warrior(replace(warrior, name=_name(desk, roster, warrior.name), items=items))
    roster = replace(roster, stash=tuple(_item(desk, armoury, each.value, file) for each in file.stash))
    desk.additions = _as_imported(needed(roster, file.house_rules, catalogue), catalogue)
    try:
        if desk.additions:
            check(desk.rules.settings, merged(written, desk.additions))
    except Unsound as fault:
        raise Foreign(f"its house rules cannot be played here ({fault.message.rstrip('.')})") from None
    rules = with_additions(desk, written)
    _report(desk, rules.catalogue, file.list)
    roster = replace(roster, warriors=tuple(_fitted(desk, each, rules.catalogue, file) for each in roster.warriors))
    return with_a_leader(desk, roster, rules.catalogue.lists[file.list].units), rules


def _name(desk: Desk, roster: Roster, written: str) -> str:
    name = desk.name(written, "Warrior")
    if spare_name(roster, name) != name:
        name = spare_name(roster, name[: LONGEST_NAME - 4].strip())
        desk.guess(f"No two warriors may share a name, so another {tidy(written)} became {name}.")
    return name


def _boons(desk: Desk, file: own_shape.File) -> dict[str, Any]:
    known = {*desk.rules.tables.boons, LEADER_FOR_HIRE}
    if others := [boon.name for key, boon in file.boons.items() if key not in known]:
        desk.warn(f"This campaign has no such boon as {listed(others, 'or')}, so that is left out.")
    return {key: dict(boon) for key, boon in file.boons.items() if key in known}


def _retyped(desk: Desk, troops: Troops, entry: own_shape.Warrior) -> Warrior:
    """A type that is not the campaign's own can be matched, by its name or by hand."""
    if entry.unit in troops.units or entry.unit in troops.swords:
        return entry.value
    line = replace(own_file.line_of(entry), troop=tidy(entry.type) or "Warrior")
    unit = troops.of(line).unit
    return replace(entry.value, unit=unit.key, kind=role_of(desk, line, unit)) if unit else entry.value


def _item(desk: Desk, armoury: Armoury, item: Item, file: own_shape.File) -> Item:
    known = desk.catalogue.items.get(item.key)
    if item.worth is not None:
        desk.guess(f"{item.name} will sell for {item.worth} gc, as the file says.")
    if (known and not known.imported) or item.material or not (known or item.key in file.house_rules.get("items", {})):
        return item
    chosen = desk.decide("item", tidy(item.name), armoury.index.exactly(item.name), armoury.options).chosen
    if chosen == KEEP:
        return item
    made = new_item(Roster("", ""), desk.catalogue, chosen)
    return replace(item, key=made.key, name=made.name, changes=made.changes)


def _as_imported(entries: dict[str, Any], catalogue: Catalogue) -> dict[str, Any]:
    """So that nobody else is offered them. Those that have no such mark are banned, to the same end."""
    marked = [*entries.get("items", {}).values(), *entries.get("hired_swords", {}).values()]
    marked += [
        each for each in entries.get("skills", {}).values() if str(each.get("skill_list")) in catalogue.skill_lists
    ]
    for key, each in entries.get("lists", {}).items():
        marked += each["units"].values() if key in catalogue.lists else [each]
    for entry in marked:
        entry["imported"] = True
    bans = {
        part: [*getattr(catalogue.banned, part), *entries[part]]
        for part in ("materials", "mutations")
        if part in entries
    }
    return entries | ({"banned": bans} if bans else {})


def _report(desk: Desk, catalogue: Catalogue, list_key: str) -> None:
    names = [getattr(catalogue, part)[key].name for part in _NAMED for key in desk.additions.get(part, ())]
    if own := desk.additions.get("lists", {}).get(list_key):
        held = catalogue.lists[list_key]
        names[:0] = [held.units[key].name for key in own["units"]] if list_key in desk.catalogue.lists else [held.name]
    if names:
        desk.warn(f"The file brings its own house rules, for this warband only: {listed(names)}.", "HOUSE-3")


def _fitted(desk: Desk, warrior: Warrior, catalogue: Catalogue, file: own_shape.File) -> Warrior:
    if file.list not in catalogue.lists:
        raise Foreign(f"this campaign has no list called {tidy(file.list_name)}")
    unit = catalogue.lists[file.list].units.get(warrior.unit) or catalogue.hired_swords.get(warrior.unit)
    promoted = unit is not None and (unit.kind, warrior.kind) == ("henchman", "hero")
    if not unit or not (promoted or unit.kind == warrior.kind) or (warrior.kind != "henchman" and warrior.models > 1):
        raise Foreign(f"{warrior.name} fits no type of warrior here")
    if not unit.imported and (other := [f"{k} {n}" for k, n in warrior.base.items() if n != unit.profile[k]]):
        desk.warn(f"{warrior.name} was hired with {listed(other)}, unlike any {unit.name} here.")
    if lost := [key for key in warrior.skill_lists if key not in catalogue.skill_lists]:
        desk.warn(f"{warrior.name}: this campaign has no skill list “{listed(lost, 'or')}”, so that is left out.")
    return replace(warrior, skill_lists=tuple(key for key in warrior.skill_lists if key not in lost))
