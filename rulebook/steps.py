"""Sequences as queues of small steps, each of which runs until it needs a roll or a choice.

A step asks its questions through `Answers`. One that has no answer yet raises `Waiting`; once it is answered, the
step runs again from its start. So a step asks everything first, and changes things only afterwards.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from rulebook.dice import Dice, Rolled

ANY_NUMBER = 0  # of a choice's options, none and all included


@dataclass(frozen=True)
class Step:
    """`key` is unique in its sequence and made of game names ("injury/warrior-3"): the app's dice derive from it."""

    kind: str
    key: str
    args: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Option:
    key: str
    label: str
    detail: str = ""


@dataclass(frozen=True)
class Question:
    """A roll, a choice of `pick` options, a few words, or a ruling, which only an organiser can give."""

    name: str
    kind: Literal["roll", "choice", "words", "ruling"]
    text: str
    rule: str = ""
    dice: str = ""
    options: tuple[Option, ...] = ()
    pick: int = 1  # or ANY_NUMBER
    seat: int = 0  # who is asked, if not the sequence's own player


class Naming:
    """A question that is asked again in one step, such as a re-roll, needs an answer and dice of its own."""

    def __init__(self) -> None:
        self._asked = Counter[str]()

    def unique(self, name: str) -> str:
        self._asked[name] += 1
        return name if self._asked[name] == 1 else f"{name}~{self._asked[name]}"


class Waiting(Exception):
    def __init__(self, question: Question) -> None:
        super().__init__(question.text)
        self.question = question


@dataclass(frozen=True)
class Answers:
    """What has been answered in one step so far, by question name: faces, option keys, or a ruling's words."""

    given: Mapping[str, Any] = field(default_factory=dict)
    seat: int = 0  # who is asked for what has not

    def roll(self, name: str, dice: str, text: str, rule: str = "") -> Rolled:
        return Dice.parse(dice).showing(self._answer(Question(name, "roll", text, rule, dice=dice)))

    def choose(self, name: str, text: str, options: Sequence[Option], rule: str = "") -> str:
        return self.choose_several(name, text, options, 1, rule)[0]

    def choose_several(self, name: str, text: str, options: Sequence[Option], pick: int, rule: str = "") -> list[str]:
        """Nobody is asked when there is nothing to decide."""
        if len(options) <= pick:
            return [option.key for option in options]
        return list(self._answer(Question(name, "choice", text, rule, options=tuple(options), pick=pick)))

    def words(self, name: str, text: str, rule: str = "") -> str:
        return str(self._answer(Question(name, "words", text, rule)))

    def ruling(self, name: str, text: str, rule: str = "") -> str:
        return str(self._answer(Question(name, "ruling", text, rule)))

    def _answer(self, question: Question) -> Any:
        if question.name not in self.given:
            raise Waiting(replace(question, seat=self.seat))
        return self.given[question.name]
