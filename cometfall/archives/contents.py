"""A campaign outside any database."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from rulebook.refusal import Refusal

Values = dict[str, Any]
CAMPAIGN, JOURNAL, OPERATIONS = "campaign.campaign", "campaign.journalentry", "campaign.operationrecord"
EXPORT, IMPORT = "campaign.export", "campaign.import"  # kinds of operation
TOPIC = "archive"  # of their lines in the log
HOME = "/c/~/"  # stands for the campaign's own address


@dataclass
class Contents:
    slug: str
    exported_at: datetime
    travels: list[str]  # the log's lines about exports and imports since the campaign last changed
    tables: dict[str, list[Values]]  # by label, such as "warbands.warrior"
    pictures: dict[str, bytes]  # by digest

    def versions(self, table: str) -> Iterator[Values]:
        """Its rows, and the journal's copies of them, any of which an undo may bring back."""
        yield from self.tables[table]
        for entry in self.tables[JOURNAL]:
            if entry["table"] == table:
                yield from filter(None, (entry["before"], entry["after"]))


def damaged(how: str) -> Refusal:
    return Refusal(f"That archive is damaged: {how}.")


def quoted(value: object) -> str:
    """Something from a file, made fit for a sentence."""
    text = repr(value)
    return text if len(text) <= 60 else f"{text[:59]}…"
