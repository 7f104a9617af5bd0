"""HIRE-2: one more model for a group that the warband has already."""

from collections import Counter
from dataclasses import replace

from rulebook.recruiting.hiring import Hire, without_boon
from rulebook.refusal import Refusal
from rulebook.roster import Item, Roster, Warrior
from rulebook.trading.prices import price, rarity
from rulebook.warbands.catalogue import Catalogue
from rulebook.warbands.founding import resize_problem
from rulebook.warbands.outfitting import withheld
from rulebook.warbands.rating import Line
from rulebook.wording import listed

PRISONER = "freed-prisoner"


def reinforce(roster: Roster, catalogue: Catalogue, number: int, *, with_prisoner: bool = False) -> Hire:
    hire, group = quote_recruit(roster, catalogue, number, with_prisoner=with_prisoner), roster.warrior(number)
    if with_prisoner:
        return replace(hire, roster=without_boon(hire.roster, PRISONER))
    if problem := veterans_problem(roster, group):
        raise Refusal(problem, "HIRE-2")
    if (pool := roster.market.veterans) is None:
        return hire
    return replace(hire, roster=replace(hire.roster, market=replace(roster.market, veterans=pool - group.experience)))


def quote_recruit(roster: Roster, catalogue: Catalogue, number: int, *, with_prisoner: bool = False) -> Hire:
    """Whether or not a veteran is to be had, so that the price can be seen before the roll."""
    group = roster.warrior(number)
    unit = catalogue.unit(roster.list_key, group.unit)
    if problem := _room_problem(roster, catalogue, group):
        raise Refusal(problem, "HIRE-2")
    if with_prisoner and (problem := prisoner_problem(roster, catalogue, group)):
        raise Refusal(problem, "HIRE-5")
    stash, gear = _equip(roster, catalogue, group)
    if with_prisoner:
        receipt = [Line(unit.name, "a freed prisoner", 0), *gear]
    else:
        rate = catalogue.recruiting.gold_per_experience
        seasoning = Line("Experience", f"{group.experience} × {rate}", group.experience * rate)
        receipt = [Line(unit.name, "", unit.cost), *gear, *([seasoning] if group.experience else [])]
    grown = replace(roster, stash=stash).with_warrior(replace(group, models=group.models + 1))
    return Hire(grown, number, tuple(receipt), "HIRE-5" if with_prisoner else "HIRE-2")


def may_roll_for_veterans(roster: Roster) -> bool:
    return bool(roster.market.after) and roster.market.veterans is None


def veterans_problem(roster: Roster, group: Warrior) -> str:
    pool = roster.market.veterans
    if group.experience <= (pool or 0):
        return ""
    needs = f"A recruit needs {group.experience} experience"
    if pool is not None:
        return f"{needs}, and {f'only {pool}' if pool else 'none'} is left for hire until the next battle."
    if may_roll_for_veterans(roster):
        return f"{needs}, so roll for veterans first."
    return f"{needs}, and veterans are found only after a battle."


def prisoner_problem(roster: Roster, catalogue: Catalogue, group: Warrior) -> str:
    if PRISONER not in roster.boons:
        return "No freed prisoner is waiting to join this warband."
    race = catalogue.recruiting.prisoner_race
    if catalogue.unit(roster.list_key, group.unit).race != race:
        return f"The freed prisoner can join only a {race} group."
    return ""


def _room_problem(roster: Roster, catalogue: Catalogue, group: Warrior) -> str:
    if group.status != "active":
        return f"{group.name} is no longer with {roster.name}."
    if group.kind != "henchman":
        return f"Only a henchman group takes recruits, and {group.name} is not one."
    unit = catalogue.unit(roster.list_key, group.unit)
    if not unit.gains_experience and (group.experience or group.base != unit.profile):
        return f"{group.name} is no ordinary {unit.name}, and no recruit could be his like."
    return resize_problem(roster, catalogue, group.number, group.models + 1)


def _equip(roster: Roster, catalogue: Catalogue, group: Warrior) -> tuple[tuple[Item, ...], list[Line]]:
    """What is left in the stash once a recruit has the group's gear, and where each piece came from."""
    stash, lines, lacking = list(roster.stash), [], Counter[str]()
    for item in group.items:
        if item.free:
            continue
        if spare := next((each for each in stash if _kind_of(each) == _kind_of(item)), None):
            stash.remove(spare)
            lines.append(Line(item.name, "from the stash", 0))
        elif _is_common(roster, catalogue, item):
            lines.append(Line(item.name, "", price(roster, catalogue, item.key, item.material)))
        else:
            lacking[item.name] += 1
    if lacking:
        wanted = listed(f"{name} × {pieces}" if pieces > 1 else name for name, pieces in lacking.items())
        raise Refusal(f"A recruit's rare gear must come from the stash, which lacks: {wanted}.", "HIRE-2")
    return tuple(stash), lines


def _kind_of(item: Item) -> Item:
    """Equal for pieces that are alike, whatever was paid for them."""
    return replace(item, number=0, paid=0)


def _is_common(roster: Roster, catalogue: Catalogue, item: Item) -> bool:
    """A piece that is worth more than its kind is not for sale, or each recruit would bring a profit."""
    equipment = catalogue.items.get(item.key)
    if equipment is None or equipment.found_only or item.worth is not None or item.text:
        return False
    if withheld(item, roster.list_key, catalogue):
        return False
    return rarity(roster, catalogue, item.key, item.material) is None
