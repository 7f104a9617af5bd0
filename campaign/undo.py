"""Undo: a new operation that puts back the journal's rows and cancels the ledger's lines."""

from collections import defaultdict
from uuid import UUID

from django.db import IntegrityError
from django.db.models import Q, QuerySet

from campaign.ledger import balances
from campaign.models import Campaign, JournalEntry, LedgerLine, OperationRecord
from campaign.operations import Operation
from rulebook.refusal import Refusal
from rulebook.wording import counted

Action = JournalEntry.Action
WRITES = (Action.CREATE, Action.CHANGE, Action.DELETE)


def standing(campaign: Campaign) -> QuerySet[OperationRecord]:
    """Operations whose effects are in force, oldest first: neither undone nor undoing."""
    return OperationRecord.objects.filter(campaign=campaign, undoes=None, undone_by=None).order_by("number")


def dependants(record: OperationRecord) -> QuerySet[OperationRecord]:
    """Later operations that would make no sense without this one."""
    later = standing(record.campaign).filter(number__gt=record.number)
    if record.closes_phase:
        return later
    written = record.journal.filter(action__in=WRITES).values("row")
    created = record.journal.filter(action=Action.CREATE).values("row")
    touching = JournalEntry.objects.filter(Q(row__in=created) | Q(row__in=written) & ~Q(action=Action.REFER))
    # Undoing would bring back a row that points at one which a later operation has deleted.
    needed = [value for entry in record.journal.exclude(before=None) for value in _ids(entry.before)]
    removing = JournalEntry.objects.filter(row__in=needed, action=Action.DELETE)
    return later.filter(
        Q(cause=record)
        | Q(closes_phase=True)
        | Q(pk__in=touching.values("operation"))
        | Q(pk__in=removing.values("operation"))
    )


def undo(op: Operation, record: OperationRecord) -> None:
    if not standing(op.campaign).filter(pk=record.pk).exists():
        raise Refusal("That has been undone already, or is itself an undo.")
    if record.number == 1:
        raise Refusal("The creation of a campaign cannot be undone.")
    if waiting := dependants(record).exclude(pk=op.record.pk).count():
        raise Refusal(f"Undo what came of it first: {counted(waiting, 'later change')} would be left hanging.")
    _cancel_ledger(op, record)
    try:
        op.restore(list(record.journal.filter(action__in=WRITES).order_by("pk")))
    except IntegrityError:
        raise Refusal("Something made since has taken the place of what that removed. Undo that first.") from None
    op.record.undoes = record
    op.turn = op.campaign.current_turn()
    told = record.log.filter(witnesses="").first()
    op.log(f"Undone: {told.text}" if told else "A change was undone.", icon="undo")


def _cancel_ledger(op: Operation, record: OperationRecord) -> None:
    lines = list(record.ledger.all())
    by_purse: dict[UUID, list[LedgerLine]] = defaultdict(list)
    for line in lines:
        by_purse[line.purse_id].append(line)
    for purse_id, held in balances(by_purse).items():
        own = by_purse[purse_id]
        if held.gold < sum(line.gold for line in own) or held.shards < sum(line.shards for line in own):
            raise Refusal("What that brought in has been spent since. Undo the spending first.")
    LedgerLine.objects.bulk_create(
        LedgerLine(
            campaign=op.campaign,
            operation=op.record,
            purse_id=line.purse_id,
            turn=op.turn_number,
            gold=-line.gold,
            shards=-line.shards,
            reason=f"Undone: {line.reason}",
        )
        for line in reversed(lines)
    )


def _ids(values: dict[str, object] | None) -> list[str]:
    return [value for name, value in (values or {}).items() if name.endswith("_id") and isinstance(value, str)]
