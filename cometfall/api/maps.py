"""The map. Refuges and orders to stand are their owners' secrets, and are not part of it."""

from typing import Literal

from django.http import HttpRequest
from ninja import Router

from cometfall.api.access import reader
from cometfall.api.shapes import Shown
from rulebook.map.board import Board
from territories.boards import survey
from territories.gazetteer import Entry, gazetteer
from territories.models import CityMap

router = Router(tags=["Map and orders"])


class Territory(Shown):
    number: int
    name: str
    type: str
    type_name: str
    owner: int | None
    """A seat."""
    income: int
    """What it pays its owner each turn, or would pay you if it has none."""
    key_territory: bool
    contested: bool
    neighbours: list[int]
    enhancements: list[str]
    centre: list[float]
    """x and y, from the top left."""
    outline: list[list[float]]


class Force(Shown):
    seat: int
    number: int
    """Among its seat's forces."""
    kind: Literal["warband", "defence", "hired", "hero"]
    name: str
    roster: int
    models: int
    territory: int | None
    """Null if it is scattered."""


class Map(Shown):
    width: float | None
    height: float | None
    territories: list[Territory]
    forces: list[Force]


@router.get("/campaigns/{slug:slug}/map", response=Map, summary="The map")
def get_map(request: HttpRequest, slug: str) -> Map:
    """Every territory and force. A campaign with no map has no territories."""
    viewer = reader(request, slug)
    rows, city = survey(viewer.campaign), CityMap.objects.filter(campaign=viewer.campaign).first()
    width, height = city.size if city else (None, None)
    forces = [
        Force(
            seat=row.player.seat,
            number=row.number,
            kind=rows.board.forces[key].kind,
            name=rows.board.forces[key].name,
            roster=row.roster.number,
            models=rows.board.forces[key].models,
            territory=row.territory.number if row.territory else None,
        )
        for key, row in rows.forces.items()
    ]
    territories = [_territory(entry, rows.board) for entry in gazetteer(viewer, rows)]
    return Map(width=width, height=height, territories=territories, forces=forces)


def _territory(entry: Entry, board: Board) -> Territory:
    row = entry.territory
    return Territory(
        number=row.number,
        name=row.name,
        type=row.kind,
        type_name=entry.terrain.name,
        owner=row.owner.seat if row.owner else None,
        income=entry.income if entry.owner_income is None else entry.owner_income,
        key_territory=row.is_key,
        contested=entry.contested,
        neighbours=sorted(each.number for each in entry.neighbours),
        enhancements=list(board.territories[row.key].enhancements),
        centre=row.centre,
        outline=row.outline,
    )
