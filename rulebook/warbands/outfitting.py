"""BAND-2: equipping a new warband: from each warrior's own list, at that list's prices, with no rolls for rarity."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace

from rulebook.refusal import Refusal
from rulebook.roster import Change, Item, Roster, Warrior
from rulebook.warbands.catalogue import Catalogue
from rulebook.warbands.entries import Equipment, Unit

_MELEE_WEAPONS = 2
_MISSILE_WEAPONS = 2
_BARRED = {"melee": "melee weapons", "missile": "missile weapons", "armour": "armour", "miscellaneous": "such gear"}


@dataclass(frozen=True)
class Offer:
    """One line of a warrior's list: the piece that he would get next, and why he cannot if he cannot."""

    equipment: Equipment
    item: Item
    carried: int
    problem: str


def new_item(roster: Roster, catalogue: Catalogue, key: str, material: str = "", paid: int = 0) -> Item:
    if key not in catalogue.items:
        raise Refusal("This campaign has no such item.", field="item")
    equipment = catalogue.items[key]
    if material and (material not in catalogue.materials or equipment.category != "melee"):
        raise Refusal(f"There is no {equipment.noun} made of that.", field="material")
    name = f"{catalogue.materials[material].name} {equipment.noun}" if material else equipment.name
    changes = tuple(Change(each, by, "item", name) for each, by in equipment.changes.items())
    return Item(roster.next_item_number(), key, name, paid, material=material, changes=changes)


def withheld(item: Item, list_key: str, catalogue: Catalogue) -> str:
    """HOUSE-2: why no more pieces like this can be had, for what it is or what it is made of."""
    entries = (catalogue.items.get(item.key), catalogue.materials.get(item.material))
    return next(filter(None, (catalogue.withheld(entry, list_key) for entry in entries if entry)), "")


def list_prices(warrior: Warrior, list_key: str, catalogue: Catalogue) -> dict[tuple[str, str], int]:
    """By item and material, all that this warrior may ever buy at founding."""
    unit = catalogue.unit(list_key, warrior.unit)
    if not unit.equipment:
        return {}
    equipment = catalogue.warband_list(list_key).equipment[unit.equipment]
    prices = {
        (key, ""): price
        for key, price in equipment.prices.items()
        if catalogue.items[key].category not in unit.barred
        and (warrior.kind == "hero" or key not in equipment.heroes_only)
    }
    return prices | {
        (key, material): price * times
        for material, times in equipment.materials.items()
        for (key, _), price in prices.items()
        if catalogue.items[key].category == "melee"
    }


def is_listed(warrior: Warrior, key: str, list_key: str, catalogue: Catalogue) -> bool:
    """TRADE-4: whether his list has this item in any metal, or one that stands in for it."""
    families = {catalogue.items[each].counts_as or each for each, _ in list_prices(warrior, list_key, catalogue)}
    return key in catalogue.items and (catalogue.items[key].counts_as or key) in families


def offers(roster: Roster, catalogue: Catalogue, number: int, among: Collection[str] | None = None) -> list[Offer]:
    """All that he may buy, or only the items whose keys are `among` these."""
    warrior = roster.warrior(number)
    unit = catalogue.unit(roster.list_key, warrior.unit)
    carried = Counter((item.key, item.material) for item in warrior.items)
    found = []
    for (key, material), price in list_prices(warrior, roster.list_key, catalogue).items():
        if among is not None and key not in among:
            continue
        equipment = catalogue.items[key]
        free = equipment.first_free and not material and not any(item.free for item in warrior.items)
        item = replace(new_item(roster, catalogue, key, material, 0 if free else price), free=free)
        problem = withheld(item, roster.list_key, catalogue) or carrying_problem(
            (*warrior.items, item), unit, catalogue
        )
        found.append(Offer(equipment, item, carried[key, material], problem))
    return found


def buy_item(roster: Roster, catalogue: Catalogue, number: int, key: str, material: str = "") -> Roster:
    """A group buys one for each of its models."""
    warrior = roster.warrior(number)
    for offer in offers(roster, catalogue, number, [key]):
        if (offer.item.key, offer.item.material) == (key, material):
            if offer.problem:
                raise Refusal(offer.problem, "BAND-2")
            return roster.with_warrior(replace(warrior, items=(*warrior.items, offer.item)))
    wanted = new_item(roster, catalogue, key, material)
    raise Refusal(off_list_problem(warrior, wanted, roster.list_key, catalogue), "BAND-2")


def remove_item(roster: Roster, number: int, key: str, material: str = "") -> Roster:
    """Of two daggers the paid one goes first, so nobody is left paying for his only dagger."""
    warrior = roster.warrior(number)
    alike = [item for item in warrior.items if (item.key, item.material) == (key, material)]
    if not alike:
        raise Refusal(f"That item is no longer carried by {warrior.name}.")
    gone = max(alike, key=lambda item: (not item.free, item.number))
    return roster.with_warrior(replace(warrior, items=tuple(item for item in warrior.items if item != gone)))


def off_list_problem(warrior: Warrior, item: Item, list_key: str, catalogue: Catalogue) -> str:
    unit = catalogue.unit(list_key, warrior.unit)
    if not unit.equipment:
        return f"{unit.called(2)} carry no equipment."
    if item.key in catalogue.items and (category := catalogue.items[item.key].category) in unit.barred:
        return f"{unit.called(2)} never use {_BARRED[category]}."
    if item.key in catalogue.warband_list(list_key).equipment[unit.equipment].heroes_only:
        return f"{item.name} is for heroes only."
    return f"{item.name} is not on the equipment list for {unit.called(2)}."


def needs_problem(warrior: Warrior, item: Item, catalogue: Catalogue) -> str:
    needs = catalogue.items[item.key].needs
    if needs and all(other.key != needs for other in warrior.items):
        return f"{item.name} cannot be used without {catalogue.items[needs].noun}."
    return ""


def carrying_problem(items: tuple[Item, ...], unit: Unit, catalogue: Catalogue) -> str:
    """Why one model cannot carry all this. Empty if he can."""
    kit = [catalogue.items[item.key] for item in items if not item.free and item.key in catalogue.items]
    for piece in kit:
        if piece.alone and any(other.key not in (piece.key, piece.needs) for other in kit):
            but = f" but {catalogue.items[piece.needs].noun}" if piece.needs else ""
            return f"Whoever has a {piece.noun} carries nothing else{but}."
    if sum(2 if piece.pair else 1 for piece in kit if piece.category == "melee") > _MELEE_WEAPONS:
        pair = " A pair counts as two." if any(piece.pair for piece in kit) else ""
        return f"Two melee weapons is the limit, besides the free dagger.{pair}"
    if len({piece.key for piece in kit if piece.category == "missile"}) > _MISSILE_WEAPONS:
        return "Two missile weapons is the limit. A brace counts as one."
    for key, pieces in Counter(piece.key for piece in kit).items():
        piece = catalogue.items[key]
        most = unit.item_limits.get(key, _most_of(piece))
        if most is not None and pieces > most:
            if key in unit.item_limits:
                return f"{unit.called(2)} may carry only {most} {piece.noun}."
            return "A brace is two, and no more." if piece.brace else f"One {piece.noun} is the limit."
    if sum(piece.slot == "body" for piece in kit) > 1:
        return "Only one suit of armour can be worn."
    if sum(piece.slot == "mount" for piece in kit) > 1:
        return "One mount is the limit."
    return ""


def _most_of(piece: Equipment) -> int | None:
    if piece.brace:
        return 2
    return None if piece.used_up or piece.takes_a_place or (piece.category == "melee" and not piece.alone) else 1
