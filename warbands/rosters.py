"""Between a roster's rows and the rulebook's value of it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import asdict
from typing import Any, cast
from uuid import UUID

from django.db.models import Max, QuerySet

from campaign.models import Campaign, Journaled, Player
from campaign.operations import Operation
from rulebook import roster as values
from rulebook.market import Market
from rulebook.mayhem.keeping import Keeping
from warbands.lives import recording
from warbands.models import Item, Roster, Warrior


def warbands_of(campaign: Campaign) -> QuerySet[Roster]:
    """The founded warbands, in seat order."""
    founded = Roster.objects.filter(campaign=campaign, kind=Roster.Kind.WARBAND, founded=True)
    return founded.select_related("player", "campaign").order_by("player__seat", "number")


def next_roster_number(player: Player) -> int:
    return 1 + (Roster.objects.filter(player=player).aggregate(last=Max("number"))["last"] or 0)


def read(roster: Roster) -> values.Roster:
    return read_many([roster])[roster.pk]


def read_many(rosters: Iterable[Roster]) -> dict[UUID, values.Roster]:
    """Any number of rosters, in two queries."""
    by_id = {roster.pk: roster for roster in rosters}
    return _values(by_id, Warrior.objects.filter(roster__in=by_id), Item.objects.filter(roster__in=by_id))


def store(op: Operation, roster: Roster, value: values.Roster, occasion: str = "") -> None:
    """Make the rows match the value. Only what differs is written, and it goes into the warriors' histories.

    `occasion` is a phrase for those, such as "at the trading post".
    """
    warriors = {row.number: row for row in Warrior.objects.filter(roster=roster)}
    items = {row.number: row for row in Item.objects.filter(roster=roster)}
    before = _values({roster.pk: roster}, warriors.values(), items.values())[roster.pk]
    units = {warrior.number: warrior.unit for warrior in value.warriors}
    recording.forget(op, [row for number, row in warriors.items() if units.get(number) != row.unit])
    op.change(
        roster,
        name=value.name,
        list_key=value.list_key,
        boons=dict(value.boons),
        market=value.market.as_json(),
        mayhem=value.mayhem.within({item.number for item in value.stash}).as_json(),
    )
    op.rely_on(*warriors.values(), *items.values())
    created: list[Journaled] = []
    changed: list[tuple[Journaled, dict[str, Any]]] = []

    def keep(old: Journaled | None, model: type[Warrior] | type[Item], columns: dict[str, Any]) -> UUID:
        if old is None:
            created.append(old := model(roster=roster, **columns))
        elif any(_listed(new) != getattr(old, name) for name, new in columns.items()):
            changed.append((old, columns))
        return old.pk

    ids = {
        each.number: keep(warriors.pop(each.number, None), Warrior, _warrior_columns(each)) for each in value.warriors
    }
    holders = [(None, value.stash), *((ids[warrior.number], warrior.items) for warrior in value.warriors)]
    for holder, gear in holders:
        for item in gear:
            keep(items.pop(item.number, None), Item, asdict(item) | {"warrior_id": holder})
    op.create_many(created)
    op.change_many(changed)
    op.delete_many([*items.values(), *warriors.values()])
    recording.record(op, roster, before, value, ids, occasion)


def _listed(value: Any) -> Any:
    return list(value) if isinstance(value, tuple) else value


def _values(
    by_id: dict[UUID, Roster], warrior_rows: Iterable[Warrior], item_rows: Iterable[Item]
) -> dict[UUID, values.Roster]:
    held: dict[UUID, list[values.Item]] = defaultdict(list)
    for item in item_rows:
        held[item.warrior_id or item.roster_id].append(_item_value(item))
    warriors: dict[UUID, list[values.Warrior]] = defaultdict(list)
    for warrior in warrior_rows:
        warriors[warrior.roster_id].append(_warrior_value(warrior, held[warrior.pk]))
    return {
        pk: values.Roster(
            roster.list_key,
            roster.name,
            tuple(warriors[pk]),
            tuple(held[pk]),
            roster.boons,
            Market.from_json(roster.market),
            Keeping.from_json(roster.mayhem),
        )
        for pk, roster in by_id.items()
    }


def _item_value(row: Item) -> values.Item:
    changes = tuple(values.Change(**change) for change in row.changes)
    return values.Item(row.number, row.key, row.name, row.paid, row.free, row.material, row.text, changes, row.worth)


def _warrior_value(row: Warrior, items: list[values.Item]) -> values.Warrior:
    return values.Warrior(
        number=row.number,
        name=row.name,
        unit=row.unit,
        kind=cast(values.Kind, row.kind),
        base=row.base,
        paid=row.paid,
        models=row.size,
        experience=row.experience,
        advanced_to=row.advanced_to,
        leader=row.leader,
        status=cast(values.Status, row.status),
        misses=row.misses,
        changes=tuple(values.Change(**change) for change in row.changes),
        traits=tuple(values.Trait(**trait) for trait in row.traits),
        skill_lists=tuple(row.skill_lists),
        items=tuple(items),
    )


def _warrior_columns(warrior: values.Warrior) -> dict[str, Any]:
    columns = asdict(warrior)
    del columns["items"]
    columns["size"] = columns.pop("models")
    return columns
