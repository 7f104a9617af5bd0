"""How ground changes hands without a battle."""

from rulebook.map.board import Board
from rulebook.map.events import Event


def take_if_alone(board: Board, territory: str, rule: str = "TER-3") -> tuple[Board, list[Event]]:
    """TER-3: a warband with no rival force beside it takes the territory."""
    holder, has_warband = None, False
    for force in board.forces_at(territory).values():
        if holder not in (None, force.player):
            return board, []
        holder, has_warband = force.player, has_warband or force.kind == "warband"
    if holder is None or not has_warband or board.owner(territory) == holder:
        return board, []
    return take(board, territory, holder, rule)


def take(board: Board, territory: str, player: str, rule: str) -> tuple[Board, list[Event]]:
    loser = board.owner(territory)
    from_whom = "" if loser is None else f" from {board.player_name(loser)}"
    text = f"{board.player_name(player)} took {board.territory_name(territory)}{from_whom}."
    return board.with_owner(territory, player), [Event("taken", text, rule, player, territory=territory)]
