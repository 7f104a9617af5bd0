"""Who is ahead, with the warbands behind the figures."""

from collections import Counter
from dataclasses import dataclass

from campaign.models import Campaign, Player
from rulebook.map import victory
from rulebook.warbands.rating import rating
from territories.boards import Survey
from warbands.models import Roster
from warbands.rosters import read_many, warbands_of


@dataclass(frozen=True)
class Warband:
    roster: Roster
    list_name: str
    rating: int


@dataclass(frozen=True)
class Standing:
    player: Player
    figures: victory.Standing
    warbands: list[Warband]


def rated_warbands(campaign: Campaign) -> list[Warband]:
    rows, catalogue = list(warbands_of(campaign)), campaign.ruleset.catalogue
    values = read_many(rows)
    return [Warband(row, catalogue.lists[row.list_key].name, rating(values[row.pk], catalogue)) for row in rows]


def ratings(campaign: Campaign) -> dict[str, int]:
    return _by_player(rated_warbands(campaign))


def standings(campaign: Campaign, rows: Survey) -> list[Standing]:
    warbands = rated_warbands(campaign)
    return [
        Standing(rows.players[each.player], each, [own for own in warbands if own.roster.player.key == each.player])
        for each in victory.standings(rows.board, _by_player(warbands), campaign.ruleset)
    ]


def _by_player(warbands: list[Warband]) -> dict[str, int]:
    totals: Counter[str] = Counter()
    for warband in warbands:
        totals[warband.roster.player.key] += warband.rating
    return totals
