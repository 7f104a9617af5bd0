"""The open stage's deadline: setting it, and reading it."""

from datetime import datetime

from django.db.models import QuerySet
from django.utils import timezone

from campaign.models import Campaign, Status, Turn
from campaign.operations import Operation
from campaign.prepared import first, prepared
from turns.clock.reckoning import falls_due
from turns.models.clock import Countdown


def start(op: Operation) -> None:
    """A stage has just opened (a phase, or the draft of homes): set its deadline. An organiser's pause carries over."""
    earlier = list(Countdown.objects.filter(campaign=op.campaign))
    op.delete_many(earlier)
    clock = unstarted(op.campaign, op.turn)
    if any(each.paused_at and each.paused_at != each.held_at for each in earlier):
        clock.paused_at = clock.opened_at
    else:
        clock.due = clock.usual = falls_due(op.ruleset.settings.timetable, clock.phase, clock.opened_at)
    if clock.due or clock.paused_at:
        op.create(clock)


def start_afresh(op: Operation) -> None:
    """UNDO-6: an undo has led into this stage, which has all its time again."""
    if is_under_way(op.campaign):
        start(op)
    else:
        op.delete_many(Countdown.objects.filter(campaign=op.campaign))


def hold(op: Operation) -> None:
    """UNDO-6: pause the clock and stop the steward. A deadline that has gone by is forgotten, and so is called time."""
    clock, now = countdown(op.campaign, op.turn) or op.create(unstarted(op.campaign, op.turn)), timezone.now()
    if not is_held(op.campaign, op.turn):
        op.change(clock, held_at=now, paused_at=clock.paused_at or now)
    if clock.passed or (clock.due and clock.paused_at and clock.due <= clock.paused_at):
        op.change(clock, due=None, usual=None, passed=False)
    op.change(op.campaign, overdue="")


def is_held(campaign: Campaign, turn: Turn | None) -> bool:
    clock = countdown(campaign, turn)
    return bool(clock and clock.paused_at and clock.held_at)


def unstarted(campaign: Campaign, turn: Turn | None) -> Countdown:
    return Countdown(stage=campaign.stage(turn), opened_at=timezone.now())


def is_under_way(campaign: Campaign) -> bool:
    return campaign.status in (Status.DRAFTING, Status.RUNNING)


def countdown(campaign: Campaign, turn: Turn | None) -> Countdown | None:
    if not is_under_way(campaign):
        return None
    return first(_countdowns(campaign, campaign.stage(turn)))


@prepared
def _countdowns(campaign: Campaign, stage: str) -> QuerySet[Countdown]:
    return Countdown.objects.filter(campaign=campaign, stage=stage).order_by("pk")[:1]


def due(campaign: Campaign, turn: Turn | None) -> datetime | None:
    """When the open stage closes by itself. None with no deadline, while the clock is paused, or once it has fired."""
    clock = countdown(campaign, turn)
    return clock.due if clock and not clock.paused_at and not clock.passed else None


def cut_off(campaign: Campaign, turn: Turn | None) -> datetime | None:
    """IDLE-5: the deadline that a game's date must come before, even once it has fired."""
    clock = countdown(campaign, turn)
    return clock.due if clock and not clock.paused_at else None


def is_paused(campaign: Campaign, turn: Turn | None) -> bool:
    """While it is, nothing closes early either."""
    clock = countdown(campaign, turn)
    return bool(clock and clock.paused_at)
