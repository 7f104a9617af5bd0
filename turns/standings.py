"""Who is ahead, with the warbands behind the figures."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from uuid import UUID

from campaign.models import Campaign, Player
from campaign.seating import seated
from rulebook.map import victory
from rulebook.mayhem.bounties import Wanted, wanted_of
from rulebook.mayhem.keeping import Keeping
from scenarios.mayhem.victories import Win, valued_wins
from territories.boards import Survey
from warbands.models import Roster
from warbands.ratings import rated
from warbands.rosters import read_many, warbands_of


@dataclass(frozen=True)
class Warband:
    roster: Roster
    list_name: str
    rating: int
    models: int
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


def rated_warbands(
    campaign: Campaign, players: Iterable[Player] | None = None, *, brief: bool = False
) -> list[Warband]:
    """`brief` leaves out who is wanted, which takes whole rosters to tell."""
    seats = {player.pk: player for player in (seated(campaign) if players is None else players)}
    lists, wanted, found = campaign.ruleset.catalogue.lists, {} if brief else _wanted(campaign), []
    for pk, each in rated(campaign).items():
        if player := seats.get(each.roster.player_id):
            each.roster.player = player
            found.append(
                Warband(each.roster, lists[each.roster.list_key].name, each.rating, each.models, wanted.get(pk, []))
            )
    return found


def ratings(campaign: Campaign) -> dict[str, int]:
    return _by_player(rated_warbands(campaign, brief=True))


def standings(campaign: Campaign, rows: Survey, *, brief: bool = False) -> list[Standing]:
    warbands = rated_warbands(campaign, rows.players.values(), brief=brief)
    wins = valued_wins(campaign) if campaign.ruleset.settings.victory_value else []
    led: dict[str, list[Warband]] = defaultdict(list)
    for warband in warbands:
        led[warband.roster.player.key].append(warband)
    return [
        Standing(
            rows.players[each.player],
            each,
            led[each.player],
            [win for win in wins if win.seat == rows.players[each.player].seat],
        )
        for each in victory.standings(rows.board, _by_player(warbands), campaign.ruleset)
    ]


def _wanted(campaign: Campaign) -> dict[UUID, list[Wanted]]:
    turn = campaign.current_turn() if campaign.ruleset.settings.bounties else None
    if turn is None:
        return {}
    hunted = [row for row in warbands_of(campaign) if Keeping.from_json(row.mayhem).bounties]
    return {pk: wanted_of(value, turn.number) for pk, value in read_many(hunted).items()}


def _by_player(warbands: list[Warband]) -> dict[str, int]:
    totals: Counter[str] = Counter()
    for warband in warbands:
        totals[warband.roster.player.key] += warband.rating
    return totals
