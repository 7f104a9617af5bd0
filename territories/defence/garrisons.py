"""Reading who guards a territory: each defence unit or hired defender, with the warrior behind it."""

from collections.abc import Iterable
from dataclasses import dataclass

from rulebook import roster as values
from rulebook.recruiting.hired_swords import upkeep
from rulebook.warbands.catalogue import Catalogue
from rulebook.warbands.entries import HiredSword
from territories.models import Force
from warbands import rosters

GUARDS = (Force.Kind.DEFENCE, Force.Kind.HIRED)


@dataclass(frozen=True)
class Guard:
    force: Force
    roster: values.Roster
    upkeep: int  # for a turn in which it fights

    @property
    def warrior(self) -> values.Warrior:
        return self.roster.active[0]

    @property
    def due(self) -> int:
        return self.upkeep if self.force.fought else 0


def guards_among(forces: Iterable[Force], catalogue: Catalogue) -> list[Guard]:
    """Give all of a player's forces in a territory, or none: upkeep depends on the company that a hireling keeps."""
    forces = list(forces)
    held = rosters.read_many(force.roster for force in forces)

    def races_beside(guard: Force) -> set[str]:
        company = [
            held[force.roster_id]
            for force in forces
            if (force.player_id, force.territory_id) == (guard.player_id, guard.territory_id)
            and force.kind != Force.Kind.HERO
            and force != guard
        ]
        return {catalogue.unit(roster.list_key, each.unit).race for roster in company for each in roster.active}

    found = []
    for force in forces:
        if force.kind in GUARDS and (roster := held[force.roster_id]).active:
            unit = catalogue.unit(roster.list_key, roster.active[0].unit)
            wage = upkeep(unit, races_beside(force)) if isinstance(unit, HiredSword) else 0
            found.append(Guard(force, roster, wage))
    return found
