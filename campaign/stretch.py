"""The operations that stand from one of them onwards, with what they wrote, read once."""

from collections import defaultdict
from functools import cached_property
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import QuerySet

from campaign import lasting
from campaign.ledger import Balance, balances
from campaign.models import Campaign, JournalEntry, LedgerLine, OperationRecord, Roll


class Entry(NamedTuple):
    action: str
    table: str
    row: UUID
    before: dict[str, Any] | None
    after: dict[str, Any] | None


def standing(campaign: Campaign | UUID) -> QuerySet[OperationRecord]:
    """Operations whose effects are in force, oldest first: neither undone nor undoing."""
    return OperationRecord.objects.filter(campaign=campaign, undoes=None, undone_by=None).order_by("number")


class Stretch:
    def __init__(self, campaign: UUID, start: int) -> None:
        self.start = start
        since = standing(campaign).filter(number__gte=start)
        self.records = list(since)
        self._since = since.order_by()
        closings = (each.number for each in self.records if each.closes_phase and not lasting.is_lasting(each))
        self.end = next(closings, None)  # of the phase

    def covers(self, number: int) -> bool:
        return self.start <= number and (self.end is None or number <= self.end)

    @cached_property
    def journals(self) -> dict[int, list[Entry]]:
        """By operation, as far as the end of the phase: whatever follows that is undone in any case."""
        phase = self._since if self.end is None else self._since.filter(number__lt=self.end)
        found: dict[int, list[Entry]] = defaultdict(list)
        entries = JournalEntry.objects.filter(operation__in=phase).exclude(table__in=lasting.TABLES)
        for operation, *columns in entries.values_list("operation", *Entry._fields):
            found[operation].append(Entry(*columns))
        return found

    @cached_property
    def moves(self) -> dict[int, dict[UUID, Balance]]:
        """By operation and purse."""
        found: dict[int, dict[UUID, Balance]] = defaultdict(dict)
        lines = LedgerLine.objects.filter(operation__in=self._since)
        for operation, purse, gold, shards in lines.values_list("operation", "purse", "gold", "shards"):
            found[operation][purse] = plus(found[operation].get(purse, Balance()), Balance(gold, shards))
        return found

    @cached_property
    def held(self) -> dict[UUID, Balance]:
        """What those purses hold now."""
        return balances({purse for moves in self.moves.values() for purse in moves})

    @cached_property
    def rolled(self) -> set[int]:
        """The operations that rolled dice."""
        return set(Roll.objects.filter(operation__in=self._since).values_list("operation", flat=True))


def plus(one: Balance, other: Balance) -> Balance:
    return Balance(one.gold + other.gold, one.shards + other.shards)
