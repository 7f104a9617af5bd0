"""WAR-2: a henchman group settles down as a defence unit."""

from campaign.operations import Operation
from rulebook.map import board
from rulebook.map.garrisons import lack_of_room
from rulebook.refusal import Refusal
from rulebook.warbands import leaving
from rulebook.warbands.rating import rating
from rulebook.wording import counted
from territories.forces import station
from territories.models import Force, Territory
from turns.deploying.situation import Camp, locked_camp
from warbands import rosters
from warbands.models import Roster


def settling_ground(camp: Camp) -> Territory:
    """Where a group would stay, provided that any may retire now."""
    camp.check_not_engaged("WAR-2")
    territory = camp.force.territory
    if territory is None:
        raise Refusal(f"{camp.roster} is scattered, so a group has nowhere to settle.", "WAR-2")
    camp.check_own_and_quiet(territory, "WAR-2")
    return territory


def check_group(camp: Camp, territory: Territory, number: int) -> None:
    _, group = leaving.retire(camp.value, number)
    arrival = board.Force(camp.player.key, "defence", None, None, group.models, group.name, group.unit)
    if reason := lack_of_room(camp.rows.board, territory.key, camp.player.key, [arrival], camp.campaign.ruleset):
        raise Refusal(reason, "DEF-4")


def retire(op: Operation, roster: Roster, number: int) -> Force:
    camp = locked_camp(op, roster)
    territory = settling_ground(camp)
    check_group(camp, territory, number)
    op.rely_on(territory, *(camp.rows.forces[key] for key in camp.rows.board.forces_at(territory.key)))
    smaller, group = leaving.retire(camp.value, number)
    rosters.store(op, camp.roster, smaller)
    op.log(
        f"{group.name} ({counted(group.models, 'model')}) retired from {camp.roster} to defend {territory}. "
        f"The warband’s rating is now {rating(smaller, op.ruleset.catalogue)}.",
        "WAR-2",
        icon="shield",
    )
    return station(op, camp.player, territory, group)
