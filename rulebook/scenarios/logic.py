"""What a scenario may work out for itself, where data is not enough. Each method's default does nothing."""

from dataclasses import dataclass

from rulebook.outcome import Outcome
from rulebook.ruleset import Ruleset
from rulebook.scenarios.entries import Scenario
from rulebook.scenarios.forces import Force, Lineup
from rulebook.scenarios.muster import Muster
from rulebook.scenarios.preparation import Preparation
from rulebook.scenarios.report import Report


@dataclass(frozen=True)
class Verdict:
    winner: int | None  # a side's number, or None for a draw
    why: str  # a sentence


class Logic:
    def prepare(self, ready: Preparation) -> None:
        """Its own part of the set-up, after the roles and rolls of its data, and before the first turn is settled."""

    def tailor(self, scenario: Scenario, muster: Muster, rules: Ruleset) -> Scenario:
        """The scenario as this battle plays it. The set-up may not be done yet."""
        return scenario

    def check(self, report: Report, scenario: Scenario, muster: Muster) -> None:
        """Refuse a sheet that cannot be true."""

    def verdict(self, report: Report, scenario: Scenario, muster: Muster) -> Verdict | None:
        """From all but `report.winner`. None leaves it to the tallies' own fields."""
        return None

    def unsealed(self, report: Report, muster: Muster) -> Report:
        """The account that stands, with the winner of a `sealed` scenario filled in."""
        return report

    def award(
        self, outcome: Outcome, report: Report, scenario: Scenario, muster: Muster, side: Lineup, force: Force
    ) -> Outcome:
        """One force's outcome, with anything that the data could not give it."""
        return outcome
