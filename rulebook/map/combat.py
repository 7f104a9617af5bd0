"""Which battles the map gives, and what their results do to it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from rulebook.map.board import Board
from rulebook.map.events import Event
from rulebook.map.taking import take
from rulebook.refusal import Refusal


@dataclass(frozen=True)
class Battle:
    territory: str
    defender: str | None
    attackers: tuple[str, ...]

    @property
    def sides(self) -> tuple[str, ...]:
        return self.attackers if self.defender is None else (self.defender, *self.attackers)


def battles(board: Board) -> list[Battle]:
    """COM-1, once flights are settled: the owner defends if present, and all the others attack. Lowest first."""
    found = []
    for territory in board.contested():
        present, owner = board.players_at(territory), board.owner(territory)
        attackers = tuple(player for player in present if player != owner)
        found.append(Battle(territory, owner if owner in present else None, attackers))
    return found


def close_combat(
    board: Board, winners: Mapping[str, str | None], conceded: Mapping[str, Collection[str]] | None = None
) -> tuple[Board, list[Event]]:
    """Every territory goes to its winner, and only then does anyone retreat (COM-4).

    Both mappings are by territory. A battle with no winner is a draw, which a side that conceded still loses (COM-6).
    """
    fought = battles(board)
    events: list[Event] = []
    for battle in fought:
        winner = winners.get(battle.territory)
        board, happened = _award(board, battle, winner)
        events += happened
        for side in battle.sides:
            if side != winner and (winner is not None or side in (conceded or {}).get(battle.territory, ())):
                board, happened = _lose_defenders(board, battle.territory, side)
                events += happened

    beaten = [
        (key, battle.territory)
        for battle in fought
        for key, force in board.forces_at(battle.territory).items()
        if force.kind == "warband" and force.player != board.owner(battle.territory)
    ]
    for key, territory in beaten:
        to = _line_of_retreat(board, key, territory)
        events.append(_retreat(board, key, territory, to))
        board = board.with_force_at(key, to)
    return board, events


def _award(board: Board, battle: Battle, winner: str | None) -> tuple[Board, list[Event]]:
    """COM-2: the ground is the prize, and a draw leaves its ownership alone."""
    place, owner = board.territory_name(battle.territory), board.owner(battle.territory)
    if winner is None:
        outcome = "remains unclaimed" if owner is None else f"stays with {board.player_name(owner)}"
        text = f"The battle was drawn, so {place} {outcome}."
    elif winner not in battle.sides:
        name = board.player_name(winner) if winner in board.players else winner
        raise Refusal(f"{name} is not in the battle for {place}, and cannot win it.", "COM-2", field=battle.territory)
    elif winner == owner:
        text = f"{board.player_name(winner)} held {place}."
    else:
        return take(board, battle.territory, winner, "COM-2")
    return board, [Event("held", text, "COM-2", owner, territory=battle.territory)]


def _lose_defenders(board: Board, territory: str, loser: str) -> tuple[Board, list[Event]]:
    """DEF-6: defence units and hired defenders die with their cause. A detached hero gets away."""
    place = board.territory_name(territory)
    events = []
    for key, force in board.side(territory, loser).items():
        if force.kind == "warband":
            continue
        if force.kind == "hero":
            text = f"{board.force_name(key)} left {place} to rejoin his warband."
            events += [Event("rejoined", text, "WAR-3", loser, key, territory)] if force.models else []
        else:
            events.append(
                Event("destroyed", f"{board.force_name(key)} died defending {place}.", "DEF-6", loser, key, territory)
            )
        board = board.without_force(key)
    return board, events


def _line_of_retreat(board: Board, warband: str, battlefield: str) -> str | None:
    """COM-4: back where it began, else to the nearest own territory, the lowest of several."""
    force = board.forces[warband]
    own = board.owned_by(force.player)
    if force.began_at in own:
        return force.began_at
    return board.nearest(battlefield, own)


def _retreat(board: Board, warband: str, battlefield: str, to: str | None) -> Event:
    name, place, player = board.force_name(warband), board.territory_name(battlefield), board.forces[warband].player
    if to is None:
        text = f"{name} had no territory to retreat to from {place}, and scattered."
        return Event("scattered", text, "COM-5", player, warband, origin=battlefield)
    text = f"{name} retreated from {place} to {board.territory_name(to)}."
    return Event("retreated", text, "COM-4", player, warband, to, battlefield)
