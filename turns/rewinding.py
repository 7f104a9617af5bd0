"""What pages call: taking an action back, undoing one, and rewinding to the start of a phase."""

from collections.abc import Iterator
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Q

from accounts.models import User
from campaign import restoring
from campaign import undo as engine
from campaign.dependence import origin
from campaign.lasting import is_lasting
from campaign.models import Campaign, JournalEntry, OperationRecord, Phase, Player, Status, Turn
from campaign.operations import Operation
from rulebook.refusal import Refusal
from turns import resuming, taking_back
from turns.house.in_use import nothing_lost_comes_back

_CLOSINGS_AT_ONCE = 36


@dataclass(frozen=True)
class Point:
    """The start of a phase."""

    stage: str  # as `Campaign.stage` names it
    title: str
    number: int  # the last operation that stays


def plan_to_undo(record: OperationRecord) -> engine.Plan | None:
    """It may be an undo or a rewind. None if it cannot be undone."""
    record = _fresh(record)
    return None if record.undone_by_id or is_lasting(record) else engine.undoing(origin(record))


def seats_affected(plan: engine.Plan | None) -> list[str]:
    """UNDO-7, for a preview: who would lose their seat, and which seats would come back empty."""
    return resuming.seats_affected(restoring.outcomes(plan.struck, plan.restored, only=Player)) if plan else []


def why_not_undo(record: OperationRecord) -> str:
    record = _fresh(record)
    if record.undone_by_id:
        return engine.UNDONE_ALREADY
    if record.number == 1:
        return "The creation of a campaign cannot be undone."
    if is_lasting(record):
        return "That is no part of the game. Change it back where it was done."
    if record.actor_id is None and record.seat and record.campaign.status == Status.MUSTERING:
        seat = Player.objects.filter(campaign=record.campaign_id, seat=record.seat).exclude(computer="").first()
        if seat:
            return f"The computer would do it again at once. Take the seat of {seat} from it first."
    return ""


def undo(op: Operation, record: OperationRecord, reason: str) -> None:
    """The organiser's."""
    if cause := why_not_undo(record):
        raise Refusal(cause, "UNDO-2")
    record = origin(_fresh(record))
    if record.undoes_id:
        did, rule = "reversed an undo or a rewind, and so all that had been done since", "UNDO-4"
    else:
        public = record.log.filter(witnesses="").exclude(topic="dice").order_by("-headline", "pk").first()
        which = f" (“{public.text.removesuffix('.')}”)" if public else ""
        did, rule = f"undid an action{which}, and all that depended on it", "UNDO-2"
    with nothing_lost_comes_back(op.campaign, record):
        _reverse(op, engine.undoing(record, op.record), did, rule, reason)


def why_not_take_back(record: OperationRecord, user: User) -> str:
    """UNDO-1."""
    record = _fresh(record)
    return taking_back.obstacles(record.campaign, [record], user)[0]


def take_back(op: Operation, record: OperationRecord) -> None:
    """By `op.actor`."""
    assert op.actor
    if cause := why_not_take_back(record, op.actor):
        raise Refusal(cause, "UNDO-1")
    with nothing_lost_comes_back(op.campaign, record):
        engine.undo(op, record)
    resuming.move_the_ready(op, record)


def points(campaign: Campaign) -> Iterator[Point]:
    """The latest first, read only as far back as they are wanted.

    The muster is offered as it ended, since its start is an empty campaign.
    """
    closings = list(engine.standing(campaign).filter(closes_phase=True).reverse().values_list("pk", flat=True))
    turns: dict[UUID, int] = dict(Turn.objects.filter(campaign=campaign).values_list("pk", "number"))
    opened = Q(table=Turn._meta.label_lower, after__has_key="phase") | Q(row=campaign.pk, after__has_key="status")
    tables = (Turn._meta.label_lower, Campaign._meta.label_lower)  # a cheap test, before any JSON is read
    entries = JournalEntry.objects.filter(table__in=tables).filter(opened).order_by("-pk")
    for start in range(0, len(closings), _CLOSINGS_AT_ONCE):
        some = entries.filter(operation__in=closings[start : start + _CLOSINGS_AT_ONCE])
        for number, row, before, after in some.values_list("operation__number", "row", "before", "after"):
            assert after
            if "phase" in after:
                phase = Phase(after["phase"])
                yield Point(f"{turns[row]}-{phase.value}", f"Turn {turns[row]}, {phase.label}", number)
                continue
            if after["status"] == Status.DRAFTING:
                yield Point(Status.DRAFTING.value, "The draft of homes", number)
            if before and before["status"] == Status.MUSTERING:
                yield Point(Status.MUSTERING.value, "The muster, just before the start", number - 1)


def rewind(op: Operation, point: Point, reason: str) -> None:
    if point not in points(op.campaign):
        raise Refusal("That phase has been undone since you opened the page.", "UNDO-3")
    plan = engine.back_to(op.campaign, point.number, op.record)
    if plan is None:
        raise Refusal("Nothing has been done since then.", "UNDO-3")
    where = point.title[0].lower() + point.title[1:]
    where = where if point.stage == Status.MUSTERING else f"the start of {where}"
    _reverse(op, plan, f"rewound the campaign to {where}", "UNDO-3", reason, restart=True)


def _reverse(op: Operation, plan: engine.Plan, did: str, rule: str, reason: str, *, restart: bool = False) -> None:
    """The lines count nothing, since a number could tell a secret."""
    if not (reason := reason.strip()):
        raise Refusal("Say why, so that the chronicle shows it.", rule, field="reason")
    was = op.campaign.stage(op.turn)
    notes = resuming.carry_out(op, plan, restart=restart)
    if op.turn and not restart and op.campaign.status == Status.RUNNING and op.campaign.stage(op.turn) != was:
        notes.insert(0, f"Play goes on from {op.turn}.")
    op.log(" ".join([f"{op.actor} {did}.", *notes, f"Reason: {reason}"]), rule, icon="undo", headline=True)


def _fresh(record: OperationRecord) -> OperationRecord:
    """Whether it is undone may have changed since the caller read it."""
    return OperationRecord.objects.select_related("campaign").get(pk=record.pk)
