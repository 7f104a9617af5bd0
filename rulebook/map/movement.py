"""Movement. Both modes of MOV-6 call `move_player` once for each player, in initiative order."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rulebook.map.board import Board
from rulebook.map.events import Event, EventKind
from rulebook.map.routes import Way, check_could_reach, check_mobile, check_move
from rulebook.map.taking import take_if_alone
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset

_WAYS: dict[Way, tuple[str, str]] = {
    "walk": ("{force} marched from {origin} to {to}.", "MOV-2"),
    "sail": ("{force} sailed from {origin} to {to}.", "MOV-3"),
    "enter": ("{force} regrouped and came back at {to}.", "COM-5"),
}


@dataclass(frozen=True)
class Order:
    force: str
    to: str
    fallback: str | None = None


def move_all(
    board: Board, initiative: Iterable[str], orders: Sequence[Order], rules: Ruleset
) -> tuple[Board, list[Event]]:
    """MOV-1: the whole phase, from everybody's orders."""
    given: dict[str, list[Order]] = defaultdict(list)
    for order in orders:
        if order.force in board.forces:
            given[board.forces[order.force].player].append(order)
    events: list[Event] = []
    for player in initiative:
        board, happened = move_player(board, player, given[player], rules)
        events += happened
    return board, events


def move_player(board: Board, player: str, orders: Sequence[Order], rules: Ruleset) -> tuple[Board, list[Event]]:
    """MOV-1: one player's warbands move, then the rest, each in the order given.

    An order whose force has left the map since it was given is dropped.
    """
    orders = [order for order in orders if order.force in board.forces]
    for order in orders:
        if board.forces[order.force].player != player:
            raise Refusal(f"{board.force_name(order.force)} takes no orders from {board.player_name(player)}.", "MOV-1")

    events: list[Event] = []
    for order in sorted(orders, key=lambda order: board.forces[order.force].kind != "warband"):
        board, happened = _carry_out(board, order, rules)
        events += happened

    # TER-3: only now, since a defence unit may still have come to replace the force that left.
    for vacated in sorted({event.origin for event in events if event.kind == "moved" and event.origin is not None}):
        if board.forces_at(vacated) and not board.side(vacated, player):
            board, happened = take_if_alone(board, vacated)
            events += happened
    return board, events


def withdraw_the_wiped_out(board: Board) -> tuple[Board, list[Event]]:
    """COM-5: a force with nobody left in it holds no ground and fights no battle."""
    events = []
    for key, force in sorted(board.forces.items()):
        if force.kind == "warband" and force.models == 0 and force.at is not None:
            text = f"{board.force_name(key)} has no warriors left, and is off the map."
            events.append(Event("scattered", text, "COM-5", force.player, key, origin=force.at))
            board = board.with_force_at(key, None)
        elif force.kind != "warband" and force.models == 0:
            board = board.without_force(key)
    return board, events


def check_order(board: Board, order: Order, rules: Ruleset) -> None:
    """Refuses an order that can never work, naming the field `to` or `fallback`.

    MOV-5 judges an order when its moment comes. By then a blockade may have fallen, a rival may have left, and the
    warband may have taken the ground that its defence unit is sent to, so none of that is held against it here.
    """
    check_mobile(board, order.force)
    if order.fallback == order.to:
        raise Refusal("The fallback is the same as the order. Pick another place, or none.", "MOV-5", field="fallback")
    for field, to in (("to", order.to), ("fallback", order.fallback)):
        if to is None:
            continue
        try:
            check_could_reach(board, order.force, to, rules)
        except Refusal as refusal:
            raise Refusal(refusal.message, refusal.rule, field=field) from None


def _carry_out(board: Board, order: Order, rules: Ruleset) -> tuple[Board, list[Event]]:
    """MOV-5: the order, else the fallback, else the force holds."""
    mover, name = board.forces[order.force], board.force_name(order.force)
    attempts: list[tuple[EventKind, str]] = [("refused", order.to)]
    if order.fallback is not None:
        attempts.append(("fallback-refused", order.fallback))

    events: list[Event] = []
    for failure, to in attempts:
        place = board.territory_name(to) if to in board.territories else "its destination"
        try:
            wording, rule = _WAYS[check_move(board, order.force, to, rules)]
        except Refusal as refusal:
            verb = "go to" if failure == "refused" else "fall back on"
            text = f"{name} could not {verb} {place}. {refusal.message}"
            events.append(Event(failure, text, refusal.rule, mover.player, order.force, to, mover.at))
            continue
        text = wording.format(force=name, to=place, origin="" if mover.at is None else board.territory_name(mover.at))
        events.append(Event("moved", text, rule, mover.player, order.force, to, mover.at))
        board, taken = take_if_alone(board.with_force_at(order.force, to), to)
        return board, events + taken
    return board, events
