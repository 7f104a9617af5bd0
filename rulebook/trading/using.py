"""TRADE-4: who may use what, once a warband is in the field."""

from dataclasses import replace

from rulebook.roster import Item, Roster, Warrior
from rulebook.ruleset import Ruleset
from rulebook.trading.wares import barred_problem, meant_for
from rulebook.warbands.catalogue import Catalogue
from rulebook.warbands.entries import Equipment
from rulebook.warbands.outfitting import carrying_problem, list_prices, off_list_problem

SHADOWLORDS_GIFTS = ("chaos-armour", "daemon-weapon")
_TRAINING = {"melee": "weapons-training", "missile": "weapons-expert"}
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
        or _needs_problem(catalogue, warrior, equipment)
        or carrying_problem((*warrior.items, item), catalogue.unit(roster.list_key, warrior.unit), catalogue)
    )


def gets_free(roster: Roster, catalogue: Catalogue, warrior: Warrior, item: Item) -> bool:
    """BAND-2: one who has lost his free dagger may have another."""
    first = catalogue.items[item.key].first_free and not any(each.free for each in warrior.items)
    return first and not item.material and (item.key, "") in list_prices(warrior, roster.list_key, catalogue)


def _list_problem(list_key: str, catalogue: Catalogue, warrior: Warrior, item: Item) -> str:
    equipment, unit = catalogue.items[item.key], catalogue.unit(list_key, warrior.unit)
    family = equipment.counts_as or equipment.key
    if family in _families_listed(list_key, catalogue, warrior):
        return ""
    off_list = off_list_problem(warrior, item, list_key, catalogue)
    if warrior.kind != "hero":
        return f"{item.name} is for heroes only." if equipment.category == "miscellaneous" else off_list
    # A horse's armour is no more its rider's armour than the horse is.
    if equipment.category == "miscellaneous" or (equipment.category == "armour" and equipment.needs):
        if not unit.equipment and unit.kind != "hero":
            return off_list
        if unit.race in equipment.barred_races:
            return f"{unit.called(2)} cannot use {equipment.noun}."
        if equipment.only_for and {list_key, unit.key, unit.race}.isdisjoint(equipment.only_for):
            return f"{item.name} is only for {meant_for(equipment, catalogue)}."
        return ""
    if not unit.equipment or equipment.category in unit.barred:
        return off_list
    training = _TRAINING.get(equipment.category, "")
    one_of_a_kind = equipment.unique or (equipment.found_only and not equipment.counts_as)
    if one_of_a_kind or training in catalogue.qualities(list_key, warrior):
        return ""
    return f"{off_list} It takes {catalogue.skills[training].name}." if training else off_list


def _families_listed(list_key: str, catalogue: Catalogue, warrior: Warrior) -> set[str]:
    """POST-3: a leader's heir adds the leader's list to his own, but keeps his type's bans."""
    unit = catalogue.unit(list_key, warrior.unit)
    listed = set(list_prices(warrior, list_key, catalogue))
    if warrior.leader and unit.equipment:
        as_leader = replace(warrior, unit=catalogue.warband_list(list_key).leader.key)
        listed |= set(list_prices(as_leader, list_key, catalogue))
    return {each.counts_as or key for key, _ in listed if (each := catalogue.items[key]).category not in unit.barred}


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


def _needs_problem(catalogue: Catalogue, warrior: Warrior, equipment: Equipment) -> str:
    if equipment.needs and all(each.key != equipment.needs for each in warrior.items):
        return f"{equipment.name} cannot be used without {catalogue.items[equipment.needs].noun}."
    return ""
