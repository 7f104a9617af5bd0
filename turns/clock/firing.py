"""TIME-1 and TIME-5: acting on the deadlines that have passed."""

import logging

from django.utils import timezone

from campaign.models import Campaign, Phase, Status, Turn
from campaign.moments import spelled, zone_of
from campaign.operations import Operation, operation
from scenarios import battles
from turns import phases
from turns.awaited import silent
from turns.clock import keeping
from turns.clock.reckoning import HOUR, extended
from turns.models.clock import Countdown
from turns.seats.standing_in import note_silence

logger = logging.getLogger(__name__)


class _NotDue(Exception):
    """Rolls the operation back, so that it leaves no trace."""


def fire_deadlines() -> None:
    """Only an open stage has a deadline, and the next counts from its own opening: downtime costs one at most."""
    waiting = Countdown.objects.filter(due__lte=timezone.now(), passed=False, paused_at=None)
    under_way = waiting.filter(campaign__status__in=[Status.DRAFTING, Status.RUNNING])
    for clock in list(under_way.select_related("campaign").order_by("due")):
        try:
            with operation(clock.campaign, None, "deadline.pass") as op:
                _fire(op)
        except _NotDue:
            pass
        except Exception:
            logger.exception("The deadline of %s failed; the next tick will try again.", clock.campaign.slug)


def _fire(op: Operation) -> None:
    clock, now, zone = keeping.countdown(op.campaign, op.turn), timezone.now(), zone_of(op.campaign)
    if (
        not clock
        or not clock.due
        or clock.due > now
        or clock.passed
        or clock.paused_at
        or (op.turn and op.turn.closing)
    ):
        raise _NotDue
    passed = f"{clock.title} reached its deadline, {spelled(clock.due, zone)}"
    if now - clock.due > HOUR:
        passed += ", while Cometfall was not running"
    if op.turn and not clock.had_more_time and _needs_more_time(op.campaign, op.turn):
        later = extended(clock.due, op.ruleset.settings.absence.more_days, zone, now)
        op.change(clock, due=later, had_more_time=True)
        text = f"{passed}. A battle is unplayed, so it is extended once, to {spelled(later, zone)}."
        op.log(text, "TIME-3", "COM-6", icon="clock", headline=True)
        return
    op.change(clock, passed=True)
    op.log(f"{passed}.", "TIME-1", icon="clock")
    if op.turn and op.turn.phase == Phase.MOVEMENT:
        note_silence(op, silent(op.turn))
    phases.call_time(op)


def _needs_more_time(campaign: Campaign, turn: Turn) -> bool:
    if turn.phase != Phase.COMBAT or campaign.ruleset.settings.unplayed != "more-time":
        return False
    # An organiser who has called time already wants it over with.
    return campaign.overdue != campaign.stage(turn) and any(holdup.unplayed for holdup in battles.holdups(turn))
