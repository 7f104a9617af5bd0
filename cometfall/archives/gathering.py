"""From the database to an archive's contents, which are the same on whichever site the campaign is."""

from datetime import UTC, datetime
from typing import Any
from uuid import UUID

from django.db import models
from django.utils import timezone

from accounts.models import User
from campaign.models import Campaign, JournalEntry, Picture
from campaign.operations import STEWARD
from cometfall.archives import people, renaming, tables
from cometfall.archives.contents import EXPORT, HOME, IMPORT, JOURNAL, OPERATIONS, TOPIC, Contents, Values
from turns.keeping.deleting import ways_to_campaign

Action = JournalEntry.Action


class Snapshot:
    """Take it under the campaign's lock. It only reads, so that the slower `contents` can wait until that is over."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.rows = {
            table: list(tables.rows_of(table, campaign).values(*tables.columns(table))) for table in tables.carried()
        }
        self.credentials = [
            token
            for model, way in ways_to_campaign().items()
            for field in model._meta.fields
            if tables.is_credential(field.name)
            for token in model._base_manager.filter(**{way: campaign.pk}).values_list(field.name, flat=True)
            if token
        ]

    def contents(self) -> Contents:
        contents = Contents(self.campaign.slug, timezone.now(), [], self.rows, {})
        _leave_the_site_behind(contents)
        _set_travels_aside(contents)
        _make_plain(contents)
        ids = {old: str(UUID(int=number)) for number, old in enumerate(renaming.ids_in(contents), 1)}
        renaming.rename(contents, ids, (self.campaign.get_absolute_url(), HOME), self.credentials)
        for digest in sorted(tables.digests(contents)):
            contents.pictures[digest] = bytes(Picture.objects.get(pk=digest).content)
        return contents


def _leave_the_site_behind(contents: Contents) -> None:
    """The journal has its own copies of tokens and of who held what. An import calls for the steward by itself."""
    entries = [entry for entry in contents.tables[JOURNAL] if tables.is_state(entry["table"])]
    for entry in entries:
        kept = tables.columns(entry["table"])
        for side in ("before", "after"):
            entry[side] = entry[side] and {name: value for name, value in entry[side].items() if name in kept}
    contents.tables[JOURNAL] = [entry for entry in entries if entry["action"] != Action.CHANGE or entry["after"]]
    contents.tables["campaign.work"] = [work for work in contents.tables["campaign.work"] if work["task"] != STEWARD]


def _set_travels_aside(contents: Contents) -> None:
    """Exports and imports since the last real change go as lines alone, so that moving a campaign does not alter it."""
    operations, travels = contents.tables[OPERATIONS], set()
    while len(operations) > 1 and operations[-1]["kind"] in (EXPORT, IMPORT):
        travels.add(operations.pop()["id"])
    lines = contents.tables["campaign.logentry"]
    contents.travels = [line["text"] for line in lines if line["operation_id"] in travels and line["topic"] == TOPIC]
    for entry in reversed(contents.tables[JOURNAL]):
        if entry["operation_id"] in travels and entry["action"] == Action.CHANGE:
            next(row for row in contents.tables[entry["table"]] if row["id"] == entry["row"]).update(entry["before"])
    for table, rows in contents.tables.items():
        for name, field in tables.columns(table).items():
            if tables.target(field) == OPERATIONS:
                rows[:] = [row for row in rows if row[name] not in travels]


def _make_plain(contents: Contents) -> None:
    """Values that JSON can hold: history is numbered from 1, and people are their names."""
    numbers = {
        table: {row["id"]: number for number, row in enumerate(rows, 1)}
        for table, rows in contents.tables.items()
        if not tables.is_state(table)
    }
    names: dict[int, str] = {}

    def plain(field: tables.Field, value: Any) -> Any:
        if tables.holds_uuid(field):
            return str(value)
        if tables.is_person(field):
            if value not in names:
                names[value] = people.name_of(User.objects.get(pk=value))
            return names[value]
        if isinstance(field, models.DateTimeField):
            return (datetime.fromisoformat(value) if isinstance(value, str) else value).astimezone(UTC).isoformat()
        return numbers[tables.target(field)][value] if tables.target(field) else value

    def convert(table: str, values: Values) -> None:
        fields = tables.columns(table)
        values.update({name: plain(fields[name], value) for name, value in values.items() if value is not None})

    for table in contents.tables:
        for values in contents.versions(table):
            convert(table, values)
