"""MAY-8: the wins that carry a Victory Value."""

from typing import NamedTuple

from campaign.models import Campaign
from rulebook.mayhem.victory_value import value_of_win
from scenarios.models import Battle, Side
from warbands.models import Roster


class Win(NamedTuple):
    seat: int
    battle: Battle
    scenario: str
    value: int


def valued_wins(campaign: Campaign) -> list[Win]:
    """By each scenario as it was played. Those of warbands that have disbanded are forfeit."""
    winners = Side.objects.filter(campaign=campaign, won=True).select_related("player", "battle__turn")
    wins = []
    for side in winners.prefetch_related("participants__roster").order_by("battle__number"):
        battle, seat, played = side.battle, side.player.seat, side.battle.played or {}
        battle.campaign = campaign
        value = value_of_win(played.get("victory_value", {}), seat, battle.set_up.get("defender"))
        warbands = [each.roster for each in side.participants.all() if each.muster["part"] == "warband"]
        forfeit = warbands and all(each.kind == Roster.Kind.DISBANDED for each in warbands)
        if value and not forfeit:
            wins.append(Win(seat, battle, played["name"], value))
    return wins
