"""What the tracker keeps for one battle, and the data sheet that it comes to (SHEET-1)."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property

from rulebook.scenarios.entries import Scenario, Tally
from rulebook.scenarios.forces import Fighter, Lineup
from rulebook.scenarios.muster import Muster
from rulebook.scenarios.report import Casualty, Count, Report, asked_of, most_possible, scorers
from rulebook.scenarios.tracking import Merged, Subject
from rulebook.scenarios.winning import decided
from rulebook.wording import ordinal

TURN = "turn"
NOBODY = "nobody"
_LONGEST_GAME = 99


@dataclass(frozen=True)
class Scorer:
    """A side, or one of its warriors, that can score a tally."""

    side: Lineup
    fighter: Fighter | None = None

    @property
    def key(self) -> str:
        return self.fighter.key if self.fighter else str(self.side.number)

    @property
    def title(self) -> str:
        return f"{self.fighter.name} ({self.side.name})" if self.fighter else self.side.name

    def scoring(self, tally: Tally, count: int, place: int = 0) -> Count:
        return Count(self.side.number, tally.key, count, self.fighter.key if self.fighter else "", place)


def out_subject(fighter: Fighter) -> str:
    return f"out/{fighter.key}"


def count_subject(tally: Tally, scorer: Scorer) -> str:
    """The points that he scored after the places were taken."""
    return f"count/{tally.key}/{scorer.key}"


def place_subjects(tally: Tally) -> list[str]:
    return [f"place/{tally.key}/{place}" for place in range(1, tally.places + 1)]


@dataclass(frozen=True)
class Scoreboard:
    scenario: Scenario
    muster: Muster

    @property
    def last_turn(self) -> int:
        return self.scenario.turns or _LONGEST_GAME

    def scorers(self, tally: Tally) -> list[Scorer]:
        asked = [side for side in self.muster.sides if tally in asked_of(side, self.scenario)]
        if tally.per == "side":
            return [Scorer(side) for side in asked]
        return [Scorer(side, fighter) for side in asked for fighter in scorers(tally, side)]

    @cached_property
    def subjects(self) -> dict[str, Subject]:
        subjects = {TURN: Subject("Which turn is it?", range(1, self.last_turn + 1), highest_stands=True)}
        for side in self.muster.sides:
            hands = {each.key: each.name for enemy in self.muster.enemies(side) for each in enemy.fighters}
            hands[NOBODY] = "Nobody"
            for fighter in side.fighters:
                whom = f"{'one of ' if fighter.models > 1 else ''}{self.muster.title(fighter.key)}"
                subjects[out_subject(fighter)] = Subject(f"Who put {whom} out of action?", hands, fighter.models)
        for tally in self.scenario.tallies:
            subjects |= self._of_tally(tally)
        return subjects

    def report(self, merged: Merged) -> Report | None:
        """None if there is nothing for a sheet. It names a winner only where the tallies do."""
        entered: dict[str, list[str]] = {}
        for event in merged.events:
            entered.setdefault(event.subject, []).append(event.value)
        if not entered.keys() - {TURN}:
            return None
        casualties = (
            Casualty(key, "" if hand == NOBODY else hand)
            for key, fighter in self.muster.fighters.items()
            for hand in entered.get(out_subject(fighter), ())
        )
        counts = (count for tally in self.scenario.tallies for count in self._counts(tally, entered))
        report = Report(None, tuple(casualties), tuple(counts))
        verdict = decided(report, self.scenario, self.muster)
        return replace(report, winner=verdict.winner if verdict else None)

    def _of_tally(self, tally: Tally) -> dict[str, Subject]:
        titles = {scorer.key: scorer.title for scorer in self.scorers(tally)}
        subjects = {
            key: Subject(f"{tally.name}: who{f' was {ordinal(place)}' if tally.places > 1 else ''}?", titles)
            for place, key in enumerate(place_subjects(tally), 1)
        }
        after = f", after the {ordinal(tally.places)}" if tally.places else ""
        for scorer in [] if tally.only_places else self.scorers(tally):
            counts = range(most_possible(tally, scorer.side, scorer.fighter) + 1)
            answers = {str(count): tally.reading(count).capitalize() for count in counts} if tally.most == 1 else counts
            subjects[count_subject(tally, scorer)] = Subject(f"{tally.name}{after}: {scorer.title}", answers)
        return subjects

    def _counts(self, tally: Tally, entered: dict[str, list[str]]) -> list[Count]:
        """A place left empty is closed up. The least that a side can have is its count until somebody says more."""
        by_key = {scorer.key: scorer for scorer in self.scorers(tally)}
        placed = [key for subject in place_subjects(tally) for key in entered.get(subject, ())]
        counts, held = [by_key[key].scoring(tally, 1, place) for place, key in enumerate(placed, 1)], Counter(placed)
        for key, scorer in by_key.items():
            least = 0 if scorer.fighter else tally.least - held[key]
            counts.append(
                scorer.scoring(tally, max(0, least, *map(int, entered.get(count_subject(tally, scorer), ()))))
            )
        return counts
