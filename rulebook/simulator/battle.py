from collections.abc import Collection
from dataclasses import dataclass
from random import Random

from rulebook.ruleset import Ruleset
from rulebook.scenarios.muster import Muster
from rulebook.scenarios.report import Casualty


@dataclass(frozen=True)
class Fought:
    winner: int | None  # a side's number, or None for a draw
    casualties: tuple[Casualty, ...]
    routed: tuple[int, ...]  # sides, in the order in which they left the field
    rounds: int
    account: tuple[str, ...]  # a few sentences


def fight(muster: Muster, enhancements: Collection[str], rules: Ruleset, seed: int) -> Fought:
    """STUB. Two or more sides. The enhancements serve the side whose `defends` is true."""
    dice = Random(seed)
    winner = dice.choices(muster.sides, [(1 + side.rating) ** 3 for side in muster.sides])[0]
    losers = [side for side in muster.sides if side is not winner]
    fallen = tuple(Casualty(fighter.key) for side in losers for fighter in side.fighters[1:4])
    return Fought(winner.number, fallen, tuple(side.number for side in losers), 4, ("They fought.",))


def wins(muster: Muster, enhancements: Collection[str], rules: Ruleset, seed: int, battles: int) -> dict[int, int]:
    """STUB. How many of so many battles each side wins. It prepares the sides once, and writes no accounts."""
    winners = [fight(muster, enhancements, rules, seed + each).winner for each in range(battles)]
    return {side.number: winners.count(side.number) for side in muster.sides}
