"""The only code that writes game state. Each write leaves an entry with the row before and after."""

import json
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from datetime import datetime
from functools import cache
from typing import Any, TypeVar
from uuid import UUID

from django.db import models

from campaign import writing
from campaign.models import Campaign, DiceSecret, Journaled, JournalEntry, OperationRecord, Row
from campaign.prepared import prepared
from campaign.writing import field_of

R = TypeVar("R", bound=Journaled)
T = TypeVar("T")
Values = dict[str, Any]
Action = JournalEntry.Action
_ENTRY = ("operation_id", "action", "table", "row", "before", "after")


def lock(campaign: Campaign) -> None:
    """Bump the revision. As a transaction's first statement, it is the campaign's write lock on either database."""
    writing.count_up(Campaign, campaign.pk, "revision")


def insert_campaign(campaign: Campaign) -> None:
    """A new campaign has no row to lock, or to hang a journal on."""
    campaign.save(force_insert=True)


def reveal(secrets: Sequence[DiceSecret]) -> None:
    """The one change that a secret ever undergoes. It has no entry, since no undo can hide it again."""
    DiceSecret.objects.filter(pk__in=[secret.pk for secret in secrets]).update(revealed=True)


class Journal:
    def __init__(self, campaign: Campaign, record: OperationRecord) -> None:
        self.campaign = campaign
        self.record = record
        self._entries: list[tuple[int, str, str, UUID, Values | None, Values | None]] = []
        self._noted: set[tuple[str, UUID]] = set()
        self._read: dict[Hashable, Any] = {}
        self._written: set[type[Journaled]] = set()

    def has_written(self, *models: type[Journaled]) -> bool:
        return not self._written.isdisjoint(models)

    def recall(self, key: Hashable, read: Callable[[], T]) -> T:
        """A frozen value, read again only if this operation has written something since."""
        if key not in self._read:
            self._read[key] = read()
        value: T = self._read[key]
        return value

    def forget(self) -> None:
        self._read.clear()

    def just_read(self, row: R) -> R:
        """A row that has come straight from the database, under the lock: changing it need not read it again."""
        if isinstance(row, Row) and row.campaign_id == self.campaign.pk:
            self._read[row.pk] = {name: _apart(getattr(row, name)) for name in _columns(type(row))}
        return row

    def create(self, row: R) -> R:
        return self.create_many([row])[0]

    def create_many(self, rows: Iterable[R]) -> list[R]:
        created = list(rows)
        for model, group in _by_model(created).items():
            for row in group:
                if isinstance(row, Row):
                    row.campaign = self.campaign
            model._default_manager.bulk_create(group)
            for row in group:
                values = {name: getattr(row, name) for name in _columns(model)}
                self._note(Action.CREATE, row, after=values)
                self._refer(model, values)
                self._alter(model, values)
        return created

    def change(self, row: R, **values: Any) -> R:
        self.change_many([(row, values)])
        return row

    def change_many(self, changes: Iterable[tuple[Journaled, Mapping[str, Any]]]) -> None:
        """Sets the values on each instance and stores those that differ from the database's."""
        named: dict[UUID, set[str]] = defaultdict(set)
        rows = []
        for row, values in changes:
            for name, value in values.items():
                setattr(row, name, value)
                named[row.pk].add(field_of(type(row), name).attname)
            rows.append(row)
        for model, group in _by_model(rows).items():
            stored = self._stored(model, group)
            batches: dict[tuple[str, ...], list[Journaled]] = defaultdict(list)
            for row in group:
                old = stored[row.pk]
                names = sorted(name for name in named[row.pk] if _differ(getattr(row, name), old[name]))
                if names:
                    after = {name: getattr(row, name) for name in names}
                    self._note(Action.CHANGE, row, before={name: old[name] for name in names}, after=after)
                    self._refer(model, after)
                    self._alter(model, old, after)
                    batches[tuple(names)].append(row)
            for fields, batch in batches.items():
                writing.update(batch, fields)

    def delete(self, row: Journaled) -> None:
        self.delete_many([row])

    def delete_many(self, rows: Iterable[Journaled]) -> None:
        for model, group in _by_model(rows).items():
            stored = self._stored(model, group)
            for row in group:
                self._note(Action.DELETE, row, before=stored[row.pk])
                self._alter(model, stored[row.pk])
            model._default_manager.filter(pk__in=stored).delete()

    def rely_on(self, *rows: Journaled) -> None:
        """Whatever gave these rows their values cannot be undone while this operation stands."""
        for row in rows:
            self._note_once(Action.RELY, type(row), row.pk)

    def rely_on_ids(self, model: type[Journaled], ids: Iterable[UUID]) -> None:
        for pk in ids:
            self._note_once(Action.RELY, model, pk)

    def _write_journal(self) -> None:
        writing.insert(JournalEntry, _ENTRY, self._entries)

    def _stored(self, model: type[Journaled], rows: Sequence[Journaled]) -> dict[UUID, Values]:
        """The "before" comes from the database, since the caller's instance may be older than the lock."""
        found: Iterable[tuple[Any, ...]]
        if all(row.pk in self._read for row in rows):
            return {row.pk: self._read[row.pk] for row in rows}
        if len(rows) == 1:
            found = _one_of(self.campaign, rows[0], model=model)
        else:
            found = _all_of(self.campaign.pk, model).filter(pk__in=[row.pk for row in rows])
        stored = {values["id"]: values for values in (dict(zip(_columns(model), each, strict=True)) for each in found)}
        if missing := {row.pk for row in rows} - stored.keys():
            raise LookupError(f"{model.__name__} {missing.pop()} is not a row of this campaign.")
        return stored

    def _note(self, action: str, row: Journaled, before: Values | None = None, after: Values | None = None) -> None:
        self._entries.append((self.record.pk, action, row._meta.label_lower, row.pk, _plain(before), _plain(after)))
        self._noted.add((Action.REFER, row.pk))
        self._written.add(type(row))
        self.forget()

    def _note_once(self, action: str, model: type[Journaled], pk: UUID) -> None:
        if (action, pk) not in self._noted:
            self._noted.add((action, pk))
            self._entries.append((self.record.pk, action, model._meta.label_lower, pk, None, None))

    def _refer(self, model: type[Journaled], values: Values) -> None:
        for name, value in values.items():
            target = field_of(model, name).related_model
            if value is not None and isinstance(target, type) and issubclass(target, Row):
                self._note_once(Action.REFER, target, value)

    def _alter(self, model: type[Journaled], *versions: Values) -> None:
        for name in model.PART_OF:
            whole = field_of(model, name).related_model
            for values in versions:
                if values.get(name) is not None and isinstance(whole, type) and issubclass(whole, Row):
                    self._note_once(Action.ALTER, whole, values[name])


