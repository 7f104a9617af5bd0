"""For migrations: bringing the journal's copies of rows along with their table, so that undo and audit still work.

Released migrations call this, so its names and behaviour must stay as they are.
"""

from collections.abc import Callable
from typing import Any

from django.db import migrations

Values = dict[str, Any]
Step = Callable[[Values, bool], Values]  # given a row's columns, and whether that is all of them or only those changed
_BATCH = 500


def upgrade_journal(table: str, *steps: Step) -> migrations.RunPython:
    """An operation for the migration that changes `table`, which is named like "warbands.warrior"."""

    def upgrade(apps: Any, _editor: object) -> None:
        journal = apps.get_model("campaign", "JournalEntry").objects
        entries, last = journal.filter(table=table, action__in=["create", "change", "delete"]).order_by("pk"), 0
        while batch := list(entries.filter(pk__gt=last)[:_BATCH]):
            for entry in batch:
                for step in steps:
                    whole = entry.action != "change"
                    entry.before = None if entry.before is None else step(entry.before, whole)
                    entry.after = None if entry.after is None else step(entry.after, whole)
            journal.bulk_update(batch, ["before", "after"])
            last = batch[-1].pk

    return migrations.RunPython(upgrade)


def added(column: str, default: object) -> Step:
    return lambda values, whole: {column: default} | values if whole else values


def removed(column: str) -> Step:
    return lambda values, _whole: {name: value for name, value in values.items() if name != column}


def renamed(old: str, new: str) -> Step:
    return lambda values, _whole: {new if name == old else name: value for name, value in values.items()}


def converted(column: str, convert: Callable[[Any], object]) -> Step:
    return lambda values, _whole: values | {column: convert(values[column])} if column in values else values
