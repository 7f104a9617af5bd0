"""What was rolled and chosen before a game began (SCN-5)."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from pydantic import TypeAdapter

from rulebook.scenarios.forces import Fighter, Lineup


@dataclass(frozen=True)
class Note:
    """One result, in words that every member may read."""

    title: str
    text: str


@dataclass(frozen=True)
class SetUp:
    """Sides go by number."""

    defender: int | None = None
    order: tuple[int, ...] = ()  # of the first turn
    rolled: Mapping[str, int] = field(default_factory=dict)  # by the roll's key, or by "key/side"
    notes: tuple[Note, ...] = ()
    extras: Mapping[int, tuple[Fighter, ...]] = field(default_factory=dict)
    fielded: Mapping[str, int] = field(default_factory=dict)  # by fighter: the models that play, if not all do
    facts: Mapping[str, Any] = field(default_factory=dict)  # for the scenario's own logic. They may be secret
    done: bool = False

    def laid_on(self, side: Lineup) -> Lineup:
        forces = tuple(replace(force, warriors=tuple(map(self._fielded, force.warriors))) for force in side.forces)
        side = replace(side, forces=forces if self.fielded else side.forces, extras=self.extras.get(side.number, ()))
        if self.defender is None:
            return side
        return replace(side, role="defender" if side.number == self.defender else "attacker")

    def _fielded(self, fighter: Fighter) -> Fighter:
        if fighter.sits_out or fighter.key not in self.fielded:
            return fighter
        models = min(fighter.models, self.fielded[fighter.key])
        return replace(fighter, models=models) if models else replace(fighter, sits_out="not chosen for this game")

    def as_json(self) -> dict[str, Any]:
        return asdict(self) | {"extras": {str(side): list(map(asdict, each)) for side, each in self.extras.items()}}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "SetUp":
        return _READER.validate_python(stored)


_READER = TypeAdapter(SetUp)
