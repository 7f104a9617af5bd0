"""What stands between a draft roster and its founding."""

from collections.abc import Iterator

from rulebook.roster import Roster, Warrior
from rulebook.warbands.catalogue import Catalogue
from rulebook.warbands.costs import cost
from rulebook.warbands.entries import HiredSword
from rulebook.warbands.limits import group_problem, heroes_problem, size_problem, type_problem
from rulebook.warbands.mutations import mutations_of
from rulebook.warbands.outfitting import carrying_problem, list_prices, off_list_problem, withheld


def problems(roster: Roster, catalogue: Catalogue, gold: int | None = None) -> list[str]:
    """Sentences for the player; none if the roster is legal. `gold` is the list's starting gold unless given."""
    warband_list = catalogue.warband_list(roster.list_key)
    found = [catalogue.ban_on(warband_list)]
    if (over := cost(roster) - (warband_list.starting_gold if gold is None else gold)) > 0:
        found.append(f"The warband costs {over} gc more than you have.")
    if sum(warrior.leader for warrior in roster.active) != 1:
        found.append(f"The warband needs one {warband_list.leader.name} to lead it.")
    swords = [warrior.unit for warrior in roster.active if warrior.kind == "hired-sword"]
    if (short := warband_list.min_models - roster.models + len(swords)) > 0:
        own = ", not counting hired swords" if swords else ""
        found.append(f"A warband needs at least {warband_list.min_models} models{own}. Hire {short} more.")
    found += [size_problem(roster, catalogue), heroes_problem(roster, catalogue)]
    found += [type_problem(roster, unit) for unit in warband_list.units.values()]
    found += [type_problem(roster, catalogue.hired_swords[key]) for key in dict.fromkeys(swords)]
    for warrior in roster.active:
        found += [f"{warrior.name}: {problem}" for problem in warrior_problems(warrior, roster.list_key, catalogue)]
    return [problem for problem in found if problem]


def warrior_problems(warrior: Warrior, list_key: str, catalogue: Catalogue) -> list[str]:
    return [problem for problem in dict.fromkeys(_checks(warrior, list_key, catalogue)) if problem]


def _checks(warrior: Warrior, list_key: str, catalogue: Catalogue) -> Iterator[str]:
    unit = catalogue.unit(list_key, warrior.unit)
    yield group_problem(unit, warrior.models)
    yield catalogue.ban_on(unit, list_key)
    yield from (
        catalogue.ban_on(catalogue.mutations[key]) for key in mutations_of(warrior) if key in catalogue.mutations
    )
    if unit.mutations == "required" and not mutations_of(warrior):
        yield f"Every {unit.name} needs at least one mutation."
    if isinstance(unit, HiredSword):
        if not catalogue.is_among(list_key, unit.hired_by):
            yield f"No {unit.name} will work for this warband."
        return  # his gear comes with him
    on_list = list_prices(warrior, list_key, catalogue)
    carried = {item.key for item in warrior.items}
    for item in warrior.items:
        if (item.key, item.material) not in on_list:
            yield off_list_problem(warrior, item, list_key, catalogue)
        elif problem := withheld(item, list_key, catalogue):
            yield problem
        elif (needs := catalogue.items[item.key].needs) and needs not in carried:
            yield f"{item.name} cannot be used without {catalogue.items[needs].noun}."
    yield carrying_problem(warrior.items, unit, catalogue)
