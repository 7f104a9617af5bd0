"""From checked contents to the database. It writes past the journal, since the journal comes with the rows."""

import secrets
from collections import defaultdict
from datetime import datetime
from functools import cache
from typing import Any
from uuid import UUID, uuid4

from django.db import models

from campaign.models import Campaign
from cometfall.archives import people, renaming, tables
from cometfall.archives.contents import CAMPAIGN, HOME, OPERATIONS, Contents, Values

_BATCH = 500


def make_its_own(contents: Contents) -> None:
    """Every id is new, so nothing in the archive can name a row of another campaign."""
    while Campaign.objects.filter(slug=contents.slug).exists():
        contents.slug = f"{contents.slug[:53]}-{secrets.token_hex(3)}"
    old = renaming.ids_in(contents)
    ids = dict(zip(old, sorted(str(uuid4()) for _ in old), strict=True))
    renaming.rename(contents, ids, (HOME, f"/c/{contents.slug}/"))


def store(contents: Contents) -> Campaign:
    """Inside a transaction, whose foreign keys are checked only at its end."""
    campaign_id = contents.tables[CAMPAIGN][0]["id"]
    _fill_in(contents, campaign_id)
    numbers: dict[str, dict[int, int]] = defaultdict(dict)
    for table, model in tables.carried().items():
        if tables.is_state(table):
            made = (model(**_typed(table, row)) for row in contents.tables[table])
            model._base_manager.bulk_create(made, _BATCH)
        else:
            _store_history(table, sorted(contents.tables[table], key=lambda row: row["id"]), numbers)
    return Campaign.objects.get(pk=campaign_id)


def _fill_in(contents: Contents, campaign_id: str) -> None:
    """What the archive left out. A row and the journal's copies of it are given the same."""
    namesake = cache(people.namesake)

    @cache
    def left_out(table: str, _row: object) -> Values:
        owners = {
            field.attname: campaign_id for field in tables.carried()[table]._meta.fields if tables.is_owner(field)
        }
        return owners | {field.attname: field.get_default() for field in tables.afresh(table)}

    for table in tables.carried():
        persons = [name for name, field in tables.columns(table).items() if tables.is_person(field)]
        for values in contents.versions(table):
            values.update({name: namesake(values[name]).pk for name in persons if values.get(name)})
            if "id" in values:
                values.update(left_out(table, values["id"] if tables.is_state(table) else None))
    revision = max(record["number"] for record in contents.tables[OPERATIONS])
    contents.tables[CAMPAIGN][0].update(slug=contents.slug, revision=revision)


def _store_history(table: str, rows: list[Values], numbers: dict[str, dict[int, int]]) -> None:
    """The database numbers the rows, so keys within one table are written afterwards."""
    model: Any = tables.carried()[table]
    keys = {name: tables.target(field) for name, field in tables.columns(table).items() if name != "id"}
    keys = {name: target for name, target in keys.items() if target and not tables.is_state(target)}
    own = [name for name, target in keys.items() if target == table]

    def renumbered(row: Values) -> Values:
        return {name: numbers[target].get(row[name]) for name, target in keys.items()}

    for start in range(0, len(rows), _BATCH):
        batch = rows[start : start + _BATCH]
        made = model._base_manager.bulk_create(
            model(**_typed(table, row) | renumbered(row) | {"id": None}) for row in batch
        )
        numbers[table].update({row["id"]: each.pk for row, each in zip(batch, made, strict=True)})
    for name in own:
        linked = [model(pk=numbers[table][row["id"]], **renumbered(row)) for row in rows if row[name]]
        model._base_manager.bulk_update(linked, [name], _BATCH)


def _typed(table: str, row: Values) -> Values:
    typed = dict(row)
    for name, field in tables.columns(table).items():
        if row[name] is not None and tables.holds_uuid(field):
            typed[name] = UUID(row[name])
        elif row[name] is not None and isinstance(field, models.DateTimeField):
            typed[name] = datetime.fromisoformat(row[name])
    return typed
