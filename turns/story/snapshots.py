"""The map and the standings as each turn opened, and as they are now."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from campaign.models import Campaign
from campaign.operations import Operation
from rulebook.map import victory
from rulebook.map.board import Board
from territories.boards import Survey, survey
from turns.models import Snapshot
from turns.standings import ratings


class Figures(NamedTuple):
    place: int
    territories: int
    income: int
    rating: int


class Post(NamedTuple):
    """A force, where it stood. A scattered warband has none."""

    territory: int
    seat: int
    kind: str
    models: int
    name: str


@dataclass(frozen=True)
class Reckoning:
    """The standings at one moment. A seat that had not joined, or had left, is absent."""

    turn: int | None  # that was opening; None for the present, which in a finished campaign is the end
    figures: Mapping[int, Figures]  # by seat, best first


@dataclass(frozen=True)
class Moment(Reckoning):
    """With the map, whose territories go by their numbers."""

    owners: Mapping[int, int]  # the seat that held each territory that was held
    enhancements: Mapping[int, tuple[str, ...]]
    forces: tuple[Post, ...]


def take(op: Operation, rows: Survey, board: Board, rated: Mapping[str, int] | None = None) -> None:
    """As a turn opens, with the `board` as it has just been stored. Undoing the opening takes this with it."""
    op.create(_snapshot(op.campaign, op.turn_number, rows, board, rated))


def series(campaign: Campaign, now: Moment | None = None) -> list[Reckoning]:
    """Each turn's opening, and then the present, which the caller may have. Empty until a turn has begun."""
    taken = Snapshot.objects.filter(campaign=campaign).order_by("turn").values_list("turn", "figures")
    openings = [Reckoning(turn, _by_seat(figures)) for turn, figures in taken]
    return [*openings, now or present(campaign)] if openings else []


def opening(campaign: Campaign, turn: int) -> Moment | None:
    row = Snapshot.objects.filter(campaign=campaign, turn=turn).first()
    return _moment(row, turn) if row else None


def either_end(campaign: Campaign, turn: int) -> tuple[Moment | None, Moment]:
    """The turn's opening, and the next one's or else the present."""
    found = Snapshot.objects.filter(campaign=campaign, turn__in=(turn, turn + 1))
    moments = {row.turn: _moment(row, row.turn) for row in found}
    return moments.get(turn), moments.get(turn + 1) or present(campaign)


def present(campaign: Campaign, rows: Survey | None = None) -> Moment:
    rows = rows or survey(campaign)
    return _moment(_snapshot(campaign, 0, rows, rows.board, None), None)


def _snapshot(campaign: Campaign, turn: int, rows: Survey, board: Board, rated: Mapping[str, int] | None) -> Snapshot:
    seat = {key: player.seat for key, player in rows.players.items()}
    number = {key: territory.number for key, territory in rows.territories.items()}
    table = victory.standings(board, ratings(campaign) if rated is None else rated, campaign.ruleset)
    land = sorted(board.territories.items())
    return Snapshot(
        turn=turn,
        figures=[[seat[each.player], each.place, each.territories, each.income, each.rating] for each in table],
        owners=[[number[key], seat[place.owner]] for key, place in land if place.owner],
        enhancements=[[number[key], kind] for key, place in land for kind in place.enhancements],
        forces=[
            [number[force.at], seat[force.player], force.kind, force.models, force.name]
            for _, force in sorted(board.forces.items())
            if force.at
        ],
    )


def _by_seat(stored: list[list[int]]) -> dict[int, Figures]:
    return {each[0]: Figures._make(each[1:]) for each in stored}


def _moment(row: Snapshot, turn: int | None) -> Moment:
    built: dict[int, tuple[str, ...]] = defaultdict(tuple)
    for territory, kind in row.enhancements:
        built[territory] += (kind,)
    return Moment(
        turn,
        figures=_by_seat(row.figures),
        owners=dict(row.owners),
        enhancements=dict(built),
        forces=tuple(Post(*force) for force in row.forces),
    )
