"""Scoring Running the Gauntlet."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, repeat

_FIRST_OUT = (4, 3, 2)
_LATER_OUT = 1
_DUEL = 1


@dataclass(frozen=True)
class Stay:
    """One spell on the platform, in full turns (GAU-5)."""

    warband: str
    warrior: str
    turns: int


@dataclass(frozen=True)
class Gauntlet:
    warbands: Sequence[str]
    exits: Sequence[str] = ()  # a warband for each warrior, in the order that they left through an opponent's zone
    duels_won: Sequence[str] = ()  # a warband for each win
    routed_by_choice: Collection[str] = ()
    platform: Sequence[Stay] = ()  # in the order climbed

    @property
    def points(self) -> dict[str, int]:
        """GAU-3. A warband that routs by choice loses its points, and nobody moves up into the places that it took."""
        scored = Counter[str]()
        for warband, points in zip(self.exits, chain(_FIRST_OUT, repeat(_LATER_OUT)), strict=False):
            scored[warband] += points
        for warband in self.duels_won:
            scored[warband] += _DUEL
        return {warband: 0 if warband in self.routed_by_choice else scored[warband] for warband in self.warbands}

    @property
    def level_on_points(self) -> list[str]:
        return _best(self.points)

    @property
    def level_on_turns(self) -> list[str]:
        """Those of the leaders on points who spent most turns on the platform."""
        leaders = self.level_on_points
        return _best({each: sum(stay.turns for stay in self.platform if stay.warband == each) for each in leaders})

    @property
    def winner(self) -> str | None:
        """GAU-7: most points, then most turns on the platform, then the first of those to climb it."""
        leaders = self.level_on_turns
        if len(leaders) == 1:
            return leaders[0]
        return next((stay.warband for stay in self.platform if stay.warband in leaders), None)

    @property
    def harlequin(self) -> Stay | None:
        """GAU-8: whoever alone has the longest time on the platform, over all his stays."""
        turns = Counter[tuple[str, str]]()
        for stay in self.platform:
            turns[stay.warband, stay.warrior] += stay.turns
        most = max(turns.values(), default=0)
        longest = [Stay(*warrior, total) for warrior, total in turns.items() if total == most > 0]
        return longest[0] if len(longest) == 1 else None


def _best(scores: Mapping[str, int]) -> list[str]:
    return [warband for warband, score in scores.items() if score == max(scores.values())]
