"""TRADE-4: who may use what, once a warband is in the field."""

from dataclasses import replace

from rulebook.roster import Item, Roster, Warrior
from rulebook.ruleset import Ruleset
from rulebook.trading.wares import barred_problem, meant_for
from rulebook.warbands.catalogue import Catalogue
from rulebook.warbands.outfitting import carrying_problem, is_listed, needs_problem, off_list_problem

SHADOWLORDS_GIFTS = ("chaos-armour", "daemon-weapon")
_TRAINING = {"melee": "weapons-training", "missile": "weapons-expert", "shield": "tail-fighting"}
_WEAPONS = ("melee", "missile")


def use_problem(roster: Roster, rules: Ruleset, warrior: Warrior, item: Item) -> str:
    """Why he cannot add this piece to what he carries. Empty if he can."""
    catalogue = rules.catalogue
    equipment = catalogue.items.get(item.key)
    if equipment is None:
        return "" if warrior.kind == "hero" else f"{item.name} is for heroes only."
    return (
        barred_problem(roster, rules, equipment)
        or _list_problem(roster.list_key, catalogue, warrior, item)
        or _body_problem(roster.list_key, catalogue, warrior, item)
        or needs_problem(warrior, item, catalogue)
        or carrying_problem((*warrior.items, item), catalogue.unit(roster.list_key, warrior.unit), catalogue)
    )


def gets_free(roster: Roster, catalogue: Catalogue, warrior: Warrior, item: Item) -> bool:
    """BAND-2: one who has lost his free dagger may have another."""
    first = catalogue.items[item.key].first_free and not any(each.free for each in warrior.items)
    return first and not item.material and is_listed(warrior, item.key, roster.list_key, catalogue)


def _list_problem(list_key: str, catalogue: Catalogue, warrior: Warrior, item: Item) -> str:
    equipment, unit = catalogue.items[item.key], catalogue.unit(list_key, warrior.unit)
    # HOUSE-3: nothing is known of who may use an imported item.
    if equipment.imported or is_listed(warrior, item.key, list_key, catalogue):
        return ""
    off_list = off_list_problem(warrior, item, list_key, catalogue)
    if not unit.equipment and unit.kind != "hero":
        return off_list
    # Barding is worn by the horse, so no list or ban of its rider's applies.
    if equipment.category == "miscellaneous" or (equipment.category == "armour" and equipment.needs):
        return _sundry_problem(list_key, catalogue, warrior, item)
    if warrior.kind != "hero" or not unit.equipment or equipment.category in unit.barred:
        return off_list
    as_leader = replace(warrior, unit=catalogue.warband_list(list_key).leader.key)
    inherited = warrior.leader and is_listed(as_leader, item.key, list_key, catalogue)
    on_no_list = equipment.found_only and not equipment.counts_as
    training = _TRAINING.get(equipment.slot or equipment.category, "")
    if inherited or on_no_list or training in catalogue.qualities(list_key, warrior):
        return ""
    return f"{off_list} It takes {catalogue.skills[training].name}." if equipment.category in _WEAPONS else off_list


def _sundry_problem(list_key: str, catalogue: Catalogue, warrior: Warrior, item: Item) -> str:
    equipment, unit = catalogue.items[item.key], catalogue.unit(list_key, warrior.unit)
    if warrior.kind != "hero":
        return f"{item.name} is for heroes only."
    if unit.race in equipment.barred_races:
        return f"{unit.called(2)} cannot use {equipment.noun}."
    if equipment.only_for and {*catalogue.kin(list_key), unit.key, unit.race}.isdisjoint(equipment.only_for):
        return f"{item.name} is only for {meant_for(equipment, catalogue)}."
    return ""


def _body_problem(list_key: str, catalogue: Catalogue, warrior: Warrior, item: Item) -> str:
    equipment, qualities = catalogue.items[item.key], catalogue.qualities(list_key, warrior)
    if "shadowlords-own" in qualities and equipment.category != "miscellaneous" and item.key not in SHADOWLORDS_GIFTS:
        return f"{warrior.name} is the Shadowlord's own, and uses only Chaos armour and Daemon weapons."
    if "one-armed" not in qualities or "extra-arm" in qualities or item.free:
        return ""
    two_handed = catalogue.items[equipment.counts_as or item.key].two_handed or equipment.two_handed
    armed = any(
        not each.free and each.key in catalogue.items and catalogue.items[each.key].category in _WEAPONS
        for each in warrior.items
    )
    needs_a_hand = equipment.slot in ("shield", "buckler") or (armed and equipment.category in _WEAPONS)
    if two_handed or equipment.pair or needs_a_hand:
        return f"{warrior.name} has one arm, and can use a single one-handed weapon."
    return ""
