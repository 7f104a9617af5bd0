"""Henchmen who join for nothing, as Zombies do."""

from dataclasses import replace

from rulebook.roster import Roster
from rulebook.warbands.catalogue import Catalogue
from rulebook.warbands.founding import enlist, resize_problem
from rulebook.warbands.limits import joining_problem


def enlist_free(roster: Roster, catalogue: Catalogue, unit_key: str, models: int) -> tuple[Roster, int]:
    """As many as there is room for, and how many that was. They fill up groups that are still as they were hired."""
    unit = catalogue.unit(roster.list_key, unit_key)
    for joined in range(models):
        if joining_problem(roster, catalogue, unit):
            return roster, joined
        groups = (
            group
            for group in roster.active
            if (group.unit, group.kind, group.base) == (unit.key, "henchman", unit.profile)
            and not (group.experience or group.changes or group.traits or group.items)
            and not resize_problem(roster, catalogue, group.number, group.models + 1)
        )
        if group := next(groups, None):
            roster = roster.with_warrior(replace(group, models=group.models + 1))
        else:
            roster = enlist(roster, catalogue, unit_key)
    return roster, models
