"""One run of one step of a battle's set-up: what it works on, and what it asks of whom."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from rulebook.dice import Rolled
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset
from rulebook.scenarios.entries import Scenario
from rulebook.scenarios.forces import Lineup
from rulebook.scenarios.muster import Muster
from rulebook.scenarios.set_up import Note, SetUp
from rulebook.steps import Answers, Naming, Option
from rulebook.wording import listed


@dataclass
class Preparation:
    """A scratch copy, thrown away if the step has to wait. A question with no side is put to the lowest rating."""

    answers: Answers
    scenario: Scenario
    drawn_up: tuple[Lineup, ...]  # the sides before any set-up
    rules: Ruleset
    set_up: SetUp
    _names: Naming = field(default_factory=Naming)

    @property
    def muster(self) -> Muster:
        return Muster(tuple(map(self.set_up.laid_on, self.drawn_up)), self.set_up)

    def record(self, **changes: Any) -> None:
        self.set_up = replace(self.set_up, **changes)

    def remember(self, **facts: Any) -> None:
        """They are stored as JSON."""
        self.record(facts={**self.set_up.facts, **facts})

    def note(self, title: str, text: str) -> None:
        self.record(notes=(*self.set_up.notes, Note(title, text)))

    def roll(self, name: str, dice: str, text: str, side: Lineup | None = None) -> Rolled:
        return self._of(side).roll(self._names.unique(name), dice, text, self.scenario.rule)

    def choose(self, name: str, text: str, options: Sequence[Option], side: Lineup | None = None) -> str:
        return self.choose_several(name, text, options, 1, side)[0]

    def choose_several(
        self, name: str, text: str, options: Sequence[Option], pick: int, side: Lineup | None = None
    ) -> list[str]:
        chosen = self._of(side).choose_several(self._names.unique(name), text, options, pick, self.scenario.rule)
        if not set(chosen) <= {option.key for option in options}:
            raise Refusal("The sides have changed since that was chosen, so it must be chosen again.", "SCN-5")
        return chosen

    def words(self, name: str, text: str, side: Lineup | None = None) -> str:
        return self._of(side).words(self._names.unique(name), text, self.scenario.rule)

    def roll_off(
        self, name: str, what: str, sides: Sequence[Lineup], bonus: dict[int, int] | None = None
    ) -> list[Lineup]:
        """Highest first. Those who tie roll again among themselves. `bonus` is by side."""
        if len(sides) < 2:
            return list(sides)
        bonus = bonus or {}
        names = listed(f"{side.name} (+{bonus[side.number]})" if bonus else side.name for side in sides)
        faces = self.roll(name, f"{len(sides)}D6", f"Roll off for {what}: a die each for {names}, in that order.").faces
        scores = {side.number: face + bonus.get(side.number, 0) for side, face in zip(sides, faces, strict=True)}
        return [
            side
            for score in sorted(set(scores.values()), reverse=True)
            for side in self.roll_off(name, what, [each for each in sides if scores[each.number] == score], bonus)
        ]

    def _of(self, side: Lineup | None) -> Answers:
        return replace(self.answers, seat=(side or self.muster.lowest_rated).number)
