"""One account of how a battle went: what a data sheet holds (SHEET-1)."""

from collections import Counter
from dataclasses import asdict, dataclass, replace
from typing import Any

from pydantic import TypeAdapter

from rulebook.refusal import Refusal
from rulebook.scenarios.library import Scenario, Tally
from rulebook.scenarios.muster import Lineup, Muster
from rulebook.wording import counted


@dataclass(frozen=True, order=True)
class Casualty:
    """One model out of action. Both are fighters' keys; `by` is empty after a fall or any other mishap."""

    victim: str
    by: str = ""


@dataclass(frozen=True, order=True)
class Count:
    side: int
    tally: str
    count: int


@dataclass(frozen=True)
class Report:
    """Two reports of the same events are equal, in whatever order they were written down."""

    winner: int | None  # a side's number, or None for a draw
    casualties: tuple[Casualty, ...] = ()
    counts: tuple[Count, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "casualties", tuple(sorted(self.casualties)))
        object.__setattr__(self, "counts", tuple(sorted(count for count in self.counts if count.count)))

    def count(self, side: Lineup, tally: Tally) -> int:
        return sum(each.count for each in self.counts if (each.side, each.tally) == (side.number, tally.key))

    def hands(self, victim: str) -> tuple[str, ...]:
        """Who felled this warrior: one entry for each of his models that went out of action."""
        return tuple(casualty.by for casualty in self.casualties if casualty.victim == victim)

    def felled(self, fighter: str) -> int:
        return sum(casualty.by == fighter for casualty in self.casualties)

    def losses(self, side: Lineup) -> int:
        return sum(len(self.hands(fighter.key)) for fighter in side.fighters)

    def heroes_lost(self, side: Lineup) -> int:
        return sum(len(self.hands(hero.key)) for hero in side.heroes)

    def involves(self, side: Lineup) -> bool:
        """Whether this account shows that the side played."""
        fought = any(self.hands(fighter.key) or self.felled(fighter.key) for fighter in side.fighters)
        return fought or self.winner == side.number

    def without_counts_of(self, side: Lineup) -> "Report":
        return replace(self, counts=tuple(count for count in self.counts if count.side != side.number))

    def as_json(self) -> dict[str, Any]:
        return {
            "winner": self.winner,
            "casualties": [asdict(casualty) for casualty in self.casualties],
            "counts": [asdict(count) for count in self.counts],
        }

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Report":
        return _READER.validate_python(stored)


_READER = TypeAdapter(Report)


def asked_of(side: Lineup, scenario: Scenario) -> tuple[Tally, ...]:
    return tuple(tally for tally in scenario.tallies if not (tally.attackers_only and side.defends))


def most_possible(tally: Tally, side: Lineup) -> int:
    """The highest count that the side could reach if it lost nobody."""
    if tally.among is None:
        return tally.most
    return min(tally.most, side.models if tally.among == "standing-models" else len(side.heroes))


def validate(report: Report, scenario: Scenario, muster: Muster) -> None:
    """Refuse what cannot have happened. What is merely unlikely is left to `oddities`."""
    if report.winner is not None and report.winner not in muster.numbered:
        raise _refusal("The winner must be one of the sides that played.", "winner")
    _check_casualties(report, muster)
    asked = {(side.number, tally.key) for side in muster.sides for tally in asked_of(side, scenario)}
    given = [(count.side, count.tally) for count in report.counts]
    if not asked.issuperset(given) or len(set(given)) < len(given):
        raise _refusal(f"The sheet has a tally that {scenario.name} does not ask for.")
    for side in muster.sides:
        for tally in asked_of(side, scenario):
            _check_count(report, tally, side)
    for tally in scenario.tallies:
        _check_total(report, tally, muster)


def _check_casualties(report: Report, muster: Muster) -> None:
    for casualty in report.casualties:
        if casualty.victim not in muster.fighters or (casualty.by and casualty.by not in muster.fighters):
            raise _refusal("The sheet names a warrior who took no part in this battle.")
        if casualty.by and muster.side_of[casualty.by] is muster.side_of[casualty.victim]:
            victim, friend = muster.title(casualty.victim), muster.fighters[casualty.by].name
            raise _refusal(f"{victim} is on the same side as {friend}. Record a mishap as nobody's doing.")
    for key, fallen in Counter(casualty.victim for casualty in report.casualties).items():
        if fallen > (models := muster.fighters[key].models):
            raise _refusal(f"{muster.title(key)} had {counted(models, 'model')}, so {fallen} cannot be out of action.")


def _check_count(report: Report, tally: Tally, side: Lineup) -> None:
    count, field = report.count(side, tally), count_field(side, tally)
    if not tally.least <= count <= tally.most:
        raise _refusal(f"“{tally.name}” runs from {tally.least} to {tally.most}, and {side.name} has {count}.", field)
    if tally.among is None:
        return
    limit, one, many = {
        "heroes": (len(side.heroes), "hero in the battle", "heroes in the battle"),
        "standing-heroes": (len(side.heroes) - report.heroes_lost(side), "hero left", "heroes left"),
        "standing-models": (side.models - report.losses(side), "model left", "models left"),
    }[tally.among]
    if count > limit:
        had = counted(limit, one, many)
        raise _refusal(f"{side.name} had {had}, so “{tally.name}” cannot be {tally.reading(count)}.", field)


def _check_total(report: Report, tally: Tally, muster: Muster) -> None:
    total = sum(report.count(side, tally) for side in muster.sides)
    if tally.most_in_all is None or total <= tally.most_in_all:
        return
    if tally.most_in_all == 1:
        raise _refusal(f"“{tally.name}” can be true of only one side.")
    raise _refusal(f"“{tally.name}” adds up to {total}, and there are at most {tally.most_in_all} in the game.")


def count_field(side: Lineup, tally: Tally) -> str:
    """The name under which a sheet asks for this count."""
    return f"tally-{side.number}-{tally.key}"


def _refusal(message: str, field: str | None = None) -> Refusal:
    return Refusal(message, "SHEET-1", field=field)
