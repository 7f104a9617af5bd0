"""WAR-1: equipment for a defence unit."""

from collections.abc import Collection

from campaign.operations import Operation
from rulebook.refusal import Refusal
from rulebook.warbands import gifts
from territories.models import Force
from turns.deploying.situation import Camp, locked_camp
from warbands import rosters
from warbands.models import Roster


def defence_units(camp: Camp) -> list[Force]:
    forces = camp.rows.forces
    manned = (forces[key] for key, force in camp.rows.board.forces.items() if force.kind == "defence" and force.models)
    return [force for force in manned if force.player == camp.player]


def recipient(camp: Camp, garrison: Roster) -> Force:
    """The unit with this roster, provided that it can be given something now."""
    camp.check_not_engaged("WAR-1")
    for force in defence_units(camp):
        if force.roster_id == garrison.pk:
            camp.check_not_begun(force.territory, "WAR-1")
            return force
    raise Refusal(f"{camp.player} has no defence unit called {garrison} on the map.", "WAR-1")


def give(op: Operation, roster: Roster, garrison: Roster, name: str, numbers: Collection[int]) -> None:
    """`numbers` are those of the warband's items, which must all be called `name`."""
    camp, garrison = locked_camp(op, roster), op.reload(garrison)
    unit = recipient(camp, garrison)
    op.rely_on(unit)
    poorer, richer = gifts.give(camp.value, rosters.read(garrison), op.ruleset.catalogue, name, numbers, camp.away)
    rosters.store(op, camp.roster, poorer, "in equipping a defence unit")
    rosters.store(op, garrison, richer)
    what = f"{name} × {richer.models}" if richer.models > 1 else name
    op.log(f"{camp.roster} equipped {garrison} in {unit.territory}, for good: {what}.", "WAR-1", icon="gift")
