"""Read the map's rows into the rulebook's `Board`, and store what the rules did to it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, cast
from uuid import UUID

from django.db.models import Func, Min, OuterRef, QuerySet, Subquery, Sum, TextField

from campaign.models import Campaign, Journaled, Player
from campaign.operations import Operation
from campaign.prepared import prepared
from rulebook.map import board as pure
from rulebook.map.board import Board
from territories.forces import remove_forces
from territories.models import Border, Enhancement, Force, Territory
from warbands.models import Warrior


@dataclass(frozen=True)
class Survey:
    """The board, with the row behind each of its keys."""

    board: Board
    players: dict[str, Player]
    territories: dict[str, Territory]
    forces: dict[str, Force]


@lru_cache(maxsize=1024)
def territory_key(number: int) -> str:
    return f"{number:03}"  # as Territory.key


def load_board(campaign: Campaign) -> Board:
    return survey(campaign).board


def survey(campaign: Campaign, players: Iterable[Player] | None = None) -> Survey:
    """Three queries, however large the campaign, or two if the caller has its `players` already.

    The rows' links to each other, and to rosters, need no more.
    """
    seats = {row.pk: row for row in (_players(campaign) if players is None else players) if not row.withdrawn}
    for player in seats.values():
        _link(player, campaign={campaign.pk: campaign})
    places = {row.pk: row for row in _territories(campaign)}
    for place in places.values():
        _link(place, owner=seats, refuge=places)
    forces = _forces(campaign)
    for force in forces:
        _link(force, player=seats, territory=places, began_at=places)
    keys = {pk: row.key for pk, row in (seats | places).items()}
    borders = [(keys[pk], territory_key(int(to))) for pk, row in places.items() for to in _taken_from(row, "bordering")]

    board = Board(
        players={row.key: pure.Player(row.list_key, row.name) for row in seats.values()},
        territories={
            keys[pk]: pure.Territory(
                row.kind,
                keys[row.owner_id] if row.owner_id else None,
                row.name,
                tuple(sorted(_taken_from(row, "built"))),
                keys[row.refuge_id] if row.refuge_id else None,
                row.stand,
                row.is_key,
                row.is_home,
            )
            for pk, row in places.items()
        },
        borders=tuple(sorted(borders)),
        forces=dict(_on_the_board(forces)),
    )
    return Survey(
        board,
        players={row.key: row for row in seats.values()},
        territories={keys[pk]: row for pk, row in places.items()},
        forces=dict(zip(board.forces, forces, strict=True)),
    )


def store_board(op: Operation, before: Board, after: Board, rows: Survey | None = None) -> None:
    """Write what differs: owners, positions, and forces that have left play. The rules never make a new force.

    `rows` is the survey that `before` came from, if the caller has it.
    """
    if unknown := after.forces.keys() - before.forces.keys():
        raise ValueError(f"Create the row of {min(unknown)} before putting it on a board.")
    if after == before:
        return
    rows = rows or survey(op.campaign)

    def place(key: str | None) -> Territory | None:
        return rows.territories[key] if key else None

    op.change_many(
        (
            rows.territories[key],
            {"owner": rows.players[now.owner] if now.owner else None, "refuge": place(now.refuge), "stand": now.stand},
        )
        for key, now in after.territories.items()
        if now != before.territories[key]
    )
    op.change_many(
        (rows.forces[key], {"territory": place(now.at), "began_at": place(now.began_at)})
        for key, now in after.forces.items()
        if now != before.forces[key]
    )
    remove_forces(op, [rows.forces[key] for key in before.forces if key not in after.forces])


def _key(row: Territory | None) -> str | None:
    return row.key if row else None


def _link(row: Journaled, **among: Mapping[UUID, Journaled]) -> None:
    """As assigning each related row would, without the checks that make that slow."""
    for name, rows in among.items():
        pk = getattr(row, f"{name}_id")
        row._state.fields_cache[name] = rows[pk] if pk else None


def _on_the_board(forces: list[Force]) -> Iterator[tuple[str, pure.Force]]:
    # A detached hero is still on his warband's roster.
    lent = Counter(row.roster_id for row in forces if row.hero and row.hero.status == "active")
    for row in forces:
        models, unit = vars(row).pop("mustered") or 0, vars(row).pop("unit") or ""
        force = pure.Force(
            player=row.player.key,
            kind=cast(pure.ForceKind, row.kind),
            at=_key(row.territory),
            began_at=_key(row.began_at),
            models=int(row.hero.status == "active") if row.hero else models - lent[row.roster_id],
            name=row.hero.name if row.hero else row.roster.name,
            unit=unit if row.kind == Force.Kind.DEFENCE else "",
        )
        yield row.key, force


class _Listed(Func):
    """All of a subquery's values, with commas between."""

    output_field = TextField()
    template = "GROUP_CONCAT(%(expressions)s)"

    def as_postgresql(self, compiler: Any, connection: Any) -> Any:
        return self.as_sql(compiler, connection, template="STRING_AGG(%(expressions)s::text, ',')")


def _taken_from(row: Territory, name: str) -> list[str]:
    listed: str | None = vars(row).pop(name)
    return listed.split(",") if listed else []


@prepared
def _players(campaign: Campaign) -> QuerySet[Player]:
    return Player.objects.filter(campaign=campaign, withdrawn=False)


@prepared
def _territories(campaign: Campaign) -> QuerySet[Territory]:
    built = Enhancement.objects.filter(territory=OuterRef("pk")).order_by().values(n=_Listed("kind"))
    bordering = Border.objects.filter(one=OuterRef("pk")).order_by().values(n=_Listed("other__number"))
    found = Territory.objects.filter(campaign=campaign).order_by("number")
    return found.annotate(built=Subquery(built), bordering=Subquery(bordering))


@prepared
def _forces(campaign: Campaign) -> QuerySet[Force]:
    active = Warrior.objects.filter(roster=OuterRef("roster"), status="active").order_by().values("roster")
    found = Force.objects.filter(campaign=campaign).select_related("roster", "hero").order_by("player__seat", "number")
    return found.annotate(
        mustered=Subquery(active.annotate(total=Sum("size")).values("total")),
        unit=Subquery(active.annotate(first=Min("unit")).values("first")),
    )
