"""How a player's forces would fare in a territory, against the rivals who stand there now."""

from collections.abc import Mapping
from dataclasses import dataclass

from campaign.models import Campaign, Player, Turn
from rulebook.map.board import Board
from rulebook.map.flight import forecast
from rulebook.map.movement import move_player
from rulebook.scenarios.forces import Force, Lineup
from rulebook.scenarios.muster import Muster
from rulebook.wording import counted, listed
from territories.boards import Survey
from turns.odds.forces import in_the_field
from turns.odds.reckoning import in_round_figures, tally
from turns.orders import as_given, orders_of


@dataclass(frozen=True)
class Odds:
    who: str
    against: str
    chance: str = ""  # none if there would be no battle
    flight: str = ""


def odds_at(campaign: Campaign, turn: Turn, player: Player, rows: Survey, place: str, only: str = "") -> list[Odds]:
    """For each of the player's warbands, or `only` that force. Their other forces are where their orders lead."""
    board, rules = rows.board, campaign.ruleset
    if not board.rivals_at(place, player.key):
        return []
    own = [as_given(order) for order in orders_of(turn) if order.force.player == player]
    cases = [] if only else [board]
    for key, force in board.forces.items():
        if (force.player, force.kind) == (player.key, "warband") and force.at and force.models and only in ("", key):
            planned, _ = move_player(board, player.key, [order for order in own if order.force != key], rules)
            cases.append(planned.with_force_at(key, place).with_owner(place, board.owner(place)))
    distinct = {tuple(side): case for case in cases if (side := case.side(place, player.key))}
    fielded = in_the_field(rows, {key for case in distinct.values() for key in case.forces_at(place)}, rules)
    return [_odds(campaign, rows, case, place, player.key, fielded) for case in distinct.values()]


def _odds(
    campaign: Campaign, rows: Survey, board: Board, place: str, player: str, fielded: Mapping[str, Force]
) -> Odds:
    owner, present = board.owner(place), board.players_at(place)
    flight = forecast(board, place, campaign.ruleset)
    outcome = flight.outcome if flight else ""
    if outcome == "flee" and (owner == player or len(present) == 2):
        words = "Your defenders would flee" if owner == player else "The garrison would flee"
        return Odds(_named(board, place, [player]), _named(board, place, board.rivals_at(place, player)), flight=words)
    sides = [side for side in present if side != owner or outcome != "flee"]
    lineups = tuple(
        Lineup(
            rows.players[side].seat,
            tuple(fielded[key] for key in board.side(place, side)),
            side == owner,
            board.player_name(side),
        )
        for side in sides
    )
    won = tally(campaign, Muster(lineups), board.territories[place].enhancements)
    return Odds(
        _named(board, place, [player]),
        _named(board, place, [side for side in sides if side != player]),
        in_round_figures(won.get(rows.players[player].seat, 0)),
        "if the garrison stands" if outcome == "may-stand" else "",
    )


def _named(board: Board, place: str, players: list[str]) -> str:
    names = []
    for player in players:
        side = board.side(place, player)
        names += [board.force_name(key) for key, force in side.items() if force.kind == "warband"]
        if guards := sum(force.models for force in side.values() if force.kind != "warband"):
            names.append(counted(guards, "defender"))
    return listed(names)
