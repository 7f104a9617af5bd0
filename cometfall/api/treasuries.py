"""A seat's purses, and their ledgers."""

from datetime import datetime
from functools import partial
from typing import Any

from django.http import HttpRequest
from ninja import Query, Router

from campaign import models
from cometfall.api.access import confiding, reader
from cometfall.api.errors import Failure
from cometfall.api.shapes import Paging, Shown, page_of
from rulebook.map.income import income
from territories.boards import load_board
from turns.purses import Holding, holdings

router = Router(tags=["Rosters and treasuries"])
_TREASURIES = "/campaigns/{slug:slug}/players/{int:seat}/treasuries"


class Treasury(Shown):
    id: str
    """`fund` for the territory fund, or `roster-1` for the treasury of that roster."""
    name: str
    gold: int
    shards: int


class Treasuries(Shown):
    income: int
    """What the seat's territories pay each turn."""
    treasuries: list[Treasury]


class LedgerLine(Shown):
    revision: int
    at: datetime
    turn: int
    gold: int
    """Above 0 came in, and below went out."""
    shards: int
    reason: str
    detail: str | None
    """How the amount adds up."""
    rule: str | None


@router.get(_TREASURIES, response=Treasuries, summary="A seat's fund and treasuries")
def get_treasuries(request: HttpRequest, slug: str, seat: int) -> Treasuries:
    """Secret to the seat."""
    viewer = reader(request, slug)
    player = confiding(viewer, seat, "purses")
    return Treasuries(
        income=income(load_board(viewer.campaign), player.key, viewer.ruleset).total,
        treasuries=[
            Treasury(id=_id_of(each), name=each.title, gold=each.balance.gold, shards=each.balance.shards)
            for each in holdings(player, closed=True)
        ],
    )


@router.get(_TREASURIES + "/{slug:treasury}/ledger", response=page_of(LedgerLine), summary="A ledger")
def list_ledger(request: HttpRequest, slug: str, seat: int, treasury: str, paging: Query[Paging]) -> Any:
    """Oldest first. The lines add up to what is held: a mistake is cancelled by an opposite line."""
    player = confiding(reader(request, slug), seat, "purses")
    for each in holdings(player, closed=True):
        if _id_of(each) == treasury:
            return paging.of(request, each.purse.lines.select_related("operation"), partial(map, _line))
    raise Failure(404, f"{player} has no such treasury.")


def _id_of(holding: Holding) -> str:
    return "fund" if holding.purse.kind == models.Purse.Kind.FUND else f"roster-{holding.purse.roster.number}"


def _line(row: models.LedgerLine) -> LedgerLine:
    return LedgerLine(
        revision=row.operation.number,
        at=row.operation.at,
        turn=row.turn,
        gold=row.gold,
        shards=row.shards,
        reason=row.reason,
        detail=row.detail or None,
        rule=row.rule or None,
    )
