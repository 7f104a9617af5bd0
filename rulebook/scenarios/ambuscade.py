"""Scoring an Ambuscade."""

from dataclasses import dataclass
from typing import Literal

_SHARD, _SYMBOL, _ARTEFACT = 30, 50, 100


@dataclass(frozen=True)
class Haul:
    """What one side secured. Containers and gear are worth nothing, so they are not listed."""

    gold: int = 0
    shards: int = 0
    symbols: int = 0
    artefacts: int = 0

    @property
    def value(self) -> int:
        """AMB-9."""
        return self.gold + _SHARD * self.shards + _SYMBOL * self.symbols + _ARTEFACT * self.artefacts


def ambuscade_winner(attacker: Haul, defender: Haul) -> Literal["attacker", "defender"] | None:
    """AMB-9: the greater value wins, and a tie has no winner."""
    if attacker.value == defender.value:
        return None
    return "attacker" if attacker.value > defender.value else "defender"
