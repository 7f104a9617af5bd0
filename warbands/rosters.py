"""Between a roster's rows and the rulebook's value of it."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict, replace
from typing import Any
from uuid import UUID

from django.db.models import Max, QuerySet

from campaign.models import Campaign, Journaled, Player
from campaign.operations import Operation
from rulebook import roster as values
from warbands import stored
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
    return {pk: found.value for pk, found in stored.read({roster.pk: roster for roster in rosters}).items()}


def read_within(op: Operation, roster: Roster) -> values.Roster:
    """`read`, for one that is about to be changed: `store` need not then read it again."""
    return _as_stored(op, roster).value


def store(op: Operation, roster: Roster, value: values.Roster, occasion: str = "") -> None:
    """Make the rows match the value. Only what differs is written, and it goes into the warriors' histories.

    `occasion` is a phrase for those, such as "at the trading post".
    """
    before, warrior_ids, item_ids = _as_stored(op, roster)
    units = {warrior.number: warrior.unit for warrior in value.warriors}
    recording.forget(op, [warrior_ids[each.number] for each in before.warriors if units.get(each.number) != each.unit])
    op.change(
        roster,
        name=value.name,
        list_key=value.list_key,
        boons=dict(value.boons),
        market=value.market.as_json(),
        mayhem=value.mayhem.within({item.number for item in value.stash}).as_json(),
    )
    op.rely_on_ids(Warrior, warrior_ids.values())
    op.rely_on_ids(Item, item_ids.values())
    created: list[Journaled] = []
    changed: list[tuple[Journaled, dict[str, Any]]] = []

    def write(model: type[Warrior] | type[Item], pk: UUID | None, columns: dict[str, Any]) -> UUID:
        if pk is None:
            created.append(row := model(roster=roster, **columns))
            return row.pk
        changed.append((model(pk=pk), columns))
        return pk

    ids, were = {}, {each.number: replace(each, items=()) for each in before.warriors}
    for warrior in value.warriors:
        bare, number = replace(warrior, items=()), warrior.number
        same = were.get(number) == bare
        ids[number] = warrior_ids[number] if same else write(Warrior, warrior_ids.get(number), _warrior_columns(bare))
    lay = {item.number: (holder, item) for holder, item in _holdings(before, warrior_ids)}
    for holder, item in _holdings(value, ids):
        old = lay.pop(item.number, None)
        if old != (holder, item):
            write(Item, item_ids[item.number] if old else None, asdict(item) | {"warrior_id": holder})
    op.create_many(created)
    op.change_many(changed)
    op.delete_many(Item(pk=item_ids[number]) for number in sorted(lay))
    op.delete_many(Warrior(pk=pk) for number, pk in warrior_ids.items() if number not in ids)
    recording.record(op, roster, before, value, ids, occasion)


def _as_stored(op: Operation, roster: Roster) -> stored.Stored:
    return op.recall(("roster", roster.pk), lambda: stored.read({roster.pk: roster})[roster.pk])


def _holdings(value: values.Roster, ids: dict[int, UUID]) -> Iterator[tuple[UUID | None, values.Item]]:
    yield from ((None, item) for item in value.stash)
    for warrior in value.warriors:
        yield from ((ids[warrior.number], item) for item in warrior.items)


def _warrior_columns(warrior: values.Warrior) -> dict[str, Any]:
    columns = asdict(warrior)
    del columns["items"]
    columns["size"] = columns.pop("models")
    return columns
