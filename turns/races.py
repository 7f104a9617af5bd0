"""Everybody's progress toward each way of winning that is in force (VIC-1)."""

from collections.abc import Callable
from dataclasses import dataclass

from campaign.models import Player, Turn
from rulebook.map.victory import share_goal
from rulebook.settings import Victory
from rulebook.wording import counted, listed
from territories.boards import Survey
from turns.standings import Standing

_OF = "{has} of {goal}"
_NOBODY = "unclaimed"


@dataclass(frozen=True)
class Runner:
    player: Player
    has: int
    words: str


@dataclass(frozen=True)
class Race:
    title: str
    state: str
    goal: int
    runners: list[Runner]


def races(victory: Victory, turn: Turn | None, rows: Survey, table: list[Standing]) -> list[Race]:
    if turn is None or any(standing.player.won for standing in table):
        return []

    def race(title: str, state: str, goal: int, has: Callable[[Standing], int], words: str) -> Race:
        runners = [Runner(each.player, has(each), words.format(has=has(each), goal=goal)) for each in table]
        return Race(title, state, max(1, goal), sorted(runners, key=lambda runner: -runner.has))

    def land(standing: Standing) -> int:
        return standing.figures.territories

    def lead(standing: Standing) -> int:
        return land(standing) if rows.territories else standing.figures.rating

    found = []
    if victory.key_territories:
        keys = [row for row in rows.territories.values() if row.is_key]
        state = f"Hold all of {listed(f'{row} ({row.owner or _NOBODY})' for row in keys)}."
        found.append(
            race("Key territories", state, len(keys), lambda each: sum(row.owner == each.player for row in keys), _OF)
        )
    if victory.last_with_land:
        landed = counted(sum(map(bool, map(land, table))), "player still has", "players still have")
        state = f"{landed} land. To win, hold all the land that anybody holds."
        found.append(race("Last with land", state, sum(map(land, table)), land, _OF))
    if victory.share:
        goal = share_goal(victory.share, len(rows.territories))
        state = f"{victory.share}% is {goal} of the {len(rows.territories)} territories."
        found.append(race("A share of the map", state, goal, land, _OF))
    if victory.turns:
        title = "Most territories" if rows.territories else "Highest rating"
        state = f"It is counted when turn {victory.turns} ends. This is turn {turn.number}."
        found.append(race(title, state, max(map(lead, table)), lead, "{has}"))
    return found
