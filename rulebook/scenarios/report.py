"""One account of how a battle went: what a data sheet holds (SHEET-1)."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from pydantic import TypeAdapter

from rulebook.scenarios.entries import Scenario, Tally
from rulebook.scenarios.forces import Fighter, Lineup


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
    warrior: str = ""  # a fighter's key, if the tally is kept for each warrior
    place: int = 0  # one point, scored in this place; 0 for those after the places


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
        """With those of all its warriors and places."""
        asked = sum(each.count for each in self.counts if (each.side, each.tally) == (side.number, tally.key))
        return tally.given.get(side.number, asked)

    def scored_by(self, fighter: str, tally: Tally) -> int:
        return sum(each.count for each in self.counts if (each.warrior, each.tally) == (fighter, tally.key))

    def places(self, tally: Tally) -> list[Count]:
        """First place first."""
        placed = (each for each in self.counts if each.tally == tally.key and each.place)
        return sorted(placed, key=lambda each: each.place)

    def hands(self, victim: str) -> tuple[str, ...]:
        """Who felled this warrior: one entry for each of his models that went out of action."""
        return tuple(casualty.by for casualty in self.casualties if casualty.victim == victim)

    def felled(self, fighter: str) -> int:
        return sum(casualty.by == fighter for casualty in self.casualties)

    def felled_by(self, side: Lineup) -> int:
        return sum(self.felled(fighter.key) for fighter in side.fighters)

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
    """Until the roles are cast, a side may turn out to have either."""
    return tuple(
        tally.model_copy(update={"name": tally.name_for[side.number]}) if side.number in tally.name_for else tally
        for tally in scenario.tallies
        if side.number not in tally.given and (tally.only is None or side.role in (None, tally.only))
    )


def scorers(tally: Tally, side: Lineup) -> tuple[Fighter, ...]:
    """Who could score a tally that is kept for each warrior."""
    able = side.heroes if tally.among in ("heroes", "standing-heroes") else side.fighters
    return tuple(fighter for fighter in able if fighter.key not in tally.not_for)


def most_possible(tally: Tally, side: Lineup, fighter: Fighter | None = None) -> int:
    """The highest count that the side, or one of its warriors, could reach if it lost nobody."""
    most = min(tally.most, tally.most_in_all or tally.most)
    each = tally.each or (1 if tally.among and tally.per == "side" else None)
    models = fighter.models if fighter else sum(scorer.models for scorer in scorers(tally, side))
    return min(most, each * models) if each else most


def count_field(side: Lineup, tally: Tally, fighter: Fighter | None = None) -> str:
    """The name under which a sheet asks for this count."""
    return f"tally-{fighter.key if fighter else side.number}-{tally.key}"


def place_field(tally: Tally, place: int) -> str:
    return f"place-{place}-{tally.key}"