def _by_model(rows: Iterable[Journaled]) -> dict[type[Journaled], list[Journaled]]:
    groups: dict[type[Journaled], list[Journaled]] = defaultdict(list)
    for row in rows:
        groups[type(row)].append(row)
    return groups


@cache
def _columns(model: type[Journaled]) -> tuple[str, ...]:
    return tuple(field.attname for field in model._meta.fields)


def _all_of(campaign: UUID, model: type[Journaled]) -> "models.QuerySet[Any, tuple[Any, ...]]":
    unordered = model._default_manager.order_by()  # an ordering may join a row that an undo has just removed
    return unordered.filter(**{"pk" if model is Campaign else "campaign": campaign}).values_list(*_columns(model))


@prepared
def _one_of(campaign: UUID, row: UUID, *, model: type[Journaled]) -> "models.QuerySet[Any, tuple[Any, ...]]":
    return _all_of(campaign, model).filter(pk=row)


def _apart(value: Any) -> Any:
    """JSON can be altered in place."""
    return _plain(value) if isinstance(value, dict | list) else value


def _differ(new: Any, stored: Any) -> bool:
    """As the database would hold them: a tuple is no different from the list that it is read back as."""
    return bool(new != stored and (new != () or stored != []) and _plain(new) != _plain(stored))


def _plain(value: Any) -> Any:
    """A copy that JSON can hold. Django's own encoder would cut times to the millisecond."""
    if value is None:
        return None
    return json.loads(json.dumps(value, default=lambda odd: odd.isoformat() if isinstance(odd, datetime) else str(odd)))
