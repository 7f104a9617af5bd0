"""The rows are what the journal says they are, so that an edit behind the app's back shows."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, cast
from uuid import UUID

from django.apps import apps
from django.db.models import DateTimeField

from campaign.models import Campaign, Journaled, JournalEntry
from cometfall.audit import naming
from cometfall.audit.books import Books
from cometfall.audit.finding import Finding

Action = JournalEntry.Action
Values = dict[str, Any]
_CREDENTIALS = ("invite_token", "claim_token")  # an archive leaves them out, and a finding must not print them


def check(books: Books) -> Iterator[Finding]:
    campaign = books.campaign
    expected: dict[str, dict[UUID, Values]] = defaultdict(dict)
    expected[Campaign._meta.label_lower][campaign.pk] = {}  # its creation comes before there is a journal
    yield from _replay(campaign, expected)
    for model in apps.get_models():
        if issubclass(model, Journaled):
            yield from _compare(campaign, model, expected[model._meta.label_lower])


def _replay(campaign: Campaign, expected: dict[str, dict[UUID, Values]]) -> Iterator[Finding]:
    """An edit that the app has since written over still shows, as a "before" that nothing accounts for."""
    entries = JournalEntry.objects.filter(
        operation__campaign=campaign, action__in=(Action.CREATE, Action.CHANGE, Action.DELETE)
    )
    columns = entries.order_by("pk").values_list("action", "table", "row", "before", "after")
    for action, table, row, old, new in columns.iterator():
        rows, before, after = expected[table], old or {}, new or {}
        if action == Action.CREATE:
            rows[row] = after
            continue
        if row not in rows:
            yield naming.finding(apps.get_model(table), row, before, "was once added behind the app’s back")
        known = rows.setdefault(row, {})
        for name, value in before.items():
            if name in known and not _same(apps.get_model(table), name, known[name], value):
                fault = naming.difference(apps.get_model(table), name, known[name], value, tense="was once")
                yield naming.finding(apps.get_model(table), row, known, fault, name)
        if action == Action.DELETE:
            del rows[row]
        else:
            known.update(after)


def _compare(campaign: Campaign, model: type[Journaled], expected: dict[UUID, Values]) -> Iterator[Finding]:
    own = model._default_manager.filter(**{"pk" if model is Campaign else "campaign": campaign.pk})
    for stored in cast(Iterable[Values], own.values()):
        row = stored["id"]
        if (known := expected.pop(row, None)) is None:
            yield naming.finding(model, row, stored, "was added behind the app’s back")
            continue
        for name, value in known.items():
            if name in stored and not _same(model, name, value, stored[name]):
                yield naming.finding(model, row, stored, naming.difference(model, name, value, stored[name]), name)
    for row, known in expected.items():
        yield naming.finding(model, row, known, "was removed behind the app’s back")


def _same(model: type[Journaled], name: str, journaled: Any, stored: Any) -> bool:
    if journaled == stored or name in _CREDENTIALS:
        return True
    if isinstance(stored, UUID):
        return bool(journaled == str(stored))
    field = model._meta.get_field(name)
    # The same moment may be written in two time zones.
    return isinstance(field, DateTimeField) and field.to_python(journaled) == field.to_python(stored)
