"""COMP-2, COMP-3: the computer's orders. Each force in turn takes the move that is worth the most, in territories."""

from collections.abc import Iterator
from itertools import islice
from math import sqrt
from random import Random

from rulebook.computer.guarding import post_for
from rulebook.computer.might import chance
from rulebook.computer.sight import Sight
from rulebook.map.board import Board
from rulebook.map.movement import Order, move_player
from rulebook.map.routes import destinations

HOPELESS = 0.3
_APPETITE = 6  # a battle won is worth this beside its ground: experience, wyrdstone, and a game for the rival
_MAULING = 0.5  # and one lost costs this
_COMES = 0.6  # how likely a rival who can reach a warband is to attack it
_LATER = 0.3  # what a prize is worth for each further turn that it takes
_LAST_TURNS = 2
_WHIM = 0.02


def plan(sight: Sight, whims: Random) -> list[Order]:
    """In the order in which they are carried out (MOV-1). A force that holds has none."""
    board, orders = sight.board, []
    for force in (*sight.own("warband"), *sight.own("defence")):
        is_warband = board.forces[force].kind == "warband"
        if order := _march(sight, board, force, whims) if is_warband else post_for(sight, board, force):
            orders.append(order)
            board, _ = move_player(board, sight.player, [order], sight.rules)
    return orders


def wander(sight: Sight, whims: Random) -> list[Order]:
    """COMP-5: every legal move is as likely as any other, and holding is one of them."""
    board, orders = sight.board, []
    for force in (*sight.own("warband"), *sight.own("defence")):
        if to := whims.choice([None, *destinations(board, force, sight.rules)]):
            orders.append(Order(force, to))
            board, _ = move_player(board, sight.player, orders[-1:], sight.rules)
    return orders


def _march(sight: Sight, board: Board, force: str, whims: Random) -> Order | None:
    at, ways = board.forces[force].at, destinations(board, force, sight.rules)
    worths = {
        to: _worth(sight, board, force, to) + _WHIM * whims.random()
        for to in ways
        if sight.prospects(board.with_force_at(force, to), to) >= HOPELESS
    }
    holding = _worth(sight, board, force, at) if at else float("-inf")
    better = sorted((to for to in worths if worths[to] > holding), key=worths.__getitem__, reverse=True)
    if not better:
        return None
    # MOV-5: only a voyage or a return to the map can be barred while another move is not.
    fallbacks = [to for to in better[1:] if ways[to] != "sail"] if ways[better[0]] != "walk" else []
    return Order(force, better[0], next(iter(fallbacks), None))


def _worth(sight: Sight, board: Board, force: str, to: str) -> float:
    """Of ending the move there, against being nowhere at all."""
    there = board.with_force_at(force, to)
    worth = _prize(sight, board, force, to)
    if threats := sight.threats(to):
        own = sight.strength(there, to, sight.player)
        holds = chance(own, [max(sight.might[threat] for threat in threats)])
        if board.owner(to) == sight.player:
            worth += _COMES * (holds * sight.worth(to) / 2 + min(0, _spoils(sight, holds)))
        else:
            worth += _COMES * (_spoils(sight, holds) - (1 - holds) * sight.worth(to) / 2)
    # A beaten warband only falls back, so a doubtful fight dims what lies beyond it by little.
    return worth + sqrt(sqrt(sight.prospects(there, to))) * _outlook(sight, there, force, to)


def _prize(sight: Sight, board: Board, force: str, to: str) -> float:
    """What the warband's being there would gain this turn."""
    owned = board.owner(to) == sight.player
    if not board.rivals_at(to, sight.player):
        return 0 if owned else sight.worth(to)
    wins = sight.prospects(board.with_force_at(force, to), to)
    others = board.with_force_at(force, None)
    anyway = sight.prospects(others, to) if others.side(to, sight.player) else 0
    meets = any(each.kind == "warband" and each.player != sight.player for each in board.forces_at(to).values())
    spoils = _spoils(sight, wins) - (_spoils(sight, anyway) if anyway else 0)
    return (wins - anyway) * sight.worth(to) + (spoils if meets else 0)


def _spoils(sight: Sight, wins: float) -> float:
    """They fade as the end nears, when only land counts."""
    return (wins * _APPETITE - (1 - wins) * _MAULING) * min(1, sight.turns_left / _LAST_TURNS)


def _outlook(sight: Sight, board: Board, force: str, start: str) -> float:
    """The two best prizes within reach of later turns, of which the second counts for less."""
    prizes: list[float] = []
    for turns, ring in enumerate(islice(_rings(sight, start), sight.turns_left), 1):
        prizes += [_LATER**turns * prize for to in ring if (prize := _prize(sight, board, force, to)) > 0]
        if len(prizes) > 1:
            break
    best, second, *_ = *sorted(prizes, reverse=True), 0, 0
    return best + second / 3


def _rings(sight: Sight, start: str) -> Iterator[list[str]]:
    """The territories one move away, then two, and so on."""
    seen, ring = {start}, [start]
    while ring := sorted({to for each in ring for to in sight.reach(each, sight.player)} - seen):
        seen.update(ring)
        yield ring
