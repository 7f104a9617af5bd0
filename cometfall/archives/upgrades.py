"""Bringing an older archive up to today's models.

When a carried table changes after a release, add a step to `STEPS` that does to an archive what the migration does
to a database, and keep an archive of the new format with tests/releases/make.py.
"""

from collections.abc import Callable

from campaign.upgrading import Step
from cometfall.archives.contents import JOURNAL, Contents, damaged

Upgrade = Callable[[Contents], None]
STEPS: list[Upgrade] = []  # the first turns format 1 into format 2


def current_format() -> int:
    return len(STEPS) + 1


def upgrade(contents: Contents, written_in: int) -> None:
    """The contents have not been checked yet, so a step may trip over anything."""
    for number, step in enumerate(STEPS[written_in - 1 :], written_in):
        try:
            step(contents)
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            raise damaged(f"its rows are not those of format {number}") from error


def change_table(contents: Contents, table: str, *steps: Step) -> None:
    """Rows and the journal's copies alike, with the same steps that a migration gives to `upgrade_journal`."""
    entries = [entry for entry in contents.tables[JOURNAL] if entry["table"] == table]
    for step in steps:
        contents.tables[table] = [step(row, True) for row in contents.tables[table]]
        for entry in entries:
            for side in ("before", "after"):
                entry[side] = entry[side] and step(entry[side], entry["action"] != "change")
