"""Reading rosters' warriors and items straight into the rulebook's values."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import QuerySet

from campaign.prepared import prepared
from rulebook import roster as values
from rulebook.market import Market
from rulebook.mayhem.keeping import Keeping
from warbands.models import Item, Roster, Warrior

# After the ids, these are in the order of the values' fields.
_WARRIOR = ("roster", "pk", "number", "name", "unit", "kind", "base", "paid", "size", "experience", "advanced_to")
_WARRIOR_REST = ("leader", "status", "misses", "changes", "traits", "skill_lists")
_ITEM = ("roster", "pk", "warrior", "number", "key", "name", "paid", "free", "material", "text", "changes", "worth")


class Stored(NamedTuple):
    value: values.Roster
    warrior_ids: dict[int, UUID]  # by number
    item_ids: dict[int, UUID]


def read(rosters: Mapping[UUID, Roster]) -> dict[UUID, Stored]:
    """Any number of them, in two queries."""
    if len(rosters) == 1:
        return _assemble(rosters, _warriors_of(*rosters), _items_of(*rosters))
    return _assemble(rosters, _warriors(roster__in=rosters), _items(roster__in=rosters))


def _warriors(**which: object) -> "QuerySet[Warrior, Any]":
    return Warrior.objects.filter(**which).values_list(*_WARRIOR, *_WARRIOR_REST)


def _items(**which: object) -> "QuerySet[Item, Any]":
    return Item.objects.filter(**which).values_list(*_ITEM)


@prepared
def _warriors_of(roster: UUID) -> "QuerySet[Warrior, Any]":
    return _warriors(roster=roster)


@prepared
def _items_of(roster: UUID) -> "QuerySet[Item, Any]":
    return _items(roster=roster)


def _assemble(
    rosters: Mapping[UUID, Roster], warrior_rows: Iterable[Any], item_rows: Iterable[Any]
) -> dict[UUID, Stored]:
    held: dict[UUID, list[values.Item]] = defaultdict(list)
    warriors: dict[UUID, list[values.Warrior]] = defaultdict(list)
    warrior_ids: dict[UUID, dict[int, UUID]] = defaultdict(dict)
    item_ids: dict[UUID, dict[int, UUID]] = defaultdict(dict)
    for roster, pk, carrier, *fields, changes, worth in item_rows:
        fields += _changes(changes), worth
        item = values.Item(*fields)
        held[carrier or roster].append(item)
        item_ids[roster][item.number] = pk
    for roster, pk, *fields, changes, traits, skill_lists in warrior_rows:
        gained = tuple(values.Trait(**trait) for trait in traits)
        fields += _changes(changes), gained, tuple(skill_lists), tuple(held[pk])
        warriors[roster].append(warrior := values.Warrior(*fields))
        warrior_ids[roster][warrior.number] = pk
    return {
        pk: Stored(_value(roster, warriors[pk], held[pk]), warrior_ids[pk], item_ids[pk])
        for pk, roster in rosters.items()
    }


def _changes(stored: list[dict[str, Any]]) -> tuple[values.Change, ...]:
    return tuple(values.Change(**change) for change in stored) if stored else ()


def _value(row: Roster, warriors: list[values.Warrior], stash: list[values.Item]) -> values.Roster:
    market, mayhem = Market.from_json(row.market), Keeping.from_json(row.mayhem)
    return values.Roster(row.list_key, row.name, tuple(warriors), tuple(stash), row.boons, market, mayhem)
