"""Purses and their lines. What a purse holds is its seat's secret."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from uuid import UUID

from django.db.models import Q

from campaign.models import LedgerLine, Purse
from campaign.undo import standing
from cometfall.audit.books import Books
from cometfall.audit.finding import Finding
from rulebook.wording import counted, listed
from warbands.models import Roster

# TER-2: the rules that name their purse, by id or by chapter.
_FUND_ONLY = {"DIP-1", "TER-4", "WAR-5", "DEF", "ENH"}
_TREASURY_ONLY = {"BAND", "TRADE", "HIRE", "POST-8", "POST-10", "AMB-10"}


def check(books: Books) -> Iterator[Finding]:
    purses = {purse.pk: purse for purse in Purse.objects.filter(campaign=books.campaign)}
    yield from _ownership(books, purses)
    in_force = set(standing(books.campaign).values_list("pk", flat=True))
    by_purse: dict[UUID, list[LedgerLine]] = defaultdict(list)
    for line in LedgerLine.objects.filter(Q(campaign=books.campaign) | Q(purse__in=purses)).defer("detail"):
        by_purse[line.purse_id].append(line)
    warbands = {roster.treasury_id: roster for roster in books.rosters}
    for purse_id, lines in by_purse.items():
        if purse := purses.get(purse_id):
            player = books.players[purse.player_id]
            name = f"The {purse.get_kind_display()} of {warbands.get(purse_id, player)}"
            for fault in (*_overdrafts(lines), *_uncancelled(lines, in_force), *_misplaced(purse, lines)):
                yield Finding("ledgers", f"{name} {fault}.", secret=True, seat=player.seat)
        elif left := _amount(*_sum(lines)):
            text = f"The ledger has {left} in a purse that is not this campaign’s (“{lines[-1].reason}”)."
            yield Finding("ledgers", text, secret=True)


def _ownership(books: Books, purses: dict[UUID, Purse]) -> Iterator[Finding]:
    with_funds = {purse.player_id for purse in purses.values() if purse.kind == Purse.Kind.FUND}
    for player in books.players.values():
        if player.pk not in with_funds:
            yield Finding("ledgers", f"{player} has no territory fund (TER-2).")
    for roster in books.rosters:
        purse = purses.get(roster.treasury_id) if roster.treasury_id else None
        own = purse and (purse.kind, purse.player_id) == (Purse.Kind.TREASURY, roster.player_id)
        if roster.kind == Roster.Kind.WARBAND and roster.founded and not own:
            yield Finding("ledgers", f"{roster} has no treasury of its own (TER-2).")


def _overdrafts(lines: Sequence[LedgerLine]) -> Iterator[str]:
    """The first only. An operation's lines count together, since nobody sees the purse between them."""
    gold = shards = 0
    for _, group in groupby(lines, lambda line: line.operation_id):
        together = list(group)
        more = _sum(together)
        gold, shards = gold + more[0], shards + more[1]
        if short := _amount(max(0, -gold), max(0, -shards)):
            yield f"was overdrawn by {short} {_when(together[-1])}"
            return


def _uncancelled(lines: Sequence[LedgerLine], in_force: set[int]) -> Iterator[str]:
    held, due = _sum(lines), _sum([line for line in lines if line.operation_id in in_force])
    if held != due:
        has, should = (_amount(*each) or "nothing" for each in (held, due))
        yield f"holds {has}, but the actions that have not been undone come to {should}"


def _misplaced(purse: Purse, lines: Sequence[LedgerLine]) -> Iterator[str]:
    is_fund = purse.kind == Purse.Kind.FUND
    for line in lines:
        if is_fund and line.shards:
            yield f"has wyrdstone entered {_when(line)}, which only a treasury can hold (TER-2)"
        elif {line.rule, line.rule.partition("-")[0]} & (_TREASURY_ONLY if is_fund else _FUND_ONLY):
            right = "a treasury" if is_fund else "the territory fund"
            yield f"has {_amount(line.gold, line.shards)} entered {_when(line)}, which belongs in {right} (TER-2)"


def _sum(lines: Sequence[LedgerLine]) -> tuple[int, int]:
    return sum(line.gold for line in lines), sum(line.shards for line in lines)


def _amount(gold: int, shards: int) -> str:
    return listed(filter(None, [f"{gold} gc" if gold else "", counted(shards, "shard") if shards else ""]))


def _when(line: LedgerLine) -> str:
    return f"{f'in turn {line.turn}' if line.turn else 'during the muster'} (“{line.reason}”)"
