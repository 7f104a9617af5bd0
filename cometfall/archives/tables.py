"""Which tables and columns go into an archive."""

from functools import cache
from typing import Any, TypeAlias

from django.apps import apps
from django.db import models

from accounts.models import User
from campaign.models import Campaign, Journaled
from cometfall.archives.contents import Contents
from turns.keeping.deleting import PICTURE_FIELDS, ways_to_campaign

Model = type[models.Model]
Field: TypeAlias = "models.Field[Any, Any]"

_HISTORY = ("operationrecord", "journalentry", "logentry", "ledgerline", "dicesecret", "roll", "work")
# Who may come in, and where news goes, belong to the site. Every other table of a campaign must be carried.
LEFT_BEHIND = {
    "campaign.organiser",
    "turns.petition",
    "campaign.sharedlink",
    "campaign.notice",
    "campaign.outlet",
    "campaign.outgoing",
    "campaign.round",
}
# These start afresh, as does any column named "…token". A submit's result may be an invite's address.
_AFRESH = {
    "campaign.campaign": {"slug", "revision"},
    "campaign.player": {"user_id", "offered"},
    "campaign.operationrecord": {"key", "result"},
    "campaign.work": {"enqueued_at"},
}


@cache
def carried() -> dict[str, Model]:
    """By label. Game state comes first, and each table of history after those that it points at."""
    state = sorted((model for model in apps.get_models() if issubclass(model, Journaled)), key=label_of)
    history = [apps.get_model("campaign", name) for name in _HISTORY]
    return {label_of(model): model for model in (*state, *history) if label_of(model) not in LEFT_BEHIND}


@cache
def columns(table: str) -> dict[str, Field]:
    fields = carried()[table]._meta.fields
    return {field.attname: field for field in fields if field not in afresh(table) and not is_owner(field)}


@cache
def afresh(table: str) -> list[Field]:
    fields = carried()[table]._meta.fields
    return [field for field in fields if is_credential(field.attname) or field.attname in _AFRESH.get(table, ())]


def rows_of(table: str, campaign: Campaign) -> "models.QuerySet[Any]":
    model = carried()[table]
    return model._base_manager.filter(**{ways_to_campaign()[model]: campaign.pk}).order_by("pk")


def label_of(model: Model) -> str:
    return model._meta.label_lower


def is_state(table: str) -> bool:
    """Game state has UUIDs and a journal. History is numbered."""
    return table in carried() and issubclass(carried()[table], Journaled)


def is_credential(column: str) -> bool:
    return column.endswith("token")


def is_owner(field: Field) -> bool:
    return field.related_model is Campaign


def is_person(field: Field) -> bool:
    return field.related_model is User


@cache
def target(field: Field) -> str:
    """The carried table whose ids the column holds, if it is a key."""
    model = field.model if field.primary_key else field.related_model
    return label_of(model) if isinstance(model, type) and model is not User else ""


@cache
def holds_uuid(field: Field) -> bool:
    return isinstance(field, models.UUIDField) or is_state(target(field))


def digests(contents: Contents) -> set[str]:
    return {
        values[column]
        for model, named in PICTURE_FIELDS.items()
        for values in contents.versions(label_of(model))
        for column in named
        if values.get(column)
    }


def schema() -> dict[str, dict[str, str]]:
    return {table: {name: _kind(field) for name, field in columns(table).items()} for table in carried()}


def _kind(field: Field) -> str:
    kind = "person" if is_person(field) else target(field) or field.get_internal_type()
    return f"{kind} or null" if field.null else kind
