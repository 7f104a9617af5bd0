"""HIRE-3: hired swords, who serve a warband for a fee and their upkeep."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from rulebook.refusal import Refusal
from rulebook.roster import Item, Roster, Warrior
from rulebook.warbands.catalogue import Catalogue
from rulebook.warbands.entries import HiredSword, Unit
from rulebook.warbands.limits import models_of
from rulebook.warbands.names import spare_name, warrior_name


def willing(catalogue: Catalogue, list_key: str) -> list[HiredSword]:
    return [sword for sword in catalogue.hired_swords.values() if not unwilling(catalogue, sword, list_key)]


def unwilling(catalogue: Catalogue, sword: HiredSword, list_key: str) -> str:
    if problem := catalogue.withheld(sword):
        return problem
    if sword.unique:
        return f"{sword.name} is not for hire, and joins only the warband that finds him."
    return "" if catalogue.is_among(list_key, sword.hired_by) else f"No {sword.name} will work for this warband."


def not_on_offer(catalogue: Catalogue, list_key: str) -> list[str]:
    """The names that a player might look for, and not find among the willing."""
    return [
        sword.name + " (banned)" * (sword.key in catalogue.banned.hired_swords)
        for sword in catalogue.hired_swords.values()
        if not (sword.unique or sword.imported) and unwilling(catalogue, sword, list_key)
    ]


def taking_problem(roster: Roster, catalogue: Catalogue, sword: HiredSword) -> str:
    """Why this warband cannot take him on. Empty if it can. He needs no place in it."""
    if models_of(roster, sword.key):
        return f"A warband may have only one {sword.name}."
    return unwilling(catalogue, sword, roster.list_key)


def take_on(
    roster: Roster, catalogue: Catalogue, key: str, kit: int = 0, name: str = "", *, mounts: bool = False
) -> Roster:
    """He takes the next warrior number, and has no spells yet."""
    if (sword := catalogue.hired_swords.get(key)) is None:
        raise Refusal("This campaign has no such hired sword.", "HIRE-3")
    if problem := taking_problem(roster, catalogue, sword):
        raise Refusal(problem, "HIRE-3")
    number = roster.next_warrior_number()
    hireling = as_he_comes(catalogue, sword, kit, first_item=roster.next_item_number(), mounts=mounts)
    name = warrior_name(roster, name or spare_name(roster, sword.name), number)
    return roster.with_warrior(replace(hireling, number=number, name=name))


def as_he_comes(
    catalogue: Catalogue, sword: HiredSword, kit: int, *, first_item: int = 1, mounts: bool = False
) -> Warrior:
    """With the kit at that place among his own. His fee covers it."""
    if not 0 <= kit < len(sword.gear):
        raise Refusal(f"Choose one of the sets of gear that the {sword.name} comes with.", "HIRE-3")
    mount = catalogue.recruiting.mounts.get(sword.key) if mounts else None
    gear = (*sword.gear[kit], mount) if mount else sword.gear[kit]
    return Warrior(
        number=1,
        name=sword.name,
        unit=sword.key,
        kind="hired-sword",
        base=dict(sword.profile),
        paid=sword.cost,
        experience=sword.experience,
        advanced_to=sword.experience,
        skill_lists=sword.skill_lists,
        items=tuple(Item(number, item, catalogue.items[item].name) for number, item in enumerate(gear, first_item)),
    )


def upkeep(unit: Unit, races_alongside: Collection[str]) -> int:
    """Some ask more to serve beside a people whom they cannot abide."""
    higher = unit.upkeep_alongside if isinstance(unit, HiredSword) else {}
    return max([unit.upkeep, *(gold for race, gold in higher.items() if race in races_alongside)])


def races_of(warriors: Iterable[Warrior], list_key: str, catalogue: Catalogue) -> set[str]:
    return {catalogue.unit(list_key, warrior.unit).race for warrior in warriors}
