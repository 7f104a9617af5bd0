"""Carrying on after an undo: the clock, the steward, and seats that have come or gone (UNDO-6, UNDO-7)."""

from uuid import UUID

from django.utils import timezone

from campaign import restoring, undo
from campaign.models import JournalEntry, OperationRecord, Phase, Player, Status
from campaign.operations import Operation
from turns.clock import keeping
from turns.models import Readiness
from turns.models.clock import Countdown

_READINESS = Readiness._meta.label_lower


def carry_out(op: Operation, plan: undo.Plan, *, restart: bool) -> list[str]:
    """Returns sentences for the log. `restart` gives the stage all its time again, even if it is the open one."""
    outcomes = plan.outcomes()
    notes, clocks = seats_affected(outcomes), outcomes.pop(Countdown._meta.label_lower, {})
    undo.carry_out(op, plan, outcomes)
    # A seat that is removed again may have been claimed while it was back.
    removed = Player.objects.filter(campaign=op.campaign, withdrawn=True).exclude(user=None)
    op.change_many((seat, {"user": None, "offered": False}) for seat in removed)
    if restart := restart or any(record.closes_phase for record in (*plan.struck, *plan.restored)):
        keeping.start_afresh(op)
    else:
        _put_back_clock(op, clocks)
    if keeping.is_under_way(op.campaign) and _would_run_on(op, plan, restart):
        keeping.hold(op)
        notes.append("That paused the clock.")
    if _READINESS in outcomes:
        _look_for_moves(op)
    return notes


def _put_back_clock(op: Operation, clocks: dict[UUID, restoring.Outcome]) -> None:
    """An earlier undo may have started the clock afresh, and then there is nothing of the old one to put back."""
    clock = keeping.countdown(op.campaign, op.turn)
    for pk, outcome in clocks.items():
        if (clock and clock.pk == pk and outcome.existed) or (clock is None and not outcome.existed):
            restoring.put_back(op, {Countdown._meta.label_lower: {pk: outcome}})


def _would_run_on(op: Operation, plan: undo.Plan, restarted: bool) -> bool:
    """Whether the app, left to itself, would do again what was undone, or close the phase."""
    due = keeping.cut_off(op.campaign, op.turn)
    if op.campaign.overdue or (due and (restarted or due <= timezone.now())):
        return True
    if restarted and op.campaign.has_a_steward(op.seats):
        return True
    return any(record.actor_id is None and record.cause_id is None for record in plan.struck)


def move_the_ready(op: Operation, record: OperationRecord) -> None:
    """After a take-back. A player who is ready again may be next to move."""
    if record.journal.filter(table=_READINESS, action=JournalEntry.Action.DELETE).exists():
        _look_for_moves(op)


def _look_for_moves(op: Operation) -> None:
    turn = op.turn
    if not turn or turn.closing or (turn.phase, op.campaign.status) != (Phase.MOVEMENT, Status.RUNNING):
        return
    marks = Readiness.objects.filter(turn=turn, phase=Phase.MOVEMENT)
    moved = dict(marks.values_list("player__seat", "moved"))
    following = next((seat for seat in turn.initiative if not moved.get(seat)), None)
    if following in moved and op.ruleset.settings.movement == "in-order":
        op.start_work("turns.move-ready-players", turn.pk)


def seats_affected(outcomes: restoring.Outcomes) -> list[str]:
    """Asked before the rows change."""
    seats = outcomes.get(Player._meta.label_lower, {})
    rows = Player.objects.select_related("user").in_bulk(seats)
    found = []
    for pk, outcome in seats.items():
        row = rows.get(pk)
        absent = row is None or row.withdrawn
        stays = outcome.exists and not outcome.values.get("withdrawn", absent and row is not None)
        computer = outcome.values.get("computer", row.computer if row else "")
        if row and row.user and not stays:
            found.append(f"{row.user} no longer has a seat.")
        elif absent and stays and not computer:
            name = outcome.values.get("name") or row
            found.append(f"The seat of {name} is back, and nobody holds it until it is claimed by its link.")
    return found
