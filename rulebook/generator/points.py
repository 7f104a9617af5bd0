"""GEN-9, GEN-10: victory points, and the result that they give."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rulebook.generator.game import Game
from rulebook.generator.tables import generator_tables
from rulebook.refusal import Refusal
from rulebook.scenarios.margin import Margin, core_margins

QUARTERS = 4
# Missions that cannot be met by one side while the other side meets its counterpart.
_OPPOSED = {"trophy": "trophy", "witch-hunt": "witch-hunt", "breakthrough": "hold-the-line"}


@dataclass(frozen=True)
class Feats:
    """What one side did to the enemy."""

    missions: tuple[bool, ...] = (False, False)
    eliminated: int = 0  # points
    weakened: int = 0  # points, halved already
    general: bool = False
    quarters: int = 0
    standards: int = 0


@dataclass(frozen=True)
class Score:
    """Pairs go by side."""

    names: Sequence[str]
    lines: dict[str, tuple[int, ...]]
    totals: tuple[int, ...]
    margin: Margin

    @property
    def winner(self) -> int | None:
        return None if self.margin.result == "draw" else self.totals.index(max(self.totals))

    def __str__(self) -> str:
        points = f"{max(self.totals):,} victory points to {min(self.totals):,}"
        if self.winner is None:
            return f"A draw, at {points}. {self.margin.note}".strip()
        degree = self.margin.result.replace("-", " ")
        return f"A {degree} for {self.names[self.winner]}, by {points}. {self.margin.note}".strip()


def halved(units: Iterable[int]) -> int:
    """Each unit's half is rounded up by itself."""
    return sum((points + 1) // 2 for points in units)


def mission_points(size: int) -> int:
    return size * generator_tables().points.mission_percent // 100


def bonus_points(size: int) -> int:
    """For the general, a quarter or a standard."""
    return size // 1000 * generator_tables().points.bonus_per_thousand


def score(size: int, feats: Sequence[Feats], names: Sequence[str]) -> Score:
    bonus = bonus_points(size)
    lines = {
        "Missions": tuple(sum(each.missions) * mission_points(size) for each in feats),
        "Units eliminated": tuple(each.eliminated for each in feats),
        "Units at half strength": tuple(each.weakened for each in feats),
        "The general": tuple(each.general * bonus for each in feats),
        "Quarters": tuple(each.quarters * bonus for each in feats),
        "Standards": tuple(each.standards * bonus for each in feats),
    }
    totals = tuple(map(sum, zip(*lines.values(), strict=True)))
    return Score(names, lines, totals, core_margins().margin(size, max(totals) - min(totals)))


def check_feats(game: Game, feats: Sequence[Feats], names: Sequence[str]) -> None:
    """Refuse what cannot all be true of one game."""
    if (held := sum(each.quarters for each in feats)) > QUARTERS:
        raise Refusal(f"The table has four quarters, so the sides cannot hold {held} between them.", "GEN-9")
    met: list[set[str]] = [set(), set()]
    for side, own in enumerate(feats):
        # Warbands may well cost more than the size that was agreed, but not twice as much.
        if (lost := own.eliminated + own.weakened) > 2 * game.terms.size:
            text = f"{names[side]} claims {lost:,} points from an army of {game.terms.size:,}. Check the figures."
            raise Refusal(text, "GEN-9")
        for mission, claimed in zip(game.missions[side], own.missions, strict=True):
            shown = {
                "revenge": (own.general, f"the general is {'' if own.general else 'not '}eliminated"),
                "cleanse": (own.quarters >= (QUARTERS if mission.second else 2), f"quarters held is {own.quarters}"),
            }
            truth, cause = shown.get(mission.key, (claimed, ""))
            if truth != claimed:
                name = f"{'the second ' if mission.second else ''}{mission.kind.name}"
                text = (
                    f"For {names[side]}, {cause}, so {name} is {'' if truth else 'not '}met. Correct one or the other."
                )
                raise Refusal(text, "GEN-7")
            if claimed:
                met[side].add(mission.key)
    kinds = generator_tables().missions
    for side in (0, 1):
        for key, other in _OPPOSED.items():
            if key in met[side] and other in met[1 - side]:
                text = f"If {names[side]} met {kinds[key].name}, {names[1 - side]} cannot have met {kinds[other].name}."
                raise Refusal(text, "GEN-7")
