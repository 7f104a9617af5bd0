"""A player's purses, as their pages show them."""

from collections import defaultdict
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Count, F, QuerySet, Sum, Window
from django.db.models.functions import RowNumber

from campaign import ledger
from campaign.models import Campaign, LedgerLine, Player, Purse
from campaign.prepared import prepared
from warbands.models import Roster


@dataclass(frozen=True)
class Holding:
    purse: Purse
    title: str
    balance: ledger.Balance
    lines: int  # in its ledger


def holdings(*players: Player, closed: bool = False) -> list[Holding]:
    """For each player the fund, then each warband's treasury. With `closed`, those of disbanded warbands follow."""
    if not players:
        return []
    campaign, wanted = players[0].campaign, {player.pk for player in players}
    found = _purses_of(players[0]) if len(players) == 1 else _purses_in(campaign)
    purses = [purse for purse in found if purse.player_id in wanted and (closed or not _is_closed(purse))]
    if not campaign.ruleset.settings.has_map:
        purses = [purse for purse in purses if purse.kind != Purse.Kind.FUND]  # no land, so it is always empty
    return [_holding(purse) for purse in sorted(purses, key=_is_closed)]


def statements(held: list[Holding], skipped: int, shown: int) -> dict[UUID, list[LedgerLine]]:
    """A stretch of each purse's lines, newest first. Each is annotated with the gold that it `left`."""
    lines = LedgerLine.objects.filter(purse__in=[each.purse for each in held]).annotate(
        left=Window(Sum("gold"), partition_by=F("purse"), order_by="id"),
        age=Window(RowNumber(), partition_by=F("purse"), order_by="-id"),
    )
    found: dict[UUID, list[LedgerLine]] = defaultdict(list)
    for line in lines.filter(age__gt=skipped, age__lte=skipped + shown).order_by("-id"):
        found[line.purse_id].append(line)
    return found


@prepared
def _purses_of(player: Player) -> QuerySet[Purse]:
    return _summed(Purse.objects.filter(player=player))


@prepared
def _purses_in(campaign: Campaign) -> QuerySet[Purse]:
    return _summed(Purse.objects.filter(campaign=campaign))


def _summed(purses: QuerySet[Purse]) -> QuerySet[Purse]:
    sums = {"gold": Sum("lines__gold"), "shards": Sum("lines__shards"), "entries": Count("lines")}
    named = purses.select_related("roster").defer("roster__boons", "roster__market", "roster__mayhem")
    return named.annotate(**sums).order_by("kind", "roster__number")


def _holding(purse: Purse) -> Holding:
    sums = vars(purse)
    return Holding(purse, _title(purse), ledger.Balance(sums["gold"] or 0, sums["shards"] or 0), sums["entries"])


def _is_closed(purse: Purse) -> bool:
    return purse.kind == Purse.Kind.TREASURY and purse.roster.kind == Roster.Kind.DISBANDED


def _title(purse: Purse) -> str:
    if purse.kind == Purse.Kind.FUND:
        return "Territory fund"
    return f"Treasury of {purse.roster}{' (disbanded)' if _is_closed(purse) else ''}"
