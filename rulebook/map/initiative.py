"""Who acts first."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Initiative:
    player: str
    rolls: tuple[int, ...]  # the first roll, then each one that settled a tie


def roll_initiative(players: Iterable[str], roll: Callable[[str, int], int]) -> list[Initiative]:
    """TRN-1: highest first; those tied roll again among themselves. `roll(player, attempt)` counts from 1."""
    history: dict[str, tuple[int, ...]] = {player: (roll(player, 1),) for player in players}
    while tied := [player for player, own in history.items() if list(history.values()).count(own) > 1]:
        for player in tied:
            history[player] += (roll(player, len(history[player]) + 1),)
    return [Initiative(player, history[player]) for player in sorted(history, key=history.__getitem__, reverse=True)]
