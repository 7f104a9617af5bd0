"""A question put to the computer, with all that its player could know in answering it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from rulebook.roster import Roster, Warrior
from rulebook.ruleset import Ruleset
from rulebook.steps import Question

# Whose warband it is: the computer's own, that of somebody away, or that of somebody whom a deadline has caught.
Charge = Literal["own", "stand-in", "caught"]
Preference = Callable[["Predicament"], Iterable[str]]  # option keys, the best first; any may be left out


@dataclass(frozen=True)
class Predicament:
    question: Question
    rules: Ruleset
    charge: Charge = "own"
    roster: Roster = field(default_factory=lambda: Roster("", ""))  # empty before a battle
    gold: int = 0
    about: int = 0  # the number of the warrior whom the step concerns
    given: Mapping[str, Any] = field(default_factory=dict)  # the step's earlier answers
    seat: int = 0
    whim: str = ""  # seeds a choice among equals

    @property
    def keys(self) -> list[str]:
        return [option.key for option in self.question.options]

    @property
    def careful(self) -> bool:
        return self.charge != "own"

    @property
    def warrior(self) -> Warrior | None:
        return next((each for each in self.roster.active if each.number == self.about), None)

    @property
    def candidates(self) -> list[Warrior]:
        """Where the options are warriors."""
        return [each for each in self.roster.active if str(each.number) in self.keys]


def numbers(warriors: Iterable[Warrior]) -> list[str]:
    return [str(warrior.number) for warrior in warriors]
