"""A player's purses, as their pages show them."""

from dataclasses import dataclass

from campaign import ledger
from campaign.models import LedgerLine, Player, Purse
from warbands.models import Roster


@dataclass(frozen=True)
class Holding:
    purse: Purse
    title: str
    balance: ledger.Balance

    def statement(self) -> list[tuple[LedgerLine, int]]:
        """Each line with the gold that it left, newest first."""
        gold, lines = 0, []
        for line in self.purse.lines.all():
            gold += line.gold
            lines.append((line, gold))
        return lines[::-1]


def holdings(*players: Player, closed: bool = False) -> list[Holding]:
    """For each player the fund, then each warband's treasury. With `closed`, those of disbanded warbands follow."""
    found = Purse.objects.filter(player__in=players).select_related("roster").order_by("kind", "roster__number")
    purses = sorted((purse for purse in found if closed or not _is_closed(purse)), key=_is_closed)
    if players and not players[0].campaign.ruleset.settings.has_map:
        purses = [purse for purse in purses if purse.kind != Purse.Kind.FUND]  # no land, so it is always empty
    sums = ledger.balances(purse.pk for purse in purses)
    return [Holding(purse, _title(purse), sums[purse.pk]) for purse in purses]


def _is_closed(purse: Purse) -> bool:
    return purse.kind == Purse.Kind.TREASURY and purse.roster.kind == Roster.Kind.DISBANDED


def _title(purse: Purse) -> str:
    if purse.kind == Purse.Kind.FUND:
        return "Territory fund"
    return f"Treasury of {purse.roster}{' (disbanded)' if _is_closed(purse) else ''}"
