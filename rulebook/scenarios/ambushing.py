"""AMB-1: which of a turn's ambush attempts succeed."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Attempt:
    """Players go by seat. `points` are those that the ambushing warband holds before it spends one."""

    ambusher: int
    victim: int
    points: int


def successes(attempts: Sequence[Attempt]) -> list[Attempt]:
    """Each must outbid every other that is aimed at its ambusher or at its victim, even one that fails."""
    return [
        attempt
        for attempt in attempts
        if all(
            attempt.points > rival.points
            for rival in attempts
            if rival.ambusher != attempt.ambusher and rival.victim in (attempt.ambusher, attempt.victim)
        )
    ]
