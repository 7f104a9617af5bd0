"""HOUSE-4: every list that can be founded has a legal ready-made roster, whatever house rules have done to it."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle, islice

from rulebook.refusal import Refusal
from rulebook.roster import Roster
from rulebook.warbands.catalogue import Catalogue, core_catalogue
from rulebook.warbands.costs import cost
from rulebook.warbands.entries import Recruit, Unit, WarbandList
from rulebook.warbands.founding import hire, ready_made, resize
from rulebook.warbands.legality import problems
from rulebook.warbands.limits import joining_problem
from rulebook.warbands.mutations import add_mutation, mutations_of
from rulebook.warbands.outfitting import buy_item

_GROUP = 3


def with_ready_made(catalogue: Catalogue) -> Catalogue:
    """A list that cannot be founded is left with none."""
    lists = {
        key: each.model_copy(update={"ready_made": _fitted(catalogue, each)}) for key, each in catalogue.lists.items()
    }
    return catalogue.model_copy(update={"lists": lists})


def _fitted(catalogue: Catalogue, warband_list: WarbandList) -> tuple[Recruit, ...]:
    empty = Roster(warband_list.key, "")
    if catalogue.withheld(warband_list):
        return ()
    if _is_as_shipped(catalogue, warband_list):
        return warband_list.ready_made
    with suppress(Refusal):
        if not problems(ready_made(empty, catalogue, warband_list.key), catalogue):
            return warband_list.ready_made
    leader = warband_list.leader.key
    wanted = list(warband_list.ready_made or _plain(catalogue, warband_list))
    first = next((each for each in wanted if each.unit == leader), Recruit(unit=leader, name=""))
    roster = empty
    for recruit in (first, *(each for each in wanted if each.unit != leader)):
        roster = _with_what_fits(roster, catalogue, recruit)
    if not (whole := _made_up(roster, catalogue)):
        return ()
    return tuple(
        Recruit(
            unit=each.unit,
            name=each.name,
            models=each.models,
            items=tuple(item.key for item in each.items if not item.free),
            mutations=tuple(mutations_of(each)),
        )
        for each in whole.active
    )


def _is_as_shipped(catalogue: Catalogue, warband_list: WarbandList) -> bool:
    """In all that its roster depends on. Drawing up every list's would take far longer than reading the rules."""
    core, items = core_catalogue(), {key for each in warband_list.equipment.values() for key in each.prices}
    return (
        warband_list == core.lists.get(warband_list.key)
        and (catalogue.banned, catalogue.mutations) == (core.banned, core.mutations)
        and all(catalogue.items[key] == core.items[key] for key in items)
    )


def _plain(catalogue: Catalogue, warband_list: WarbandList) -> Iterator[Recruit]:
    """For a list that was written without one: its heroes with a group between each two, all cheaply armed."""
    units = [unit for unit in warband_list.units.values() if not catalogue.withheld(unit, warband_list.key)]
    heroes = [unit for unit in units if unit.kind == "hero" for _ in range(min(2, unit.limit or 2))]
    groups = sorted((unit for unit in units if unit.kind == "henchman" and not unit.upkeep), key=lambda e: e.cost)
    ranks = list(islice(cycle(groups), 3))
    for unit in (*heroes[:2], *ranks[:1], *heroes[2:4], *ranks[1:2], *heroes[4:6], *ranks[2:]):
        prices = warband_list.equipment[unit.equipment].prices if unit.equipment else {}
        items = (catalogue.items[key] for key in sorted(prices, key=lambda key: (prices[key], key)))
        arms = [
            e.key for e in items if e.category == "melee" and not (e.first_free or e.needs or catalogue.withheld(e))
        ]
        yield Recruit(unit=unit.key, name="", models=_GROUP if unit.kind == "henchman" else 1, items=tuple(arms[:1]))


def _with_what_fits(roster: Roster, catalogue: Catalogue, recruit: Recruit) -> Roster:
    """Each step is taken only if the warband could still be brought up to its least size."""
    number = roster.next_warrior_number()
    try:
        hired = _hired(roster, catalogue, recruit)
    except Refusal:
        return roster
    if not _made_up(hired, catalogue):
        return roster
    # What a weapon needs is bought before it.
    for key in sorted(recruit.items, key=lambda key: key in catalogue.items and bool(catalogue.items[key].needs)):
        with suppress(Refusal):
            if _made_up(armed := buy_item(hired, catalogue, number, key), catalogue):
                hired = armed
    with suppress(Refusal):
        for models in range(2, recruit.models + 1):
            if not _made_up(larger := resize(hired, catalogue, number, models), catalogue):
                break
            hired = larger
    return hired


def _hired(roster: Roster, catalogue: Catalogue, recruit: Recruit) -> Roster:
    number = roster.next_warrior_number()
    roster = hire(roster, catalogue, recruit.unit, recruit.name)
    if catalogue.unit(roster.list_key, recruit.unit).mutations == "required":
        cheapest = sorted(catalogue.on_offer(catalogue.mutations), key=lambda each: each.price)[:1]
        for mutation in cheapest:
            roster = add_mutation(roster, catalogue, number, mutation.key)
    return roster


def _made_up(roster: Roster, catalogue: Catalogue) -> Roster | None:
    """With the cheapest warriors added until it has enough. None if it is then not legal."""
    warband_list = catalogue.warband_list(roster.list_key)
    units = sorted(warband_list.units.values(), key=lambda unit: (unit.cost, unit.key))
    while roster.leader and roster.models < warband_list.min_models and cost(roster) <= warband_list.starting_gold:
        if not (unit := next((each for each in units if not joining_problem(roster, catalogue, each)), None)):
            return None
        roster = _one_more(roster, catalogue, unit)
    return None if problems(roster, catalogue) else roster


def _one_more(roster: Roster, catalogue: Catalogue, unit: Unit) -> Roster:
    last = roster.active[-1]
    if last.unit == unit.key and all(item.free for item in last.items):
        with suppress(Refusal):
            return resize(roster, catalogue, last.number, last.models + 1)
    return _hired(roster, catalogue, Recruit(unit=unit.key, name=""))
