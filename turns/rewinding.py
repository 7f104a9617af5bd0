"""What pages call: taking an action back, undoing one, and rewinding to the start of a phase."""

from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID

from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from campaign import undo as engine
from campaign.dependence import origin, with_dependants
from campaign.lasting import is_lasting
from campaign.models import Campaign, JournalEntry, OperationRecord, Phase, Player, Status, Turn
from campaign.operations import Operation
from rulebook.refusal import Refusal
from territories.models import Force
from turns import resuming
from turns.models import Readiness

RECENT = timedelta(hours=1)
Action = JournalEntry.Action


@dataclass(frozen=True)
class Point:
    """The start of a phase."""

    stage: str  # as `Campaign.stage` names it
    title: str
    number: int  # the last operation that stays


def to_undo(record: OperationRecord) -> list[OperationRecord]:
    """All that undoing it would reverse, itself included, oldest first. It may be an undo or a rewind."""
    record = _fresh(record)
    return [] if record.undone_by_id or is_lasting(record) else list(engine.undoing(origin(record)).undone)


def to_restore(record: OperationRecord) -> list[OperationRecord]:
    """The actions that undoing an undo or a rewind would bring back, oldest first."""
    record = _fresh(record)
    return engine.undoing(record).restored if record.undoes_id and not record.undone_by_id else []


def seats_affected(campaign: Campaign, what: OperationRecord | Point) -> list[str]:
    """UNDO-7, for a preview: who would lose their seat, and which seats would come back empty."""
    plan = engine.back_to(campaign, what.number) if isinstance(what, Point) else engine.undoing(origin(_fresh(what)))
    return resuming.seats_affected(plan.outcomes()) if plan else []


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
    _reverse(op, engine.undoing(record, op.record), did, rule, reason)


def why_not_take_back(record: OperationRecord, user: User) -> str:
    """UNDO-1."""
    record = _fresh(record)
    if record.undone_by_id:
        return engine.UNDONE_ALREADY
    if record.undoes_id or is_lasting(record):
        return "That is not something that can be taken back."
    seat = Player.objects.filter(campaign=record.campaign_id, seat=record.seat or 0, user=user).first()
    if record.actor_id != user.pk or seat is None:
        return "You can take back only what you did for your own seat."
    if timezone.now() - record.at > RECENT:
        return "That was more than an hour ago. An organiser can still undo it."
    campaign = record.campaign
    if engine.standing(campaign).filter(number__gte=record.number, closes_phase=True).exists():
        return "The phase has closed since. An organiser can still undo it."
    if campaign.overdue:
        return "Time is up for this phase. An organiser can still undo it."
    return _why_it_must_stand(record, seat)


def _why_it_must_stand(record: OperationRecord, seat: Player) -> str:
    swept = with_dependants(record)
    own = [record]
    for each in swept:
        if any(each.cause_id == earlier.pk for earlier in own):
            own.append(each)
    if any(each.reveals for each in own):
        rolled = any(each.rolls.exists() for each in own)
        return (
            f"{'Dice were rolled for it' if rolled else 'It showed what had been hidden'}. Ask an organiser to undo it."
        )
    if len(own) < len(swept):
        others = [each for each in swept if each not in own]
        if all(not each.reveals and (each.cause_id or each.actor_id == record.actor_id) for each in others):
            return "Something that you did later depends on it. Take that back first."
        return "Something that was done since depends on it. Ask an organiser to undo it."
    if _was_acted_on(record, seat):
        return "A rival has confirmed orders since he was sent, so he stays where he is."
    return ""


def _was_acted_on(record: OperationRecord, seat: Player) -> bool:
    """WAR-3: a hero who could be called back once rivals had planned around him would be a bluff at no cost."""
    made = record.journal.filter(action=Action.CREATE).values("row")
    if not Force.objects.filter(pk__in=made, kind=Force.Kind.HERO).exists():
        return False
    confirmed = Readiness.objects.filter(campaign=record.campaign_id, phase=Phase.MOVEMENT).exclude(player=seat)
    later = engine.standing(record.campaign_id).filter(number__gt=record.number)
    return JournalEntry.objects.filter(operation__in=later, row__in=confirmed.values("pk")).exists()


def take_back(op: Operation, record: OperationRecord) -> None:
    """By `op.actor`."""
    assert op.actor
    if cause := why_not_take_back(record, op.actor):
        raise Refusal(cause, "UNDO-1")
    engine.undo(op, record)
    resuming.move_the_ready(op, record)


def points(campaign: Campaign) -> list[Point]:
    """The latest first. The muster is offered as it ended, since its start is an empty campaign."""
    closings = engine.standing(campaign).filter(closes_phase=True)
    opened = Q(table=Turn._meta.label_lower, after__has_key="phase") | Q(row=campaign.pk, after__has_key="status")
    entries = JournalEntry.objects.filter(opened, operation__in=closings).order_by("pk")
    found: list[Point] = []
    numbers: dict[UUID, int] = dict(Turn.objects.filter(campaign=campaign).values_list("pk", "number"))
    for number, row, before, after in entries.values_list("operation__number", "row", "before", "after"):
        assert after
        if "phase" in after:
            title = f"Turn {numbers[row]}, {Phase(after['phase']).label}"
            found.append(Point(f"{numbers[row]}-{after['phase']}", title, number))
            continue
        if before and before["status"] == Status.MUSTERING:
            found.append(Point(Status.MUSTERING.value, "The muster, just before the start", number - 1))
        if after["status"] == Status.DRAFTING:
            found.append(Point(Status.DRAFTING.value, "The draft of homes", number))
    return found[::-1]


def to_rewind(campaign: Campaign, point: Point) -> list[OperationRecord]:
    plan = engine.back_to(campaign, point.number)
    return list(plan.undone) if plan else []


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
