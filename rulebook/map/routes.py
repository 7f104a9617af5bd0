"""Where a force may go, how it would get there, and why it may go nowhere else."""

from typing import Literal

from rulebook.map.board import Board, Force
from rulebook.map.garrisons import lack_of_room
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset
from rulebook.wording import listed

Way = Literal["walk", "sail", "enter"]


def destinations(board: Board, force: str, rules: Ruleset) -> dict[str, Way]:
    """Where the force could go if its moment were now, lowest first, and how."""
    legal: dict[str, Way] = {}
    for to, way in sorted(_in_reach(board, board.forces[force], rules).items()):
        try:
            check_free_to_move(board, force, rules)
            _check_may_stop(board, board.forces[force], to, rules)
        except Refusal:
            continue
        legal[to] = way
    return legal


def check_move(board: Board, force: str, to: str, rules: Ruleset) -> Way:
    """How the force would get there if its moment were now. Raises `Refusal` with the reason if it could not."""
    check_free_to_move(board, force, rules)
    if to not in board.territories:
        raise Refusal("That territory is not on the map.", "MOV-2")
    mover = board.forces[force]
    way: Way
    if mover.at is None:
        way = "enter"
    elif board.adjoin(mover.at, to):
        way = "walk"
    elif to in _voyages(board, mover.at, rules, barred_to=mover.player):
        way = "sail"
    else:
        raise _out_of_reach(board, force, to, rules)
    _check_may_stop(board, mover, to, rules)
    return way


def check_could_reach(board: Board, force: str, to: str, rules: Ruleset) -> None:
    """Raises `Refusal` only for what no other move can change."""
    at = board.forces[force].at
    if to not in board.territories:
        raise Refusal("That territory is not on the map.", "MOV-2")
    if at is None:
        _check_not_key_territory(board, to)
    elif not board.adjoin(at, to) and to not in _voyages(board, at, rules):
        raise _out_of_reach(board, force, to, rules)


def check_free_to_move(board: Board, force: str, rules: Ruleset) -> None:
    """Raises `Refusal` if the force can go nowhere at all just now."""
    check_mobile(board, force)
    mover = board.forces[force]
    if mover.has_moved:
        raise Refusal(f"{board.force_name(force)} has already moved this turn.", "MOV-1")
    if mover.kind == "warband" and mover.at is not None and rules.settings.pinning:
        pinners = [
            board.force_name(key)
            for key, other in board.forces_at(mover.at).items()
            if other.player != mover.player and other.kind == "warband" and other.has_moved
        ]
        if pinners:
            where = board.territory_name(mover.at)
            raise Refusal(f"{board.force_name(force)} is pinned in {where} by {listed(pinners)}.", "MOV-7")


def check_mobile(board: Board, force: str) -> None:
    if force not in board.forces:
        raise Refusal("That force is no longer on the map.", "MOV-1")
    mover = board.forces[force]
    if mover.models == 0:
        raise Refusal(f"{board.force_name(force)} has no warriors left. Disband it, and found another.", "COM-5")
    if mover.kind == "hired":
        raise Refusal(f"{board.force_name(force)} is a hired defender, and never moves.", "DEF-5")
    if mover.kind == "hero":
        raise Refusal(f"{board.force_name(force)} is a detached hero, and stays where he was sent.", "WAR-3")


def _in_reach(board: Board, mover: Force, rules: Ruleset) -> dict[str, Way]:
    if mover.at is None:
        return dict.fromkeys(board.territories, "enter")
    reach: dict[str, Way] = dict.fromkeys(_voyages(board, mover.at, rules, barred_to=mover.player), "sail")
    reach.update(dict.fromkeys(board.neighbours(mover.at), "walk"))
    return reach


def _voyages(board: Board, start: str, rules: Ruleset, barred_to: str | None = None) -> set[str]:
    """MOV-3: along unbroken riverfront. With `barred_to`, no farther than a blockade of that player's rivals."""
    navigable = {key for key, ground in rules.terrain.types.items() if ground.navigable}
    reached, onward = {start}, [start] if board.territories[start].type in navigable else []
    while onward:
        for there in board.neighbours(onward.pop()):
            if there not in reached and board.territories[there].type in navigable:
                reached.add(there)
                if barred_to is None or not _blockades(board, there, barred_to):
                    onward.append(there)
    return reached - {start}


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


def _check_may_stop(board: Board, mover: Force, to: str, rules: Ruleset) -> None:
    if mover.at is None:
        _check_not_key_territory(board, to)
        if rivals := [board.player_name(rival) for rival in board.rivals_at(to, mover.player)]:
            there = board.territory_name(to)
            raise Refusal(f"A scattered warband cannot enter {there}, which holds forces of {listed(rivals)}.", "COM-5")
    if mover.kind == "defence":
        if board.owner(to) != mover.player:
            whose, there = board.player_name(mover.player), board.territory_name(to)
            raise Refusal(f"Defence units keep to their own ground, and {whose} does not own {there}.", "MOV-4")
        if reason := lack_of_room(board, to, mover.player, [mover], rules):
            raise Refusal(reason, "DEF-4")


def _check_not_key_territory(board: Board, to: str) -> None:
    if board.territories[to].key_territory:
        raise Refusal(f"A scattered warband cannot enter {board.territory_name(to)}, a key territory.", "COM-5")
