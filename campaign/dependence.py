"""UNDO-2: which operations would make no sense without another. Nothing past the end of its phase need be read."""

from collections.abc import Iterator
from functools import cache
from typing import Any
from uuid import UUID

from django.apps import apps
from django.db.models import UniqueConstraint

from campaign import lasting
from campaign.ledger import Balance
from campaign.models import JournalEntry, OperationRecord, Player
from campaign.stretch import Entry, Stretch, plus
from campaign.stretch import standing as standing

Action = JournalEntry.Action
WRITES = (Action.CREATE, Action.CHANGE, Action.DELETE)
# Something in the world that an operation can affect, and that a later one can need.
Mark = tuple[object, ...]
_RULES: Mark = ("rules",)
# Everybody touches these, so only the same field ties two operations together.
_SHARED = ("campaign.campaign", "campaign.player", "campaign.turn")
_COSMETIC = {"name", "colour", "emblem", "computer"}
_NOT_RULES = ("timetable", "absence")


def origin(record: OperationRecord) -> OperationRecord:
    """The action that a task's operation is part of."""
    while (cause := record.cause) and cause.undoes_id is None and not lasting.is_lasting(cause):
        record = cause
    return record


def with_dependants(record: OperationRecord, stretch: Stretch | None = None) -> list[OperationRecord]:
    """It and all that depends on it, oldest first. A task among them brings in the action that started it.

    A caller who asks about several can share one `stretch` among them.
    """
    seeds = {record.pk: record}
    while True:
        first = min(seed.number for seed in seeds.values())
        stretch = stretch if stretch and stretch.covers(first) else Stretch(record.campaign_id, first)
        found = _sweep(seeds, stretch, first)
        inside = {each.pk for each in found}
        loose = (origin(each) for each in found if each.pk != record.pk and each.cause_id not in {None} | inside)
        if not (more := {each.pk: each for each in loose if each.pk not in inside}):
            return found
        seeds |= more


def _sweep(seeds: dict[int, OperationRecord], stretch: Stretch, first: int) -> list[OperationRecord]:
    since = [record for record in stretch.records if record.number >= first]
    records = [record for record in since if not lasting.is_lasting(record)]
    journals, end, purses = stretch.journals, stretch.end, _Purses(stretch, since)
    found: dict[int, OperationRecord] = {}
    affected: set[Mark] = set()
    for record in records:
        journal = journals[record.pk]
        if (
            record.pk in seeds
            or (end is not None and record.number >= end)
            or record.cause_id in found
            or purses.would_overdraw(record)
            or (_acts(record, journal, purses) and not affected.isdisjoint(_needs(record, journal)))
        ):
            found[record.pk] = record
            affected.update(mark for entry in journal for mark in _affects(entry))
        else:
            purses.keep(record)
    return list(found.values())


class _Purses:
    """What each would have held, operation by operation, had only those that are kept ever happened."""

    def __init__(self, stretch: Stretch, since: list[OperationRecord]) -> None:
        self.moves, self.held = stretch.moves, dict(stretch.held)
        for record in since:
            for purse, move in self.moves[record.pk].items():
                self.held[purse] = plus(self.held[purse], Balance(-move.gold, -move.shards))

    def would_overdraw(self, record: OperationRecord) -> bool:
        return any(min(plus(self.held[purse], move)) < 0 for purse, move in self.moves[record.pk].items())

    def keep(self, record: OperationRecord) -> None:
        for purse, move in self.moves[record.pk].items():
            self.held[purse] = plus(self.held[purse], move)


def _acts(record: OperationRecord, journal: list[Entry], purses: _Purses) -> bool:
    """A task that looked, and found nothing to do, relies on nothing."""
    return not record.cause_id or bool(purses.moves[record.pk]) or any(entry.action in WRITES for entry in journal)


def _affects(entry: Entry) -> Iterator[Mark]:
    row = str(entry.row)
    before, after = _of_the_game(entry.table, entry.before), _of_the_game(entry.table, entry.after)
    if entry.action == Action.CREATE:
        yield ("exists", row)
    elif entry.action == Action.CHANGE and entry.table in _SHARED:
        yield from (("field", row, name) for name in after)
        yield ("changed", row)
        if entry.table == "campaign.player" and after.keys() - _COSMETIC:
            yield ("values", row)
        if "computer" in after:
            yield ("computer", _seat_of(entry.row))
        if "house_rules" in after or ("settings" in after and _rules(before["settings"]) != _rules(after["settings"])):
            yield _RULES
    elif entry.action in (Action.CHANGE, Action.ALTER):
        yield ("values", row)
    elif entry.table == "campaign.purse":
        yield ("target", row)
    # Undoing it takes back the places that it gave up, and points again at the rows that it pointed at.
    yield from _places(entry.table, before)
    yield from (("target", value) for name, value in before.items() if name.endswith("_id") and value)


def _needs(record: OperationRecord, journal: list[Entry]) -> Iterator[Mark]:
    yield _RULES
    if record.actor_id is None and record.seat is not None:
        yield ("computer", record.seat)
    # A seat that is removed is as good as deleted, and so are its purses.
    removes_a_seat = any(entry.action == Action.CHANGE and "withdrawn" in (entry.after or {}) for entry in journal)
    for entry in journal:
        row, after = str(entry.row), _of_the_game(entry.table, entry.after)
        yield ("exists", row)
        if entry.action != Action.REFER:
            yield ("values", row)
        if entry.action == Action.CHANGE:
            yield from (("field", row, name) for name in after)
        elif entry.action == Action.DELETE:
            yield from (("changed", row), ("target", row))
        if removes_a_seat and (entry.table == "campaign.purse" or "withdrawn" in after):
            yield ("target", row)
        yield from _places(entry.table, after)


def _of_the_game(table: str, values: dict[str, Any] | None) -> dict[str, Any]:
    return {name: value for name, value in (values or {}).items() if name not in lasting.FIELDS.get(table, ())}


def _rules(settings: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in settings.items() if name not in _NOT_RULES}


def _seat_of(player: UUID) -> int | None:
    return Player.objects.filter(pk=player).values_list("seat", flat=True).first()


def _places(table: str, values: dict[str, Any]) -> Iterator[Mark]:
    """What only one row may have, such as a force's order for the turn."""
    if values:
        for names, condition in unique_keys(table):
            if all(values.get(name) is not None for name in names) and condition.items() <= values.items():
                yield ("place", table, names, *(values[name] for name in names))


@cache
def unique_keys(table: str) -> list[tuple[tuple[str, ...], dict[str, Any]]]:
    """Columns that are unique together within a campaign, each with the values of the rows among which they are."""
    meta = apps.get_model(table)._meta
    columns = {field.name: field.attname for field in meta.fields if field.name != "campaign"}
    keys: list[tuple[tuple[str, ...], dict[str, Any]]] = [
        ((field.attname,), {}) for field in meta.fields if field.unique and not field.primary_key
    ]
    for constraint in meta.constraints:
        if isinstance(constraint, UniqueConstraint):
            tests = constraint.condition.children if constraint.condition else []
            condition: dict[str, Any] = dict(test for test in tests if isinstance(test, tuple))
            keys.append((tuple(columns[name] for name in constraint.fields if name in columns), condition))
    if table == "campaign.player":  # `seating` keeps these apart
        keys += [((name,), {}) for name in ("name", "colour", "emblem")]
    return keys
