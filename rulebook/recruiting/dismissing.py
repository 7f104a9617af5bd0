"""HIRE-4: whether a warrior can be dismissed, and what follows from it."""

from dataclasses import dataclass

from rulebook.outcome import Outcome
from rulebook.postbattle.aftermath import Holdings
from rulebook.postbattle.sequence import run_step
from rulebook.postbattle.succession import SUCCESSION
from rulebook.refusal import Refusal
from rulebook.roster import Item, Roster
from rulebook.ruleset import Ruleset
from rulebook.steps import Answers, Waiting
from rulebook.warbands.leaving import let_go
from rulebook.warbands.limits import excess, most_models
from rulebook.wording import counted


@dataclass(frozen=True)
class Dismissal:
    roster: Roster
    left_behind: tuple[Item, ...]  # in the stash
    heir: str = ""  # who would take over from a leader; empty if dice must decide


def dismiss(roster: Roster, rules: Ruleset, number: int, models: int = 1) -> Dismissal:
    """A leader's heir is not appointed here: run `SUCCESSION` afterwards."""
    warrior, catalogue = roster.warrior(number), rules.catalogue
    if warrior.status == "captive":
        raise Refusal(f"{warrior.name} is held captive, and cannot be dismissed until he is back.", "HIRE-4")
    if warrior.status != "active":
        raise Refusal(f"{warrior.name} is no longer with {roster.name}.", "HIRE-4")
    if not 1 <= models <= warrior.models:
        raise Refusal(f"{warrior.name} has {counted(warrior.models, 'model')}, so {models} cannot go.", field="models")
    smaller = let_go(roster, number, models)
    if excess(smaller, catalogue) > excess(roster, catalogue):
        room = f"Without {warrior.name} the warband may have only {most_models(smaller, catalogue)} models."
        raise Refusal(f"{room} Dismiss somebody else first.", "HIRE-4")
    if not smaller.active:
        raise Refusal(f"Nobody would be left in {roster.name}. Disband it instead.", "HIRE-4")
    heir = _heir(smaller, rules) if warrior.kind == "hero" and smaller.leader is None else ""
    return Dismissal(smaller, smaller.stash[len(roster.stash) :], heir)


def _heir(leaderless: Roster, rules: Ruleset) -> str:
    try:
        after = run_step(SUCCESSION, Answers(), leaderless, Outcome("drew", ()), rules, {}, Holdings())
    except Waiting:
        return ""
    if after.collapsed:
        raise Refusal(f"Nobody could take over, which would end {leaderless.name}. Disband it instead.", "HIRE-4")
    return after.roster.leader.name if after.roster.leader else ""
