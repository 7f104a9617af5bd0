"""The forces on the map as they would take the field today, from rosters that every member may read."""

from collections.abc import Iterable
from dataclasses import replace

from rulebook.computer.might import at_a_glance
from rulebook.outcome import Part
from rulebook.ruleset import Ruleset
from rulebook.scenarios import forces as field
from territories.boards import Survey
from warbands import rosters

_PARTS: dict[str, Part] = {"warband": "warband", "hero": "lent-heroes", "defence": "garrison", "hired": "garrison"}


def in_the_field(rows: Survey, keys: Iterable[str], rules: Ruleset) -> dict[str, field.Force]:
    """By the force's key, in two queries. A lent hero is a force of his own, and his warband is without him."""
    wanted = {key: rows.forces[key] for key in keys}
    held = rosters.read_many(force.roster for force in wanted.values())
    found = {}
    for key, force in wanted.items():
        roster = held[force.roster_id]
        if force.hero:
            warriors = tuple(each for each in roster.active if each.number == force.hero.number)
        else:
            away = {
                each.hero.number for each in rows.forces.values() if each.hero and each.roster_id == force.roster_id
            }
            warriors = tuple(each for each in roster.active if each.number not in away)
        mustered = at_a_glance(replace(roster, warriors=warriors), key, rules.catalogue)
        found[key] = replace(mustered, part=_PARTS[force.kind])
    return found
