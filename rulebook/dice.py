"""Dice expressions, the faces that they showed, and rolls derived from a secret."""

import hashlib
import hmac
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from rulebook.refusal import Refusal
from rulebook.wording import counted

MOST_DICE = 40
_EXPRESSION = re.compile(r"(?:(\d{1,4})\+)?(\d{0,2})D(\d{1,3})(?:X(\d{1,3}))?([+-]\d{1,4})?")


@dataclass(frozen=True)
class Dice:
    """What to roll: `D6`, `2D6`, `D3+1`, `D6x10`, `100+D6x10`, or `D66` (one die for tens, one for units)."""

    count: int
    sides: int
    times: int = 1
    plus: int = 0
    tens_and_units: bool = False

    @classmethod
    def parse(cls, expression: str) -> "Dice":
        tidy = expression.upper().replace(" ", "")
        match = _EXPRESSION.fullmatch(tidy)
        if match:
            base, count, sides, times, plus = match.groups()
            if match[0] == "D66":
                return cls(2, 6, tens_and_units=True)
            dice = cls(int(count or 1), int(sides), int(times or 1), int(base or 0) + int(plus or 0))
            if 1 <= dice.count <= MOST_DICE and dice.sides >= 2:
                return dice
        too_many = match and int(match[2] or 1) > MOST_DICE
        if too_many or (not match and _EXPRESSION.fullmatch(re.sub(r"\d+", "2", tidy))):
            raise Refusal(
                f"“{expression}” is not a roll that Cometfall can make. "
                f"The most is {MOST_DICE} dice of 999 sides, times 999, plus or minus 9,999."
            )
        raise Refusal(f"“{expression}” is not a roll. Write one like D6, 2D6, D3+1 or D6x10.")

    def __str__(self) -> str:
        if self.tens_and_units:
            return "D66"
        count = self.count if self.count > 1 else ""
        times = f"x{self.times}" if self.times != 1 else ""
        plus = f"{self.plus:+}" if self.plus else ""
        return f"{count}D{self.sides}{times}{plus}"

    def showing(self, faces: Sequence[int]) -> "Rolled":
        """These dice with these faces up, if that can happen."""
        if len(faces) != self.count:
            raise Refusal(f"{self} takes {counted(self.count, 'die', 'dice')}, and you gave {len(faces)}.")
        for face in faces:
            if not 1 <= face <= self.sides:
                raise Refusal(f"A D{self.sides} shows 1 to {self.sides}, so it cannot show {face}.")
        return Rolled(self, tuple(faces))

    @property
    def lowest(self) -> int:
        return self.showing([1] * self.count).total

    @property
    def highest(self) -> int:
        return self.showing([self.sides] * self.count).total

    @property
    def totals(self) -> list[int]:
        every = range(self.lowest, self.highest + 1)
        return [total for total in every if not self.tens_and_units or 1 <= total % 10 <= 6]

    def band(self, least: int, starts: Collection[int]) -> tuple[int, int]:
        """The first and last totals of the row that starts at `least`, in a table whose rows have these `starts`."""
        first, last = max(least, self.lowest), min([self.highest, *(start - 1 for start in starts if start > least)])
        held = [total for total in self.totals if first <= total <= last] if self.tens_and_units else [first, last]
        return (held[0], held[-1]) if held and first <= last else (least, least)

    def span(self, least: int, starts: Collection[int]) -> str:
        first, last = self.band(least, starts)
        return str(first) if first == last else f"{first}–{last}"

    def read(self, typed: str) -> "Rolled":
        """Real dice as people type them: "3 5", "3, 5", "3+5" or "35"."""
        if not re.fullmatch(r"[0-9\s,.;+/&]{1,200}", typed) or not (numbers := re.findall(r"[0-9]+", typed)):
            example = " ".join(str(n % self.sides + 1) for n in range(2, 2 + self.count))
            raise Refusal(f"Type the number on each die of the {self}, like “{example}”.")
        return self.showing([int(face) for face in ("".join(numbers) if self.sides < 10 else numbers)])

    def derive(self, secret: str, key: str) -> "Rolled":
        """The app's roll: the same secret and key always give the same faces, and nobody can tell them beforehand."""
        return Rolled(self, tuple(derived_number(secret, f"{key}#{n}") % self.sides + 1 for n in range(self.count)))


@dataclass(frozen=True)
class Rolled:
    dice: Dice
    faces: tuple[int, ...]

    @property
    def total(self) -> int:
        if self.dice.tens_and_units:
            return 10 * self.faces[0] + self.faces[1]
        return sum(self.faces) * self.dice.times + self.dice.plus


def derived_number(secret: str, key: str) -> int:
    """HMAC-SHA256 as a number. At 256 bits, taking a remainder favours no face measurably."""
    return int.from_bytes(hmac.digest(secret.encode(), key.encode(), "sha256"))


def seeded_secret(seed: str, name: str) -> str:
    """For a simulated campaign alone: whoever knows the seed knows every roll."""
    return f"{derived_number(seed, name):064x}"


def fingerprint(secret: str) -> str:
    """What can be published to show later that the secret was not changed."""
    return hashlib.sha256(secret.encode()).hexdigest()
