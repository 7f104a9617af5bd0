"""How ground changes hands without a battle."""

from rulebook.map.board import Board
from rulebook.map.events import Event


def taker(board: Board, territory: str) -> str | None:
    """TER-3: a warband with no rival force beside it takes the territory."""
    holder, has_warband = None, False
    for force in board.forces_at(territory).values():
        if holder not in (None, force.player):
            return None
        holder, has_warband = force.player, has_warband or force.kind == "warband"
    return holder if has_warband and board.owner(territory) != holder else None


def take_if_alone(board: Board, territory: str, rule: str = "TER-3") -> tuple[Board, list[Event]]:
    player = taker(board, territory)
    return (board, []) if player is None else take(board, territory, player, rule)


def take(board: Board, territory: str, player: str, rule: str) -> tuple[Board, list[Event]]:
    return board.with_owner(territory, player), [taken(board, territory, player, rule)]


def taken(board: Board, territory: str, player: str, rule: str) -> Event:
    """Worded from the board as it was before."""
    loser = board.owner(territory)
    from_whom = "" if loser is None else f" from {board.player_name(loser)}"
    text = f"{board.player_name(player)} took {board.territory_name(territory)}{from_whom}."
    return Event("taken", text, rule, player, territory=territory)
