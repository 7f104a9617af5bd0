"""Undo: one new operation that puts back the journal's rows and cancels the ledger's lines."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from django.db import IntegrityError

from campaign import restoring, work
from campaign.batches import in_batches
from campaign.dependence import WRITES, standing, with_dependants
from campaign.lasting import is_lasting
from campaign.models import Campaign, OperationRecord, Player, Status
from campaign.operations import Operation
from rulebook.refusal import Refusal

__all__ = ["WRITES", "Plan", "back_to", "carry_out", "standing", "undo", "undoing"]
UNDONE_ALREADY = "That has been undone already."


@dataclass(frozen=True)
class Plan:
    target: OperationRecord
    undone: Sequence[OperationRecord]  # oldest first; undos among them have no rows of their own to reverse
    # Earlier operations that go back to how they were: each with the number of the undo that had reversed it, if any.
    reset: dict[OperationRecord, int | None] = field(default_factory=dict)

    @property
    def struck(self) -> list[OperationRecord]:
        """The actions whose effects go."""
        again = [record for record, by in self.reset.items() if by and record.undone_by_id is None]
        return [record for record in (*again, *self.undone) if record.undoes_id is None]

    @property
    def restored(self) -> list[OperationRecord]:
        """The actions whose effects come back."""
        back = (record for record, by in self.reset.items() if by is None and record.undone_by_id)
        return [record for record in back if record.undoes_id is None]

    def outcomes(self) -> restoring.Outcomes:
        return restoring.outcomes(self.struck, self.restored)


def undoing(record: OperationRecord, by: OperationRecord | None = None) -> Plan:
    """UNDO-2, or for an undo UNDO-4: everything is to be as it was just before it. `by` is the operation under way."""
    if record.undoes_id is None:
        return Plan(record, [each for each in with_dependants(record) if each != by])
    records = OperationRecord.objects.filter(campaign=record.campaign_id).order_by("number")
    since = list(records.filter(number__gte=record.number))
    was: dict[int, int | None] = {}
    for number, undoer in (mark for each in since for mark in each.marked):
        if number < record.number:
            was.setdefault(number, undoer)
    earlier = (each for some in in_batches(sorted(was)) for each in records.filter(number__in=some))
    in_force = [each for each in since if each.undone_by_id is None and not is_lasting(each) and each != by]
    return Plan(record, in_force, {each: was[each.number] for each in earlier})


def back_to(campaign: Campaign, number: int, by: OperationRecord | None = None) -> Plan | None:
    """UNDO-3: everything after the operation with this number. None if there is nothing."""
    later = [each for each in standing(campaign).filter(number__gt=number) if not is_lasting(each) and each != by]
    return Plan(later[0], later) if later else None


def undo(op: Operation, record: OperationRecord) -> None:
    """Reverse an action and the tasks that it started, provided that nothing else depends on it."""
    if not standing(op.campaign).filter(pk=record.pk).exists():
        raise Refusal(UNDONE_ALREADY)
    if is_lasting(record):
        raise Refusal("That is no part of the game, so it cannot be undone.", "UNDO-7")
    plan = undoing(record, op.record)
    if not is_one_action(plan.undone):
        raise Refusal("Something that was done since depends on it.", "UNDO-2")
    carry_out(op, plan, plan.outcomes())
    lines = list(record.log.values_list("witnesses", flat=True))
    # That a secret action was taken back is as secret as the action.
    witnesses = [] if "" in lines else Player.objects.filter(campaign=op.campaign, seat=record.seat or 0)
    op.log(f"{op.player or op.actor} took back an action.", "UNDO-1", icon="undo", secret_to=witnesses)


def is_one_action(records: Sequence[OperationRecord]) -> bool:
    ids = {record.pk for record in records}
    return all(record.cause_id in ids for record in records[1:])


def carry_out(op: Operation, plan: Plan, outcomes: restoring.Outcomes) -> None:
    """The caller logs it. `outcomes` are the plan's, less any that the caller sees to."""
    struck, restored = plan.struck, plan.restored
    try:
        restoring.put_back(op, outcomes)
    except IntegrityError:
        raise Refusal("Something made since has taken the place of what that removed. Undo that first.") from None
    op.campaign.refresh_from_db()
    op.turn = op.campaign.current_turn()
    restoring.balance_the_books(op, struck, restored)
    _mark(op, plan)
    work.follow_undo(op, [*plan.undone, *plan.reset])
    if any(record.closes_phase for record in (*struck, *restored)):
        op.reveal_secrets()
        if op.campaign.status != Status.FINISHED:
            op.open_secret()


def _mark(op: Operation, plan: Plan) -> None:
    records = OperationRecord.objects.filter(campaign=op.campaign)
    first = min(record.number for record in (*plan.undone, *plan.reset))
    ids = dict(records.filter(number__gt=first).exclude(undoes=None).values_list("number", "pk"))
    numbers = {pk: number for number, pk in ids.items()}
    ids[op.record.number] = op.record.pk
    groups: dict[int | None, list[int]] = defaultdict(list)
    for record, by in (plan.reset | dict.fromkeys(plan.undone, op.record.number)).items():
        groups[ids[by] if by else None].append(record.pk)
        op.record.marked.append([record.number, numbers[record.undone_by_id] if record.undone_by_id else None])
    for by, pks in groups.items():
        for some in in_batches(pks):
            records.filter(pk__in=some).update(undone_by=by)
    op.record.undoes = plan.target
