"""TIME-4: the organiser pauses the clock, moves a deadline, or changes the timetable."""

from datetime import datetime, timedelta

from django.utils import timezone

from campaign.models import Campaign, Status
from campaign.moments import spelled, zone_of
from campaign.operations import Operation
from rulebook.refusal import Refusal
from rulebook.settings import Settings
from rulebook.timetable import Timetable
from scenarios.unplayed.recalling import recall_steward
from turns import mustering
from turns.clock import keeping, reckoning
from turns.models.clock import Countdown

FURTHEST = timedelta(days=366)


def pause(op: Operation) -> None:
    clock = _open_clock(op)
    if clock.paused_at:
        raise Refusal("The clock is paused already.")
    if op.campaign.overdue == clock.stage:
        raise Refusal("Time is up already. To give more, set a new deadline.", "TIME-4")
    op.change(clock, paused_at=timezone.now())
    op.log(f"{op.actor} paused the clock.", "TIME-4", icon="pause", headline=True)


def on_resuming(campaign: Campaign, clock: Countdown) -> datetime | None:
    """The deadline, were the clock to run again now."""
    if clock.due and clock.paused_at:
        return reckoning.resumed(clock.due, clock.paused_at, timezone.now())
    return reckoning.falls_due(campaign.ruleset.settings.timetable, clock.phase, timezone.now())


def resume(op: Operation) -> None:
    clock = _open_clock(op)
    if not clock.paused_at:
        raise Refusal("The clock is running already.")
    due = on_resuming(op.campaign, clock)
    op.change(clock, due=due, usual=clock.usual or due, paused_at=None, held_at=None)
    recall_steward(op)
    op.log(f"{op.actor} started the clock again. {_closes(op, clock)}", "TIME-4", icon="clock", headline=True)


def check_date(to: datetime) -> None:
    now = timezone.now()
    if to <= now:
        raise Refusal("That time has gone by. Choose a later one, or close the phase yourself.", field="to")
    if to > now + FURTHEST:
        raise Refusal("That is more than a year away. To stop for that long, pause the clock.", field="to")


def move(op: Operation, to: datetime, was: datetime | None, *, was_paused: bool = False) -> None:
    """To a date and not by a length, so that no repeat can add up. The rest is the clock as the organiser saw it."""
    clock = _open_clock(op)
    if clock.due == to and not clock.paused_at and op.campaign.overdue != clock.stage:
        raise Refusal("That is the deadline already, so nothing was changed.")
    if clock.due != was:
        raise Refusal("The deadline has changed since you opened that page. Check it, and confirm again.", "TIME-4")
    if clock.paused_at and not was_paused:
        cause = "The clock has been paused since you opened that page, and a new deadline would end the pause."
        raise Refusal(f"{cause} If you mean to, set it again.", "TIME-4")
    check_date(to)
    did = "set a new deadline, which ended the pause" if clock.paused_at else "set a new deadline"
    op.change(clock, due=to, paused_at=None, held_at=None, passed=False)
    recall_steward(op)
    op.change(op.campaign, overdue="")
    op.log(f"{op.actor} {did}. {_closes(op, clock)}", "TIME-4", icon="clock", headline=True)


def change_timetable(op: Operation, settings: Settings) -> None:
    """The open stage gets a new deadline only if its own line of the timetable has changed, and its time is not up."""
    old, new = op.ruleset.settings.timetable, settings.timetable
    mustering.change_settings(op, op.campaign.name, settings)
    if not keeping.is_under_way(op.campaign) or (op.turn and op.turn.closing):
        return
    clock = keeping.countdown(op.campaign, op.turn) or keeping.unstarted(op.campaign, op.turn)
    if op.campaign.overdue == clock.stage or _alike(old, new, clock.phase):
        return
    if clock._state.adding:
        op.create(clock)
    due = None if clock.paused_at else reckoning.retimed(new, clock.phase, clock.opened_at, timezone.now())
    op.change(clock, due=due, usual=due, passed=False)
    if not clock.paused_at:
        op.log(_closes(op, clock), "TIME-4", icon="clock", headline=True)


def _alike(old: Timetable, new: Timetable, phase: str) -> bool:
    rule = new.deadline(phase)
    return rule == old.deadline(phase) and (old.zone == new.zone or rule is None or bool(rule.hours))


def _open_clock(op: Operation) -> Countdown:
    if not keeping.is_under_way(op.campaign):
        over = op.campaign.status == Status.FINISHED
        raise Refusal("The campaign is over." if over else "The clock starts when the campaign does.")
    if op.turn and op.turn.closing:
        raise Refusal(f"{op.turn.get_phase_display()} has just closed.", "TRN-2")
    return keeping.countdown(op.campaign, op.turn) or op.create(keeping.unstarted(op.campaign, op.turn))


def _closes(op: Operation, clock: Countdown) -> str:
    if clock.due is None:
        return f"{clock.title} has no deadline."
    return f"{clock.title} now closes on {spelled(clock.due, zone_of(op.campaign))}."
