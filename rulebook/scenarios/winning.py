"""SHEET-1: the result, where the tallies give it, and when a side has to test for rout."""

from dataclasses import replace

from rulebook.scenarios.entries import Scenario
from rulebook.scenarios.forces import Lineup
from rulebook.scenarios.logic import Verdict
from rulebook.scenarios.logics import logic_of
from rulebook.scenarios.muster import Muster
from rulebook.scenarios.report import Report


def decided(report: Report, scenario: Scenario, muster: Muster) -> Verdict | None:
    """None if only the players can say who won. `report.winner` is not read."""
    if verdict := logic_of(scenario).verdict(report, scenario, muster):
        return verdict
    left = contenders(report, scenario, muster)
    if len(left) < 2:
        return (
            Verdict(left[0].number, "No other side stayed in the game.") if left else Verdict(None, "No side stayed.")
        )
    for tally in scenario.tallies:
        counts = {side.number: report.count(side, tally) for side in left}
        ahead = [number for number, count in counts.items() if count == max(counts.values())]
        alone = ahead[0] if len(ahead) == 1 else None
        if tally.decides or (tally.wins_at and alone and counts[alone] >= tally.wins_at):
            return Verdict(alone, f"“{tally.name}” decides it.")
    return None


def with_its_winner(report: Report, scenario: Scenario, muster: Muster) -> Report:
    """For a scored scenario, whose sheet does not ask who won."""
    verdict = decided(report, scenario, muster)
    return replace(report, winner=verdict.winner if verdict else None)


def contenders(report: Report, scenario: Scenario, muster: Muster) -> list[Lineup]:
    losing = [tally for tally in scenario.tallies if tally.loses]
    return [side for side in muster.sides if not any(report.count(side, tally) for tally in losing)]


def tests_at(scenario: Scenario, side: Lineup) -> float | None:
    """The losses at which the side starts to test for rout. None if it never does."""
    spared = scenario.rout_tests == "none" or (scenario.rout_tests == "attackers" and side.role == "defender")
    return None if spared else side.rout_threshold


def rout_losses(report: Report, scenario: Scenario, side: Lineup) -> float:
    fallen = sum(len(report.hands(fighter.key)) * fighter.rout_weight for fighter in side.fighters)
    return fallen + sum(report.count(side, tally) for tally in scenario.tallies if tally.counts_for_rout)
