"""Defenders without a warband give way to overwhelming numbers, between Movement and the battles."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from rulebook.map.board import Board, Force
from rulebook.map.events import Event
from rulebook.map.garrisons import lack_of_room
from rulebook.map.taking import take_if_alone
from rulebook.ruleset import Ruleset


def settle_flights(board: Board, rules: Ruleset) -> tuple[Board, list[Event]]:
    """DEF-9: lowest territory first, so an earlier flight may fill the refuge of a later one."""
    contested = board.contested()
    events: list[Event] = []
    for territory in contested:
        owner = board.owner(territory)
        if owner is None or not is_overwhelmed(board, territory, owner, rules):
            continue
        who = f"The defenders of {board.territory_name(territory)}"
        defenders = board.side(territory, owner).values()
        if board.territories[territory].stand and _is_steadfast(board, owner, rules):
            events.append(
                Event(
                    "stood",
                    f"{who} stood firm, as ordered, against odds of {_odds(board, territory, owner)}.",
                    "DEF-8",
                    owner,
                    territory=territory,
                )
            )
        elif all(force.kind == "hired" for force in defenders):
            text = f"{who} were all hired, and so stood to fight."
            events.append(Event("stood", text, "DEF-9", owner, territory=territory))
        elif (refuge := _refuge(board, territory, owner, contested, rules)) is None:
            text = f"{who} had nowhere to flee, and stood to fight."
            events.append(Event("stood", text, "DEF-9", owner, territory=territory))
        else:
            board, happened = _flee(board, territory, owner, refuge)
            events += happened
    return board, events


def is_overwhelmed(board: Board, territory: str, defender: str, rules: Ruleset) -> bool:
    """DEF-8: the largest single rival against all of the defenders, if no warband is among them."""
    defenders = board.side(territory, defender).values()
    if not defenders or any(force.kind == "warband" for force in defenders):
        return False
    return _largest_rival(board, territory, defender) >= _overwhelming(board, territory, defender, rules)


@dataclass(frozen=True)
class Forecast:
    """Whether defenders would flee, from what everybody can see: their standing orders are left out."""

    outcome: Literal["too-few", "hired", "cornered", "may-stand", "flee"]
    attackers: int
    defenders: int
    needed: int


def forecast(board: Board, territory: str, rules: Ruleset) -> Forecast | None:
    """DEF-8 and DEF-9 for a contested territory. None unless its owner has defenders there without a warband."""
    owner = board.owner(territory)
    side = board.side(territory, owner).values() if owner else []
    if owner is None or not side or any(force.kind == "warband" for force in side):
        return None
    odds = _largest_rival(board, territory, owner), _models(side), _overwhelming(board, territory, owner, rules)
    if not is_overwhelmed(board, territory, owner, rules):
        return Forecast("too-few", *odds)
    if all(force.kind == "hired" for force in side):
        return Forecast("hired", *odds)
    if _refuge(board, territory, owner, board.contested(), rules) is None:
        return Forecast("cornered", *odds)
    return Forecast("may-stand" if _is_steadfast(board, owner, rules) else "flee", *odds)


def _overwhelming(board: Board, territory: str, defender: str, rules: Ruleset) -> int:
    skittish = rules.catalogue.is_among(board.players[defender].list_key, rules.terrain.skittish_lists)
    ratio = rules.settings.skittish_flight_ratio if skittish else rules.settings.flight_ratio
    return ratio * _models(board.side(territory, defender).values())


def _models(forces: Collection[Force]) -> int:
    return sum(force.models for force in forces)


def _largest_rival(board: Board, territory: str, defender: str) -> int:
    rivals = board.rivals_at(territory, defender)
    return max((_models(board.side(territory, rival).values()) for rival in rivals), default=0)


def _odds(board: Board, territory: str, owner: str) -> str:
    return f"{_largest_rival(board, territory, owner)} to {_models(board.side(territory, owner).values())}"


def _refuge(board: Board, territory: str, owner: str, contested: Collection[str], rules: Ruleset) -> str | None:
    fugitives = board.side(territory, owner).values()
    safe = [
        neighbour
        for neighbour in board.neighbours(territory)
        if board.owner(neighbour) == owner
        and neighbour not in contested
        and not lack_of_room(board, neighbour, owner, fugitives, rules)
    ]
    named = board.territories[territory].refuge
    return named if named in safe else min(safe, default=None)


def _flee(board: Board, territory: str, owner: str, refuge: str) -> tuple[Board, list[Event]]:
    defenders = board.side(territory, owner)
    odds = _odds(board, territory, owner)
    here, there = board.territory_name(territory), board.territory_name(refuge)
    text = f"Outnumbered {odds}, the defenders of {here} fled to {there}."
    events = [Event("fled", text, "DEF-8", owner, territory=refuge, origin=territory)]
    for key, force in defenders.items():
        if force.kind == "hired":
            text = f"{board.force_name(key)}, hired to defend {here}, was dismissed."
            events.append(Event("dismissed", text, "DEF-9", owner, key, territory))
            board = board.without_force(key)
        else:
            board = board.with_force_at(key, refuge)
    board, taken = take_if_alone(board, territory, "DEF-9")
    return board, events + taken


def _is_steadfast(board: Board, player: str, rules: Ruleset) -> bool:
    return rules.catalogue.is_among(board.players[player].list_key, rules.terrain.steadfast_lists)
