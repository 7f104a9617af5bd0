"""DIP-1: a player's income statement for the turn."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Max

from campaign import ledger
from campaign.models import Campaign, LedgerLine, Phase, Player, Purse, Turn
from rulebook.deals import Land
from rulebook.map.board import Board
from rulebook.map.income import IncomeLine, Receipt, income
from turns.models import Deal


@dataclass(frozen=True)
class Statement:
    paid: bool  # False before Diplomacy, when the income is only what the map promises
    brought_forward: int
    land: tuple[IncomeLine, ...]
    sources: str  # the ledger's own words, where the map no longer explains what was paid
    income: int
    upkeep: list[LedgerLine]
    others: list[LedgerLine]
    balance: int


def statements(campaign: Campaign, turn: Turn, players: Sequence[Player], board: Board) -> dict[Player, Statement]:
    """Any number of them, in a fixed number of queries."""
    funds = dict(Purse.objects.filter(player__in=players, kind=Purse.Kind.FUND).values_list("player", "pk"))
    balances, before = ledger.balances(funds.values()), _before_deals(board, turn)
    standing = LedgerLine.objects.filter(
        purse__in=funds.values(), turn=turn.number, operation__undoes=None, operation__undone_by=None
    )
    lines = defaultdict(list)
    for line in standing.select_related("operation").order_by("purse", "turn", "pk"):
        lines[line.purse_id].append(line)
    return {
        each: _statement(
            turn, lines[funds[each.pk]], income(before, each.key, campaign.ruleset), balances[funds[each.pk]].gold
        )
        for each in players
    }


def _statement(turn: Turn, lines: list[LedgerLine], receipt: Receipt, balance: int) -> Statement:
    takings = [line for line in lines if line.rule == "DIP-1"]
    rest = [line for line in lines if line not in takings]
    upkeep = [line for line in rest if line.operation.kind == "turns.open-diplomacy"]
    paid = turn.phase == Phase.DIPLOMACY
    total = sum(line.gold for line in takings) if paid else receipt.total
    sources = ", ".join(line.detail for line in takings)
    # A ruling or a change of settings since then would make the map tell another story than the ledger.
    agrees = receipt.total == total and (not takings or all(line.name in sources for line in receipt.lines))
    return Statement(
        paid=paid,
        brought_forward=balance - sum(line.gold for line in lines),
        land=receipt.lines if agrees else (),
        sources="" if agrees else sources,
        income=total,
        upkeep=upkeep,
        others=[line for line in rest if line not in upkeep],
        balance=balance,
    )


def _before_deals(board: Board, turn: Turn) -> Board:
    """Income was paid on the map as it stood when Diplomacy opened."""
    done = Deal.objects.filter(turn=turn, state=Deal.State.DONE).annotate(concluded=Max("steps__revision"))
    for deal in done.order_by("-concluded"):
        for part in deal.parts:
            if isinstance(part, Land) and part.territory in board.territories:
                board = board.with_owner(part.territory, part.giver)
    return board
