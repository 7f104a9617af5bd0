"""What several checks need, read once."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any
from uuid import UUID

from django.db import connection, transaction

from campaign.models import Campaign, JournalEntry, LogEntry, Player, Turn, Work
from campaign.undo import standing
from campaign.work import is_stale
from territories.boards import Survey, survey
from warbands.models import Roster


@contextmanager
def one_state() -> Iterator[None]:
    """Every read inside sees the same moment, and holds up no writer."""
    if connection.in_atomic_block:
        yield
        return
    connection.ensure_connection()
    usual = getattr(connection, "transaction_mode", None)
    try:
        if usual:  # SQLite's transactions otherwise begin by taking the write lock
            connection.transaction_mode = "DEFERRED"  # type: ignore[attr-defined]
        with transaction.atomic():
            if connection.vendor == "postgresql":
                with connection.cursor() as cursor:
                    cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield
    finally:
        if usual:
            connection.transaction_mode = usual  # type: ignore[attr-defined]


class Books:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = Campaign.objects.get(pk=campaign.pk)

    @cached_property
    def turn(self) -> Turn | None:
        return self.campaign.current_turn()

    @cached_property
    def players(self) -> dict[UUID, Player]:
        return {player.pk: player for player in Player.objects.filter(campaign=self.campaign)}

    @cached_property
    def rosters(self) -> list[Roster]:
        found = Roster.objects.filter(campaign=self.campaign).select_related("player")
        return list(found.order_by("player__seat", "number"))

    @cached_property
    def map(self) -> Survey:
        return survey(self.campaign)

    @cached_property
    def unfinished_work(self) -> list[Work]:
        """Pending or failed, and still wanted."""
        rows = Work.objects.filter(campaign=self.campaign, state__in=(Work.State.PENDING, Work.State.FAILED))
        return [work for work in rows.select_related("cause").order_by("pk") if not is_stale(work)]

    @cached_property
    def rulings(self) -> dict[str, list[JournalEntry]]:
        """What organisers have changed by hand with a reason, by table. The chronicle marks those with a gavel."""
        lines = LogEntry.objects.filter(campaign=self.campaign, icon="gavel", text__contains="Reason: ")
        ruled = standing(self.campaign).filter(pk__in=lines.values("operation"))
        found = defaultdict(list)
        for entry in JournalEntry.objects.filter(operation__in=ruled, action__in=("create", "change", "delete")):
            found[entry.table].append(entry)
        return found

    def ruled(self, table: str, *columns: str) -> dict[UUID, dict[str, Any]]:
        """Rows that an organiser made or removed, or changed in one of these columns, with the values written."""
        touched = ((entry.row, entry.after or entry.before or {}) for entry in self.rulings.get(table, ()))
        return {row: values for row, values in touched if "id" in values or values.keys() & set(columns)}
