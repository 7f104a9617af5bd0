"""Movement. Both modes of MOV-6 call `move_player` once for each player, in initiative order."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rulebook.map.board import Board, WorkingBoard
from rulebook.map.events import Event, EventKind
from rulebook.map.routes import Way, check_could_reach, check_mobile, check_move
from rulebook.map.taking import taken, taker
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset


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
    working = WorkingBoard(board)
    events = [event for player in initiative for event in _take_turn(working, player, given[player], rules)]
    return working.finished(), events


def move_player(board: Board, player: str, orders: Sequence[Order], rules: Ruleset) -> tuple[Board, list[Event]]:
    """MOV-1: one player's warbands move, then the rest, each in the order given.

    An order whose force has left the map since it was given is dropped.
    """
    working = WorkingBoard(board)
    events = _take_turn(working, player, orders, rules)
    return working.finished(), events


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


def _take_turn(board: WorkingBoard, player: str, orders: Sequence[Order], rules: Ruleset) -> list[Event]:
    warbands: list[Order] = []
    rest: list[Order] = []
    for order in orders:
        if (force := board.forces.get(order.force)) is None:
            continue
        if force.player != player:
            raise Refusal(f"{board.force_name(order.force)} takes no orders from {board.player_name(player)}.", "MOV-1")
        (warbands if force.kind == "warband" else rest).append(order)

    events: list[Event] = []
    vacated = set()
    for order in warbands + rest:
        origin = board.forces[order.force].at
        if _carry_out(board, order, rules, events) and origin is not None and board.forces_at(origin):
            vacated.add(origin)

    # TER-3: only now, since a defence unit may still have come to replace the force that left.
    for territory in sorted(vacated):
        if not board.side(territory, player):
            _take_if_alone(board, territory, events)
    return events


def _carry_out(board: WorkingBoard, order: Order, rules: Ruleset, events: list[Event]) -> bool:
    """MOV-5: the order, else the fallback, else the force holds. Says whether it moved."""
    for falling_back, to in ((False, order.to), (True, order.fallback)):
        if to is None:
            break
        try:
            way = check_move(board, order.force, to, rules)
        except Refusal as refusal:
            events.append(_refused(board, order.force, to, refusal, falling_back=falling_back))
        else:
            events.append(_moved(board, order.force, to, way))
            board.place(order.force, to)
            _take_if_alone(board, to, events)
            return True
    return False


def _take_if_alone(board: WorkingBoard, territory: str, events: list[Event]) -> None:
    if (player := taker(board, territory)) is not None:
        events.append(taken(board, territory, player, "TER-3"))
        board.hand_over(territory, player)


def _moved(board: Board, force: str, to: str, way: Way) -> Event:
    mover, name, there = board.forces[force], board.force_name(force), board.territory_name(to)
    if mover.at is None:
        text, rule = f"{name} regrouped and came back at {there}.", "COM-5"
    elif way == "sail":
        text, rule = f"{name} sailed from {board.territory_name(mover.at)} to {there}.", "MOV-3"
    else:
        text, rule = f"{name} marched from {board.territory_name(mover.at)} to {there}.", "MOV-2"
    return Event("moved", text, rule, mover.player, force, to, mover.at)


def _refused(board: Board, force: str, to: str, refusal: Refusal, *, falling_back: bool) -> Event:
    mover = board.forces[force]
    there = board.territory_name(to) if to in board.territories else "its destination"
    kind: EventKind = "fallback-refused" if falling_back else "refused"
    verb = "fall back on" if falling_back else "go to"
    text = f"{board.force_name(force)} could not {verb} {there}. {refusal.message}"
    return Event(kind, text, refusal.rule, mover.player, force, to, mover.at)
