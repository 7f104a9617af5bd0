"""AMB-7: the rolls that bring an ambushed warband's absent warriors back to camp."""

from collections.abc import Sequence
from dataclasses import dataclass

from rulebook.scenarios.forces import Fighter
from rulebook.scenarios.muster import Muster

FIRST_TURN = 2
EDGE_DIE = "D4"  # stands in for the scatter die: from the middle of a square table each edge is as likely
_LOST, _LATE, _SCATTERED, _ANY_EDGE = 1, 3, 4, 5
_EDGES = (
    "the edge nearest the defending player",
    "the edge on the defending player’s left",
    "the edge opposite the defending player",
    "the edge on the defending player’s right",
)


@dataclass(frozen=True)
class Call:
    """One roll, for one hero or group."""

    turn: int  # the defender's
    fighter: str
    face: int
    bonus: int = 0  # 1 for a lookout near an edge, and 1 for a war horn
    edge: int = 0  # the edge die, if the app rolled it

    @property
    def total(self) -> int:
        return self.face + self.bonus

    @property
    def lost(self) -> bool:
        return self.total == _LOST

    @property
    def rolls_again(self) -> bool:
        return _LOST < self.total <= _LATE

    @property
    def scatters(self) -> bool:
        return self.total == _SCATTERED

    @property
    def reading(self) -> str:
        if self.lost:
            return "Lost: out of action for this game, with no injury roll."
        if self.rolls_again:
            return "Not yet. Roll again next turn."
        if self.scatters:
            return f"Arrives at {_EDGES[self.edge - 1] if self.edge else 'the edge that a scatter die shows'}."
        if self.total == _ANY_EDGE:
            return 'Arrives at any edge, 6" or more from enemies.'
        return "Arrives anywhere hidden from enemies and out of sight of where the cache began, or else at any edge."


def away(muster: Muster) -> dict[str, int]:
    """By fighter: the defender's models that do not start in the camp. None until the set-up has said."""
    camp = muster.set_up.facts.get("camp")
    if camp is None or muster.defender is None:
        return {}
    counts = {fighter.key: fighter.models - camp.get(fighter.key, 0) for fighter in muster.defender.fighters}
    return {key: models for key, models in counts.items() if models > 0}


def still_away(muster: Muster, calls: Sequence[Call]) -> list[tuple[Fighter, str]]:
    """Those who have yet to arrive or be lost, each with what to call the absent part."""
    settled = {call.fighter for call in calls if not call.rolls_again}
    fighters = ((muster.fighters[key], models) for key, models in away(muster).items() if key not in settled)
    return [(fighter, part_of(fighter, models)) for fighter, models in fighters]


def next_turn(calls: Sequence[Call]) -> int:
    return max((call.turn + 1 for call in calls), default=FIRST_TURN)


def part_of(fighter: Fighter, models: int) -> str:
    return fighter.name if models == fighter.models else f"{fighter.name} ({models} of {fighter.models})"
