"""Putting rows back. Each is written once, however many of the operations touched it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from django.apps import apps

from campaign import lasting
from campaign.batches import in_batches
from campaign.dependence import WRITES, unique_keys
from campaign.models import Journaled, JournalEntry, LedgerLine, OperationRecord
from campaign.operations import Operation
from campaign.stretch import Entry

Action = JournalEntry.Action


@dataclass
class Outcome:
    """What is to become of one row."""

    existed: bool
    exists: bool = True
    values: dict[str, Any] = field(default_factory=dict)  # as the journal holds them; all of them for a new row


Outcomes = dict[str, dict[UUID, Outcome]]  # by table


def outcomes(
    undone: Sequence[OperationRecord], redone: Sequence[OperationRecord], only: type[Journaled] | None = None
) -> Outcomes:
    """Of reversing the first operations, last first, and then doing the others again. Both are oldest first."""
    found: Outcomes = defaultdict(dict)
    steps = [(entry, entry.after, entry.before) for entry in reversed(list(_writes(undone, only)))]
    steps += [(entry, entry.before, entry.after) for entry in _writes(redone, only)]
    for entry, old, new in steps:
        outcome = found[entry.table].setdefault(entry.row, Outcome(existed=old is not None))
        outcome.exists = new is not None
        kept = lasting.FIELDS.get(entry.table, ())
        outcome.values |= {name: value for name, value in (new or {}).items() if name not in kept}
    return found


def _writes(records: Sequence[OperationRecord], only: type[Journaled] | None = None) -> Iterator[Entry]:
    for some in in_batches(records):
        entries = JournalEntry.objects.filter(operation__in=some, action__in=WRITES).exclude(table__in=lasting.TABLES)
        entries = entries.filter(table=only._meta.label_lower) if only else entries
        yield from map(Entry._make, entries.order_by("operation__number", "pk").values_list(*Entry._fields))


def typed(model: type[Journaled], values: Mapping[str, Any]) -> dict[str, Any]:
    fields = {each.attname: each for each in model._meta.fields}
    return {name: fields[name].to_python(value) for name, value in values.items()}


def put_back(op: Operation, found: Outcomes) -> None:
    """Foreign keys are checked at the commit, so only each table's unique keys dictate an order."""
    for table, rows in found.items():
        model = apps.get_model(table)
        gone = [pk for pk, each in rows.items() if each.existed and not each.exists]
        new = {pk: typed(model, each.values) for pk, each in rows.items() if each.exists and not each.existed}
        changed = {pk: typed(model, each.values) for pk, each in rows.items() if each.exists and each.existed}
        for stored in _changing_places(table, changed):
            gone.append(stored["id"])
            new[stored["id"]] = stored | changed.pop(stored["id"])
        for pks in in_batches(gone):
            op.delete_many(model(pk=pk) for pk in pks)
        for pks in in_batches(changed):
            op.change_many((model(pk=pk), changed[pk]) for pk in pks)
        op.create_many(model(**values) for values in new.values())


def _changing_places(table: str, changed: Mapping[UUID, dict[str, Any]]) -> list[dict[str, Any]]:
    """Rows that might each want what another still has. They are taken out, and put in again."""
    unique = {name for names, condition in unique_keys(table) for name in (*names, *condition)}
    moving = [pk for pk, values in changed.items() if unique & values.keys()]
    if len(moving) < 2:
        return []
    rows = apps.get_model(table)._default_manager.order_by()
    return [stored for pks in in_batches(moving) for stored in rows.filter(pk__in=pks).values()]


def balance_the_books(op: Operation, undone: Sequence[OperationRecord], redone: Sequence[OperationRecord]) -> None:
    """No line is ever taken out: each is cancelled by its opposite, or entered again."""
    copies = [(line, -1, "Undone") for line in reversed(list(_lines(undone)))]
    copies += [(line, 1, "Restored") for line in _lines(redone)]
    LedgerLine.objects.bulk_create(
        LedgerLine(
            campaign=op.campaign,
            operation=op.record,
            purse_id=line.purse_id,
            turn=op.turn_number,
            gold=sign * line.gold,
            shards=sign * line.shards,
            reason=f"{word}: {line.reason}",
        )
        for line, sign, word in copies
    )


def _lines(records: Sequence[OperationRecord]) -> Iterator[LedgerLine]:
    for some in in_batches(records):
        yield from LedgerLine.objects.filter(operation__in=some)
