"""How a game is scored when the table gave it no agreed result: by simulation, by forfeit, or from sheets at odds."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from operator import and_

from rulebook.outcome import Outcome
from rulebook.scenarios.entries import Scenario
from rulebook.scenarios.muster import Muster
from rulebook.scenarios.report import Casualty, Report
from rulebook.timetable import Absence

SIMULATED = Scenario(
    key="simulated",
    name="Simulated battle",
    rule="IDLE-2",
    summary="A stand-up fight, rolled out by the app in place of a game at the table.",
    set_up="Everybody who is fit to fight takes the field. No scenario is set up.",
    ending="The last side on the field wins.",
    pickable=False,
    underdog=False,
)
FORFEITED = Scenario(
    key="forfeited",
    name="Forfeit",
    rule="IDLE-5",
    summary="Only one side turned up.",
    set_up="Nothing is set up.",
    ending="The side that turned up wins.",
    pickable=False,
    underdog=False,
)
CONTESTED = Scenario(
    key="contested",
    name="Contested game",
    rule="IDLE-8",
    summary="The game was played, but never got an agreed data sheet.",
    set_up="As it was played.",
    ending="Only what every data sheet says stands.",
    pickable=False,
    underdog=False,
)


def in_place_of(due: Scenario | None, stand_in: Scenario, *, with_prizes: bool = False) -> Scenario:
    """IDLE-2: no tally is scored, but an extra game stays as short as it was."""
    if due is None:
        return stand_in.model_copy(update={"underdog": with_prizes})
    kept = ["afterwards", "awards", *(["rewards", "victory_value", "underdog"] if with_prizes else [])]
    return stand_in.model_copy(update={name: getattr(due, name) for name in kept})


def simulated(outcome: Outcome, absence: Absence) -> Outcome:
    """IDLE-3, IDLE-4."""
    outcome = replace(outcome, at_the_table=False, spares_heroes=absence.spare_heroes)
    if not absence.pays_less:
        return outcome
    return replace(outcome, pay="less", rating_gap=0, awards={**outcome.awards, "per_enemy": 0})


def forfeited(outcome: Outcome, absence: Absence) -> Outcome:
    """IDLE-5: nobody fought, so it is not one of the games that the injured have to miss."""
    return replace(simulated(outcome, absence), sat_out=())


def contested(outcome: Outcome) -> Outcome:
    """IDLE-8: a side that holds out on its own account gives up all that the game would have paid it."""
    return replace(outcome, pay="nothing", awards={"survival": 0, "winning_leader": 0, "per_enemy": 0})


def common_ground(reports: Sequence[Report], muster: Muster) -> Report:
    """IDLE-8: the winner and the casualties that every sheet gives. A blow that they credit differently is nobody's."""
    winners = {report.winner for report in reports}
    fallen = reduce(and_, (Counter(each.victim for each in report.casualties) for report in reports))
    credited = reduce(and_, (Counter(report.casualties) for report in reports))
    casualties = []
    for key, fighter in muster.fighters.items():
        hands = [each.by for each in credited.elements() if each.victim == key and each.by in muster.fighters]
        hands += [""] * (fallen[key] - len(hands))
        casualties += [Casualty(key, hand) for hand in hands[: fighter.models]]
    winner = winners.pop() if len(winners) == 1 else None
    return Report(winner if winner in muster.numbered else None, tuple(casualties))
