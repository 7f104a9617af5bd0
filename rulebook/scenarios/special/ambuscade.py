"""AMB-4 to AMB-11: who is in the camp, what the sheet asks of each marker, and who won."""

from dataclasses import replace
from math import ceil

from rulebook.outcome import Outcome
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset
from rulebook.scenarios.ambuscade import ambuscade_winner
from rulebook.scenarios.cache import Marker, haul_of, markers_of
from rulebook.scenarios.entries import Gate, Scenario, Tally
from rulebook.scenarios.forces import Fighter, Force, Lineup
from rulebook.scenarios.logic import Logic, Verdict
from rulebook.scenarios.marshalling import away, part_of
from rulebook.scenarios.muster import Muster
from rulebook.scenarios.preparation import Preparation
from rulebook.scenarios.report import Report
from rulebook.steps import Option
from rulebook.wording import counted, listed

CARRIED, LOST = "carried-off", "lost"
_IN_CAMP = 4


class AmbuscadeLogic(Logic):
    def prepare(self, ready: Preparation) -> None:
        if not (side := ready.muster.defender):
            return
        camp = _in_camp(ready, side)
        ready.remember(camp=camp)
        fighters, markers = ready.muster.fighters, markers_of(ready.set_up)
        ready.note("Terrain", f"{ready.set_up.facts['terrain'].capitalize()}.")
        ready.note("The cache", f"{counted(len(markers), 'marker')}: {listed(each.title for each in markers)}.")
        for title, models in (("In the camp", camp), ("Still to arrive", away(ready.muster))):
            ready.note(title, f"{listed(part_of(fighters[key], count) for key, count in models.items()) or 'Nobody'}.")

    def tailor(self, scenario: Scenario, muster: Muster, rules: Ruleset) -> Scenario:
        if not (markers := markers_of(muster.set_up)):
            return scenario
        asked = [Tally(key=_key(each), name=f"Secured {each.title}", most=1, only="attacker") for each in markers]
        carried = scenario.tally(CARRIED).model_copy(update={"most_in_all": len(markers)})
        half = ceil(len(markers) / 2)
        text = f"The defender tests for rout only once {counted(half, 'marker has', 'markers have')} left the table."
        gate = Gate(tallies=(CARRIED,), count=half, text=text)
        in_camp = muster.fighters.keys() - away(muster).keys() if muster.set_up.done else set()
        tallies = (*asked, carried, scenario.tally(LOST).model_copy(update={"not_for": tuple(sorted(in_camp))}))
        return scenario.model_copy(update={"tallies": tallies, "defender_tests_after": gate})

    def check(self, report: Report, scenario: Scenario, muster: Muster) -> None:
        """Nothing here reads what a container holds."""
        absent, taken = away(muster), len(secured(report, muster))
        for fighter in muster.fighters.values():
            _check_fighter(report, scenario, muster, fighter, absent.get(fighter.key, 0))
        left = {side.number: sum(_left(report, scenario, each) for each in side.fighters) for side in muster.sides}
        for side in muster.sides:
            has = taken if side.role == "attacker" else len(markers_of(muster.set_up)) - taken
            carried = report.count(side, scenario.tally(CARRIED))
            told = f"By this sheet {side.name} carried off {counted(carried, 'marker')} and secured {has}"
            if carried > has:
                raise Refusal(f"{told}. A marker is the defender’s unless the attacker’s is marked “Yes”.", "AMB-6")
            if carried < has and not left[side.number] and any(left.values()):
                raise Refusal(f"{told}, yet had nobody left on the table, so the rest went to the enemy.", "AMB-6")

    def verdict(self, report: Report, scenario: Scenario, muster: Muster) -> Verdict:
        return Verdict(None, "The markers are opened, and the winner named, once the sheets agree.")

    def unsealed(self, report: Report, muster: Muster) -> Report:
        taken = secured(report, muster)
        kept = [marker for marker in markers_of(muster.set_up) if marker not in taken]
        role = ambuscade_winner(haul_of(taken), haul_of(kept))
        return replace(report, winner=next((side.number for side in muster.sides if role and side.role == role), None))

    def award(
        self, outcome: Outcome, report: Report, scenario: Scenario, muster: Muster, side: Lineup, force: Force
    ) -> Outcome:
        """AMB-7: a hero or a whole group that was lost took no part."""
        lost = scenario.tally(LOST)
        gone = {each.number for each in force.fighters if report.scored_by(each.key, lost) == each.models}
        return replace(outcome, showings=tuple(each for each in outcome.showings if each.warrior not in gone))


def secured(report: Report, muster: Muster) -> list[Marker]:
    """AMB-6: the attacker's markers. All others are the defender's."""
    claimed = {count.tally for count in report.counts}
    return [marker for marker in markers_of(muster.set_up) if _key(marker) in claimed]


def _key(marker: Marker) -> str:
    return f"marker-{marker.number}"


def _in_camp(ready: Preparation, side: Lineup) -> dict[str, int]:
    """AMB-5: by fighter, the models that start on the table."""
    camp: dict[str, int] = {}
    room = side.models // 2
    for fighter in side.fighters:
        text = f"{fighter.name}: {_IN_CAMP}+ to be in the camp."
        if room and ready.roll(f"camp/{fighter.key}", "D6", text, side).total >= _IN_CAMP:
            camp[fighter.key] = min(room, fighter.models)
            room -= camp[fighter.key]
    if camp or not side.fighters:
        return camp
    options = [Option(fighter.key, fighter.name, fighter.unit) for fighter in side.fighters]
    chosen = ready.choose("camp", "Every roll failed. Who is in the camp?", options, side)
    return {chosen: min(max(1, room), ready.muster.fighters[chosen].models)}


def _left(report: Report, scenario: Scenario, fighter: Fighter) -> int:
    """His models that were still in the game at its end."""
    departed = sum(report.scored_by(fighter.key, scenario.tally(key)) for key in (CARRIED, LOST))
    return fighter.models - departed - len(report.hands(fighter.key))


def _check_fighter(report: Report, scenario: Scenario, muster: Muster, fighter: Fighter, absent: int) -> None:
    lost, who = report.scored_by(fighter.key, scenario.tally(LOST)), muster.title(fighter.key)
    if lost > absent:
        raise Refusal(f"{who} had only {counted(absent, 'model')} away from the camp, to be lost on the way.", "AMB-7")
    if _left(report, scenario, fighter) < 0:
        raise Refusal(f"A model of {who} that was lost on the way cannot have carried a marker off.", "AMB-7")
    if lost == fighter.models and report.felled(fighter.key):
        raise Refusal(f"{who} was lost on the way, and so put nobody out of action.", "AMB-7")
    if "animal" in fighter.qualities and report.scored_by(fighter.key, scenario.tally(CARRIED)):
        raise Refusal(f"Animals carry no markers, so {who} cannot have carried one off.", "AMB-4")
