"""Who is ahead, with the warbands behind the figures."""

from collections import Counter
from dataclasses import dataclass

from campaign.models import Campaign, Player
from rulebook.map import victory
from rulebook.mayhem.bounties import Wanted, wanted_of
from rulebook.warbands.rating import rating
from scenarios.mayhem.victories import Win, valued_wins
from territories.boards import Survey
from warbands.models import Roster
from warbands.rosters import read_many, warbands_of


@dataclass(frozen=True)
class Warband:
    roster: Roster
    list_name: str
    rating: int
    wanted: list[Wanted]  # MAY-7


@dataclass(frozen=True)
class Standing:
    player: Player
    figures: victory.Standing
    warbands: list[Warband]
    wins: list[Win]  # MAY-8

    @property
    def victory_value(self) -> int:
        return sum(win.value for win in self.wins)


def rated_warbands(campaign: Campaign) -> list[Warband]:
    rows, catalogue = list(warbands_of(campaign)), campaign.ruleset.catalogue
    values = read_many(rows)
    turn = campaign.current_turn() if campaign.ruleset.settings.bounties else None
    return [
        Warband(
            row,
            catalogue.lists[row.list_key].name,
            rating(values[row.pk], catalogue),
            wanted_of(values[row.pk], turn.number) if turn else [],
        )
        for row in rows
    ]


def ratings(campaign: Campaign) -> dict[str, int]:
    return _by_player(rated_warbands(campaign))


def standings(campaign: Campaign, rows: Survey) -> list[Standing]:
    warbands = rated_warbands(campaign)
    wins = valued_wins(campaign) if campaign.ruleset.settings.victory_value else []
    return [
        Standing(
            rows.players[each.player],
            each,
            [own for own in warbands if own.roster.player.key == each.player],
            [win for win in wins if win.seat == rows.players[each.player].seat],
        )
        for each in victory.standings(rows.board, _by_player(warbands), campaign.ruleset)
    ]


def _by_player(warbands: list[Warband]) -> dict[str, int]:
    totals: Counter[str] = Counter()
    for warband in warbands:
        totals[warband.roster.player.key] += warband.rating
    return totals
