"""Movement. Both modes of MOV-6 call `move_player` once for each player, in initiative order."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from rulebook.map.board import Board
from rulebook.map.events import Event, EventKind
from rulebook.map.garrisons import lack_of_room
from rulebook.map.taking import take_if_alone
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset
from rulebook.wording import listed

Way = Literal["walk", "sail", "enter"]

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


def destinations(board: Board, force: str, rules: Ruleset) -> dict[str, Way]:
    """Where the force could go if its moment were now, lowest first, and how."""
    legal: dict[str, Way] = {}
    for to, way in sorted(_in_reach(board, force, rules).items()):
        try:
            check_free_to_move(board, force, rules)
            _check_may_stop(board, force, to, rules)
        except Refusal:
            continue
        legal[to] = way
    return legal


def check_move(board: Board, force: str, to: str, rules: Ruleset) -> Way:
    """How the force would get there if its moment were now. Raises `Refusal` with the reason if it could not."""
    check_free_to_move(board, force, rules)
    if to not in board.territories:
        raise Refusal("That territory is not on the map.", "MOV-2")
    at = board.forces[force].at
    way: Way | None = "walk" if at and board.adjoin(at, to) else _in_reach(board, force, rules).get(to)
    if way is None:
        raise _out_of_reach(board, force, to, rules)
    _check_may_stop(board, force, to, rules)
    return way


def check_order(board: Board, order: Order, rules: Ruleset) -> None:
    """Refuses an order that can never work, naming the field `to` or `fallback`.

    MOV-5 judges an order when its moment comes. By then a blockade may have fallen, a rival may have left, and the
    warband may have taken the ground that its defence unit is sent to, so none of that is held against it here.
    """
    _check_mobile(board, order.force)
    at = board.forces[order.force].at
    if order.fallback == order.to:
        raise Refusal("The fallback is the same as the order. Pick another place, or none.", "MOV-5", field="fallback")
    for field, to in (("to", order.to), ("fallback", order.fallback)):
        if to is None:
            continue
        try:
            if to not in board.territories:
                raise Refusal("That territory is not on the map.", "MOV-2")
            if at is None:
                _check_not_key_territory(board, to)
            elif not board.adjoin(at, to) and to not in _voyages(board, at, rules):
                raise _out_of_reach(board, order.force, to, rules)
        except Refusal as refusal:
            raise Refusal(refusal.message, refusal.rule, field=field) from None


def check_free_to_move(board: Board, force: str, rules: Ruleset) -> None:
    """Raises `Refusal` if the force can go nowhere at all just now."""
    _check_mobile(board, force)
    mover = board.forces[force]
    if mover.has_moved:
        raise Refusal(f"{board.force_name(force)} has already moved this turn.", "MOV-1")
    if rules.settings.pinning and mover.kind == "warband" and mover.at is not None:
        pinners = [
            board.force_name(key)
            for key, other in board.forces_at(mover.at).items()
            if other.player != mover.player and other.kind == "warband" and other.has_moved
        ]
        if pinners:
            where = board.territory_name(mover.at)
            raise Refusal(f"{board.force_name(force)} is pinned in {where} by {listed(pinners)}.", "MOV-7")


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


def _check_mobile(board: Board, force: str) -> None:
    if force not in board.forces:
        raise Refusal("That force is no longer on the map.", "MOV-1")
    mover = board.forces[force]
    if mover.models == 0:
        raise Refusal(f"{board.force_name(force)} has no warriors left. Disband it, and found another.", "COM-5")
    if mover.kind == "hired":
        raise Refusal(f"{board.force_name(force)} is a hired defender, and never moves.", "DEF-5")
    if mover.kind == "hero":
        raise Refusal(f"{board.force_name(force)} is a detached hero, and stays where he was sent.", "WAR-3")


def _in_reach(board: Board, force: str, rules: Ruleset) -> dict[str, Way]:
    mover = board.forces[force]
    if mover.at is None:
        return dict.fromkeys(board.territories, "enter")
    reach: dict[str, Way] = dict.fromkeys(_voyages(board, mover.at, rules, barred_to=mover.player), "sail")
    reach.update(dict.fromkeys(board.neighbours(mover.at), "walk"))
    return reach


def _voyages(board: Board, start: str, rules: Ruleset, barred_to: str | None = None) -> set[str]:
    """MOV-3: along unbroken riverfront. With `barred_to`, no farther than a blockade of that player's rivals."""

    types = rules.terrain.types

    def navigable(territory: str) -> bool:
        return types[board.territories[territory].type].navigable

    def passable(territory: str) -> bool:
        return navigable(territory) and not (barred_to is not None and _blockades(board, territory, barred_to))

    if not navigable(start):
        return set()
    return set(filter(navigable, board.distances(start, passable))) - {start}


def _blockades(board: Board, territory: str, player: str) -> bool:
    """ENH-3: it serves whoever owns the ground, and on unowned ground nobody."""
    return "blockade" in board.territories[territory].enhancements and board.owner(territory) not in (None, player)


def _out_of_reach(board: Board, force: str, to: str, rules: Ruleset) -> Refusal:
    mover, there = board.forces[force], board.territory_name(to)
    if mover.at is None or mover.at == to:
        return Refusal(f"{board.force_name(force)} is already in {there}.", "MOV-2")
    here = board.territory_name(mover.at)
    if to in _voyages(board, mover.at, rules):
        reached = _voyages(board, mover.at, rules, barred_to=mover.player)
        onward = _voyages(board, to, rules)
        beyond = board.distances(to, lambda key: key in onward and key not in reached)
        barriers = [board.territory_name(key) for key in sorted(reached) if key in beyond]
        return Refusal(f"The river from {here} to {there} is blockaded at {listed(barriers)}.", "ENH-3")
    if all(rules.terrain.types[board.territories[end].type].navigable for end in (mover.at, to)):
        return Refusal(f"No unbroken stretch of riverfront joins {here} to {there}.", "MOV-3")
    return Refusal(f"{there} does not border {here}.", "MOV-2")


def _check_may_stop(board: Board, force: str, to: str, rules: Ruleset) -> None:
    mover, there = board.forces[force], board.territory_name(to)
    if mover.at is None:
        _check_not_key_territory(board, to)
        if rivals := [board.player_name(rival) for rival in board.rivals_at(to, mover.player)]:
            raise Refusal(f"A scattered warband cannot enter {there}, which holds forces of {listed(rivals)}.", "COM-5")
    if mover.kind == "defence":
        if board.owner(to) != mover.player:
            whose = board.player_name(mover.player)
            raise Refusal(f"Defence units keep to their own ground, and {whose} does not own {there}.", "MOV-4")
        if reason := lack_of_room(board, to, mover.player, [mover], rules):
            raise Refusal(reason, "DEF-4")


def _check_not_key_territory(board: Board, to: str) -> None:
    if board.territories[to].key_territory:
        raise Refusal(f"A scattered warband cannot enter {board.territory_name(to)}, a key territory.", "COM-5")
