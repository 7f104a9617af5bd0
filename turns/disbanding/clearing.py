"""BAND-5 on the map: the forces of a warband that has ended, and of the one founded in its place."""

from uuid import UUID

from campaign.models import Phase, Status
from campaign.operations import Operation
from rulebook.map.taking import take_if_alone
from territories.boards import store_board, survey
from territories.forces import place
from territories.models import Force
from turns.events import log_events
from turns.models import Order
from turns.seats.arriving import arrive
from warbands.afresh import unwilling_defenders
from warbands.models import Roster


def clear_the_map(op: Operation) -> None:
    """Take off the forces of disbanded warbands, and defenders who will not serve their seat's new list.

    In Combat those on contested ground stay until it closes, so that each battle's result still decides its territory.
    """
    rows, catalogue = survey(op.campaign), op.ruleset.catalogue
    changed_list = {force.player for force in rows.forces.values() if force.roster.list_key != force.player.list_key}
    unwilling = {each for seat in changed_list for each in unwilling_defenders(seat, seat.list_key, catalogue)}
    fought_over = rows.board.contested() if op.turn and op.turn.phase == Phase.COMBAT else ()
    leaving = [
        force
        for force in rows.forces.values()
        if (force.roster.kind == Roster.Kind.DISBANDED or force.roster in unwilling)
        and rows.board.forces[force.key].at not in fought_over
    ]
    op.delete_many(Order.objects.filter(force__in=leaving))
    board = rows.board
    for force in leaving:
        board = board.without_force(force.key)
        if force.roster in unwilling:
            text = f"{force.roster} would not serve the new warband of {force.player}, and left {force.territory}."
            op.log(text, "BAND-5", icon="retreat", signed=False)
    for vacated in sorted({force.territory.key for force in leaving if force.territory}):
        board, events = take_if_alone(board, vacated)
        log_events(op, events)
    store_board(op, rows.board, board)


def warband_founded(op: Operation, roster_id: UUID) -> None:
    """It starts as a scattered warband does (COM-5), unless it is a latecomer's and has a home (SEAT-6)."""
    roster = Roster.objects.filter(pk=roster_id, kind=Roster.Kind.WARBAND, founded=True, forces=None).first()
    if roster and op.campaign.status == Status.RUNNING:
        op.rely_on(roster)
        home = arrive(op, roster)
        if not op.ruleset.settings.has_map:
            return
        place(op, roster, home, Force.Kind.WARBAND)
        if home is None:
            op.log(f"{roster} waits outside the city, and may enter it in Movement.", "BAND-5", icon="march")
        clear_the_map(op)
