"""COMP-3: where a defence unit does the most good."""

from rulebook.computer.sight import Sight
from rulebook.map.board import Board
from rulebook.map.movement import Order
from rulebook.map.routes import destinations

_COMES = 0.4  # how likely a rival who can reach a territory is to go there
_ONE_MAN = 0.04  # the worth of keeping him alive, in territories
_BORDER = 0.005  # of standing one border nearer to a rival warband


def post_for(sight: Sight, board: Board, unit: str) -> Order | None:
    at = board.forces[unit].at
    posts = [*filter(None, [at]), *destinations(board, unit, sight.rules)]
    best = max(posts, key=lambda post: _use(sight, board, unit, post), default=None)
    return Order(unit, best) if best and best != at else None


def safety(sight: Sight, board: Board, territory: str) -> float:
    """The chance of keeping an own territory against those who are there, else against those who could come."""
    guarded = bool(board.side(territory, sight.player))
    if board.rivals_at(territory, sight.player):
        return sight.prospects(board, territory) if guarded else 0
    if not (threats := sight.threats(territory)):
        return 1
    held = [sight.prospects(board.with_force_at(each, territory), territory) if guarded else 0 for each in threats]
    return 1 - _COMES * (1 - min(held))


def _use(sight: Sight, board: Board, unit: str, post: str) -> float:
    kept = safety(sight, board.with_force_at(unit, post), post)
    gain = (kept - safety(sight, board.with_force_at(unit, None), post)) * sight.worth(post)
    if board.rivals_at(post, sight.player):
        return gain - (1 - kept) * sight.might[unit] * _ONE_MAN  # DEF-6
    away = board.distances(post)
    nearest = min((away[each.at] for each in sight.rival_warbands().values() if each.at in away), default=0)
    return gain - nearest * _BORDER
