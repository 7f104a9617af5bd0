"""COMP-4: a further warband (WAR-5), cut from the list's ready-made one to fit the price."""

from contextlib import suppress
from dataclasses import replace

from rulebook.refusal import Refusal
from rulebook.roster import Roster
from rulebook.warbands.catalogue import Catalogue
from rulebook.warbands.costs import cost
from rulebook.warbands.entries import Recruit
from rulebook.warbands.founding import hire, resize
from rulebook.warbands.legality import problems
from rulebook.warbands.mutations import add_mutation
from rulebook.warbands.outfitting import buy_item


def within(draft: Roster, catalogue: Catalogue, gold: int) -> Roster | None:
    """The leader, then the cheapest henchmen and heroes. Heroes get only their melee weapons. None if not legal."""
    warband_list = catalogue.warband_list(draft.list_key)
    if not warband_list.ready_made:
        return None
    units = warband_list.units
    recruits = sorted(warband_list.ready_made, key=lambda each: (not units[each.unit].leader, units[each.unit].cost))
    leader, *heroes = (each for each in recruits if units[each.unit].kind == "hero")
    groups = [each for each in recruits if units[each.unit].kind == "henchman"]
    roster = _with(replace(draft, warriors=(), stash=()), leader, catalogue)
    for recruit in (*groups[:1], *heroes[:2], *groups[1:2]):
        with suppress(Refusal):
            if cost(larger := _with(roster, recruit, catalogue)) <= gold:
                roster = larger
    for group in (each for each in roster.active if each.kind == "henchman"):
        with suppress(Refusal):
            while (
                cost(larger := resize(roster, catalogue, group.number, roster.warrior(group.number).models + 1)) <= gold
            ):
                roster = larger
    return None if problems(roster, catalogue, gold) else roster


def _with(roster: Roster, recruit: Recruit, catalogue: Catalogue) -> Roster:
    number = roster.next_warrior_number()
    roster = hire(roster, catalogue, recruit.unit)
    is_henchman = roster.warrior(number).kind == "henchman"
    for key in (key for key in recruit.items if is_henchman or catalogue.items[key].category == "melee"):
        roster = buy_item(roster, catalogue, number, key)
    for key in recruit.mutations:
        roster = add_mutation(roster, catalogue, number, key)
    return roster
