"""The generator's dice. Each has a name, so that changing one option leaves every other roll as it was."""

from collections.abc import Callable
from dataclasses import dataclass

from rulebook.dice import Rolled, derived_number

Source = Callable[[str, int], int]  # a die's name and its number of sides, to its face
SEED_DICE = "8D6"


def seeded(seed: str) -> Source:
    return lambda name, sides: derived_number(seed, name) % sides + 1


def seed_of(rolled: Rolled) -> str:
    """A table takes dozens of dice, so a battle makes one roll, and the rest follow from its faces."""
    return "".join(map(str, rolled.faces))


def two_dice(source: Source, name: str) -> int:
    return source(f"{name}/1", 6) + source(f"{name}/2", 6)


@dataclass(frozen=True)
class RollOff:
    """The two sides are 0 and 1."""

    rounds: tuple[tuple[int, int], ...]  # with any bonus; all but the last are ties

    @property
    def winner(self) -> int:
        first, second = self.rounds[-1]
        return int(second > first)

    def __str__(self) -> str:
        return ", then ".join(f"{scores[self.winner]} to {scores[1 - self.winner]}" for scores in self.rounds)


def roll_off(source: Source, name: str, favoured: int | None = None) -> RollOff:
    """The favoured side adds 1."""
    rounds: list[tuple[int, int]] = []
    while not rounds or rounds[-1][0] == rounds[-1][1]:
        first, second = (source(f"{name}/{len(rounds) + 1}/{side}", 6) + (side == favoured) for side in (0, 1))
        rounds.append((first, second))
    return RollOff(tuple(rounds))
