"""Putting any row, and a difference in it, into the game's words."""

from typing import Any
from uuid import UUID

from django.db.models import Field, Model

from campaign.models import Journaled
from cometfall.audit.finding import Finding

# What every member can see. A table or column that is not here is taken for a secret.
_PUBLIC = {
    "campaign.campaign": {"name", "status", "settings", "house_rules", "seats", "verdict"},
    "campaign.player": {"", "name", "seat", "colour", "emblem", "won", "computer", "withdrawn", "user_id"},
    "campaign.turn": {"", "number", "phase", "closing", "initiative"},
    "territories.territory": {"", "number", "name", "kind", "owner_id", "is_key"},
    "territories.border": {"", "one_id", "other_id"},
    "territories.enhancement": {"", "territory_id", "kind"},
    "territories.force": {"", "player_id", "territory_id", "began_at_id", "kind"},
    "scenarios.battle": {"", "state", "ending", "scenario"},
    "scenarios.side": {"", "won", "conceded", "rating"},
}
_ON_A_ROSTER = ("warbands.warrior", "warbands.item")
_WORDS = {"size": "number of models", "base": "profile", "list_key": "list", "misses": "games to miss"}
_LONGEST = 40


def finding(model: type[Journaled], row: UUID, values: dict[str, Any], fault: str, column: str = "") -> Finding:
    """`values` are the row's, since it may be gone."""
    table, owner = model._meta.label_lower, _owner(model, values)
    public = column in _PUBLIC.get(table, ()) or (table in _ON_A_ROSTER and getattr(owner, "founded", False))
    name = values.get("name") or values.get("title") or values.get("number")
    called = f"The {model._meta.verbose_name}" + (f" “{name}”" if isinstance(name, str) else f" {name}" if name else "")
    whose = f" of {owner}" if owner else ""
    return Finding("journal", f"{called}{whose}{': ' if column else ' '}{fault}.", secret=not public)


def difference(model: type[Journaled], column: str, journaled: Any, found: Any, tense: str = "is") -> str:
    field = model._meta.get_field(column)
    assert isinstance(field, Field)
    label, should, does = _WORDS.get(column, field.verbose_name), _shown(field, journaled), _shown(field, found)
    if should is None or does is None or "secret" in column or "token" in column:
        return f"the journal disagrees about its {label}"
    return f"its {label} {tense} {does}, where the journal says {should}"


def _owner(model: type[Journaled], values: dict[str, Any]) -> Model | None:
    for field in model._meta.fields:
        if field.name in ("roster", "player", "territory", "battle") and values.get(field.attname):
            return _row(field, values[field.attname])
    return None


def _row(field: "Field[Any, Any]", pk: Any) -> Model | None:
    target = field.related_model
    assert isinstance(target, type)
    found: Model | None = target._default_manager.filter(pk=pk).first()
    return found


def _shown(field: "Field[Any, Any]", value: Any) -> str | None:
    """None for what is too long or too technical to be worth reading."""
    if value is None or value == "":
        return "none"
    if field.is_relation:
        row = _row(field, value)
        return str(row) if row and type(row).__str__ is not Model.__str__ else None
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str):
        return f"“{value}”" if len(value) <= _LONGEST else None
    return str(value) if isinstance(value, int) else None
