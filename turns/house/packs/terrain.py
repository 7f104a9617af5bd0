"""TER-1: adding, changing and removing types of territory."""

from collections.abc import Callable
from typing import Any

from django.utils.text import slugify

from campaign.operations import Operation
from rulebook.house.written import REMOVED, put, struck
from rulebook.map.terrain import TerrainType, core_terrain
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset
from turns.house.packs.storing import store, whole_rules

MOST_TYPES = 20


def as_played(rules: Ruleset, key: str) -> TerrainType:
    """With the campaign's own figures."""
    if key not in rules.terrain.types:
        raise Refusal("That type of territory has been removed.")
    printed, own = rules.terrain.types[key], rules.settings.income.get(key)
    if own is None:
        return printed
    by_list = printed.income_by_list | {
        key: gold for key, gold in own.income_by_list.items() if key in rules.catalogue.lists
    }
    return printed.model_copy(
        update={"income": printed.income if own.income is None else own.income, "income_by_list": by_list}
    )


def add_type(op: Operation, terrain: TerrainType) -> None:
    taken = op.ruleset.terrain.types
    if len(taken) >= MOST_TYPES:
        raise Refusal(f"A campaign can have {MOST_TYPES} types of territory. Remove one first.")
    stem = slugify(terrain.name).replace("_", "-")[:24].strip("-") or "type"
    keys = (stem if n == 1 else f"{stem}-{n}" for n in range(1, len(taken) + 2))
    _save(op, next(key for key in keys if key not in taken), terrain)


def edit_type(op: Operation, key: str, edit: Callable[[TerrainType], TerrainType]) -> None:
    """`edit` is given the type as it is under the lock."""
    _save(op, key, edit(as_played(op.ruleset, key)))


def remove_type(op: Operation, key: str) -> None:
    """A shipped type goes back to how it was shipped."""
    as_played(op.ruleset, key)
    _, whole = whole_rules(op.campaign)
    store(op, struck(whole, ["terrain", "types", key]), "changed the house rules")


def _save(op: Operation, key: str, terrain: TerrainType) -> None:
    for other, each in op.ruleset.terrain.types.items():
        if other != key and terrain.name.casefold() in (each.name.casefold(), other):  # a map file takes either
            raise Refusal(f"The type {each.name} answers to that name already. Choose another.", field="name")
    _, whole = whole_rules(op.campaign)
    path, entry = ["terrain", "types", key], _as_written(key, terrain)
    store(op, put(whole, path, entry) if entry else struck(whole, path), "changed the house rules")


def _as_written(key: str, terrain: TerrainType) -> dict[str, Any]:
    if (printed := core_terrain().types.get(key)) is None:
        return terrain.model_dump()
    was = printed.income_by_list
    now: dict[str, Any] = dict.fromkeys(was, REMOVED) | dict(terrain.income_by_list)
    entry = {field: value for field, value in terrain if value != getattr(printed, field)}
    if "income_by_list" in entry:
        entry["income_by_list"] = {each: gold for each, gold in now.items() if gold != was.get(each)}
    return entry
