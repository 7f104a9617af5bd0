"""The chronicle."""

from datetime import datetime
from typing import Any, Literal

from django.http import HttpRequest
from ninja import Query, Router
from pydantic import Field

from campaign.models import LogEntry
from cometfall.api.access import reader
from cometfall.api.shapes import Paging, Shown, page_of

router = Router(tags=["Log"])


class Roll(Shown):
    dice: str
    faces: list[int]
    total: int
    real: bool
    """Thrown on a table, and typed in."""


class LogLine(Shown):
    revision: int
    """The change that wrote it. One change may write several lines."""
    at: datetime
    turn: int
    """0 before the first."""
    phase: str | None
    text: str
    by: str | None
    acted_for: str | None
    """Whose seat it was, if not that of `by`."""
    rules: list[str]
    rolls: list[Roll]
    headline: bool
    secret: bool
    """Not every member can read it, so do not pass it on."""
    undone: bool


class LogQuery(Paging):
    after: int = Field(default=0, ge=0, le=10**9, description="Only lines of a later revision than this.")
    order: Literal["oldest", "newest"] = Field(default="oldest", description="Which come first.")
    headlines: bool = Field(default=False, description="Only the headlines.")


def lines(entries: list[LogEntry]) -> list[LogLine]:
    return [
        LogLine(
            revision=entry.operation.number,
            at=entry.operation.at,
            turn=entry.turn,
            phase=entry.phase or None,
            text=entry.text,
            by=entry.actor_name or None,
            acted_for=entry.acted_for or None,
            rules=entry.rules,
            rolls=entry.dice,
            headline=entry.headline,
            secret=bool(entry.witnesses),
            undone=entry.operation.undone_by_id is not None,
        )
        for entry in entries
    ]


@router.get("/campaigns/{slug:slug}/log", response=page_of(LogLine), summary="The log")
def list_log(request: HttpRequest, slug: str, query: Query[LogQuery]) -> Any:
    """The lines that you may read, those that were undone included."""
    entries = reader(request, slug).whole_log().select_related("operation")
    if query.after:
        entries = entries.filter(operation__number__gt=query.after)
    if query.headlines:
        entries = entries.filter(headline=True)
    return query.of(request, entries.order_by("pk" if query.order == "oldest" else "-pk"), lines)
