"""How ground changes hands without a battle."""

from rulebook.map.board import Board
from rulebook.map.events import Event


def take_if_alone(board: Board, territory: str, rule: str = "TER-3") -> tuple[Board, list[Event]]:
    """TER-3: a warband with no rival force beside it takes the territory."""
    present = board.players_at(territory)
    has_warband = any(force.kind == "warband" for force in board.forces_at(territory).values())
    if len(present) != 1 or not has_warband or board.owner(territory) == present[0]:
        return board, []
    return take(board, territory, present[0], rule)


def take(board: Board, territory: str, player: str, rule: str) -> tuple[Board, list[Event]]:
    loser = board.owner(territory)
    from_whom = "" if loser is None else f" from {board.player_name(loser)}"
    text = f"{board.player_name(player)} took {board.territory_name(territory)}{from_whom}."
    return board.with_owner(territory, player), [Event("taken", text, rule, player, territory=territory)]
