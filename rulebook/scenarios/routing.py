"""PACK-3: what a side needs to know about its rout tests."""

from rulebook.scenarios.entries import Scenario
from rulebook.scenarios.forces import Lineup
from rulebook.scenarios.report import asked_of
from rulebook.scenarios.winning import tests_at
from rulebook.wording import counted, listed


def threshold(scenario: Scenario | None, side: Lineup) -> float | None:
    """Until the scenario is known, the usual one."""
    return tests_at(scenario, side) if scenario else side.rout_threshold


def rout_notes(scenario: Scenario | None, side: Lineup) -> list[str]:
    if not side.warbands:
        return ["With no warband here, it never tests for rout."]
    if (losses := threshold(scenario, side)) is None:
        return ["It takes no rout tests in this scenario."]
    own = [fighter for fighter in side.fighters if fighter.kind != "hired-sword" and fighter not in side.extras]
    steady = [fighter for fighter in own if fighter.leader] or own
    best = max(steady, key=lambda fighter: fighter.profile["Ld"], default=None)
    leadership = f", on Ld {best.profile['Ld']} ({best.name})" if best else ""
    notes = [f"It tests for rout at {losses} out of action{leadership}."]
    if scenario and scenario.defender_tests_after and side.role == "defender":
        notes.append(scenario.defender_tests_after.text)
    if halves := [fighter.name for fighter in side.fighters if fighter.rout_weight < 1]:
        notes.append(f"Half a loss for each model: {listed(halves)}.")
    if extras := sum(extra.models for extra in side.extras):
        notes.append(f"That figure leaves out {counted(extras, 'model')} added by the scenario, whose losses do count.")
    if lost := [f"“{tally.name}”" for tally in (asked_of(side, scenario) if scenario else ()) if tally.counts_for_rout]:
        notes.append(f"Also counted as losses: {listed(lost)}.")
    return notes
