"""Read the map's rows into the rulebook's `Board`, and store what the rules did to it."""

from collections import defaultdict
from dataclasses import dataclass
from typing import cast
from uuid import UUID

from django.db.models import Min, Sum

from campaign.models import Campaign, Player
from campaign.operations import Operation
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


def territory_key(number: int) -> str:
    return Territory(number=number).key


def load_board(campaign: Campaign) -> Board:
    return survey(campaign).board


def survey(campaign: Campaign) -> Survey:
    """Six queries, however large the campaign. The rows' links to each other, and to rosters, need no more."""
    players = {row.pk: row for row in Player.objects.filter(campaign=campaign, withdrawn=False)}
    places = {row.pk: row for row in Territory.objects.filter(campaign=campaign)}
    for place in places.values():
        place.owner = players[place.owner_id] if place.owner_id else None
        place.refuge = places[place.refuge_id] if place.refuge_id else None
    built: dict[UUID, list[str]] = defaultdict(list)
    for territory, kind in (
        Enhancement.objects.filter(campaign=campaign).order_by("kind").values_list("territory", "kind")
    ):
        built[territory].append(kind)
    forces = list(
        Force.objects.filter(campaign=campaign).select_related("roster", "hero").order_by("player__seat", "number")
    )
    for force in forces:
        force.player = players[force.player_id]
        force.territory = places[force.territory_id] if force.territory_id else None
        force.began_at = places[force.began_at_id] if force.began_at_id else None
    borders = Border.objects.filter(campaign=campaign).values_list("one", "other")
    active = Warrior.objects.filter(campaign=campaign, status="active").order_by().values_list("roster")
    musters = {roster: (size, unit) for roster, size, unit in active.annotate(Sum("size"), Min("unit"))}
    for lent in (force for force in forces if force.hero and force.hero.status == "active"):
        size, unit = musters[lent.roster_id]
        musters[lent.roster_id] = (size - 1, unit)

    board = Board(
        players={row.key: pure.Player(row.list_key, row.name) for row in players.values()},
        territories={
            row.key: pure.Territory(
                row.kind,
                _key(row.owner),
                row.name,
                tuple(built[row.pk]),
                _key(row.refuge),
                row.stand,
                row.is_key,
                row.is_home,
            )
            for row in places.values()
        },
        borders=tuple(sorted((places[one].key, places[other].key) for one, other in borders)),
        forces={row.key: _force(row, *musters.get(row.roster_id, (0, ""))) for row in forces},
    )
    return Survey(
        board,
        players={row.key: row for row in players.values()},
        territories={row.key: row for row in places.values()},
        forces={row.key: row for row in forces},
    )


def store_board(op: Operation, before: Board, after: Board) -> None:
    """Write what differs: owners, positions, and forces that have left play. The rules never make a new force."""
    if unknown := after.forces.keys() - before.forces.keys():
        raise ValueError(f"Create the row of {min(unknown)} before putting it on a board.")
    if after == before:
        return
    rows = survey(op.campaign)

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


def _key(row: Player | Territory | None) -> str | None:
    return row.key if row else None


def _force(row: Force, models: int, unit: str) -> pure.Force:
    return pure.Force(
        player=row.player.key,
        kind=cast(pure.ForceKind, row.kind),
        at=_key(row.territory),
        began_at=_key(row.began_at),
        models=int(row.hero.status == "active")
        if row.hero
        else models,  # a detached hero is still on his warband's roster
        name=row.hero.name if row.hero else row.roster.name,
        unit=unit if row.kind == Force.Kind.DEFENCE else "",
    )
