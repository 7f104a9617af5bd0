"""BAND-1: how many warriors of each type a roster may hold."""

from rulebook.roster import Roster, Warrior
from rulebook.warbands.catalogue import Catalogue
from rulebook.warbands.entries import Unit
from rulebook.wording import counted, listed


def on_the_books(roster: Roster) -> list[Warrior]:
    """A captive keeps his place in every limit, so that there is room for him if he comes home."""
    return [warrior for warrior in roster.warriors if warrior.status in ("active", "captive")]


def models_of(roster: Roster, *units: str) -> int:
    """A promoted henchman still counts as one of his type."""
    return sum(warrior.models for warrior in on_the_books(roster) if warrior.unit in units)


def size(roster: Roster, catalogue: Catalogue) -> int:
    """The places taken toward the maximum: hired swords take none, and a wardog takes one."""
    own = [warrior for warrior in on_the_books(roster) if warrior.kind != "hired-sword"]
    beasts = {key for key, item in catalogue.items.items() if item.takes_a_place}
    return sum(warrior.models * (1 + sum(item.key in beasts for item in warrior.items)) for warrior in own)


def most_models(roster: Roster, catalogue: Catalogue) -> int:
    """The list's maximum, raised once by a cookbook and once by a Halfling Scout."""
    carried = {item.key for warrior in on_the_books(roster) for item in warrior.items}
    hired = {warrior.unit for warrior in roster.active if warrior.kind == "hired-sword"}
    return (
        catalogue.warband_list(roster.list_key).max_models
        + sum(item.extra_models for key, item in catalogue.items.items() if key in carried)
        + sum(sword.extra_models for key, sword in catalogue.hired_swords.items() if key in hired)
    )


def excess(roster: Roster, catalogue: Catalogue) -> int:
    """How many models the warband has beyond its maximum."""
    return max(0, size(roster, catalogue) - most_models(roster, catalogue))


def type_problem(roster: Roster, unit: Unit, more: int = 0) -> str:
    """Why the roster cannot hold its models of this type and `more` besides. Empty if it can."""
    models = models_of(roster, unit.key) + more
    if unit.limit is not None and models > unit.limit:
        return f"A warband may have only {unit.limit} {unit.called(unit.limit)}.{_held_places(roster, unit.key)}"
    if unit.ratio and models > unit.ratio.each * (others := models_of(roster, *unit.ratio.of)):
        each, noun = unit.ratio.each, unit.ratio.noun
        return f"A warband may have only {each} {unit.called(each)} for each {noun}, and has {counted(others, noun)}."
    return ""


def size_problem(roster: Roster, catalogue: Catalogue, more: int = 0) -> str:
    most = most_models(roster, catalogue)
    too_many = size(roster, catalogue) + more > most
    return f"This warband may have {most} models at most.{_held_places(roster)}" if too_many else ""


def heroes_problem(roster: Roster, catalogue: Catalogue, more: int = 0) -> str:
    most = catalogue.warband_list(roster.list_key).max_heroes
    heroes = sum(warrior.kind == "hero" for warrior in on_the_books(roster))
    return f"A warband may have {most} heroes at most.{_held_places(roster)}" if heroes + more > most else ""


def group_problem(unit: Unit, models: int) -> str:
    if unit.kind != "henchman":
        return "" if models == 1 else f"Each {unit.name} is hired alone, not in a group."
    if models < 1:
        return "A group needs at least 1 model. Dismiss it if you want none."
    if unit.group_limit is not None and models > unit.group_limit:
        return f"A group may have {unit.group_limit} models at most. Hire another group for more."
    return ""


def joining_problem(roster: Roster, catalogue: Catalogue, unit: Unit, more: int = 1) -> str:
    """Why there is no room for so many more of this type. Empty if there is."""
    return (
        catalogue.withheld(unit, roster.list_key)
        or type_problem(roster, unit, more)
        or (heroes_problem(roster, catalogue, more) if unit.kind == "hero" else "")
        or size_problem(roster, catalogue, more)
    )


def _held_places(roster: Roster, unit: str = "") -> str:
    captives = [each.name for each in roster.warriors if each.status == "captive" and unit in ("", each.unit)]
    return f" A place is kept for {listed(captives)}, in captivity." if captives else ""
