"""Running one of the rulebook's steps on a stored roster, and writing down all that it did."""

from dataclasses import dataclass
from typing import Any

from django.urls import reverse

from campaign import ledger, prompts
from campaign.models import Journaled
from campaign.operations import Operation
from rulebook import roster as values
from rulebook.outcome import Outcome
from rulebook.postbattle.aftermath import Aftermath, Holdings
from rulebook.postbattle.sequence import run_step
from rulebook.steps import Answers, Question, Step
from warbands import rosters
from warbands.lives import recording
from warbands.models import Roster, Unique

COLLAPSED = "turns.warband-collapsed"  # the task that takes a warband off the map; its subject is the roster
NO_BATTLE = Outcome("drew", ())
_ICONS = {
    "POST-1": "laurel",
    "POST-2": "wound",
    "POST-3": "flag",
    "POST-4": "advance",
    "POST-5": "advance",
    "POST-6": "advance",
    "POST-7": "compass",
    "POST-8": "coins",
    "POST-9": "stash",
    "POST-10": "hired",
    "SCN": "coins",
    "GAU": "laurel",
    "AMB": "stash",
    "MAY": "flag",
    "WAR": "hero",
    "BAND": "spell",
    "TRADE": "stash",
    "HIRE": "hired",
    "CAP": "lock",
}


@dataclass(frozen=True)
class Occasion:
    """What a step is a part of."""

    key: str
    topic: str  # gathers its lines of the log
    subject: Journaled  # what any ruling is about
    when: str = ""  # such as "after the battle for the Docks"
    outcome: Outcome = NO_BATTLE


def take_step(
    op: Operation, roster: Roster, occasion: Occasion, step: Step, answers: Answers, state: dict[str, Any]
) -> Aftermath:
    treasury = roster.treasury
    before, held = op.recall(("step", roster.pk), lambda: _as_it_stands(op, roster))  # most steps change nothing
    after = run_step(step, answers, before, occasion.outcome, op.ruleset, state, held)

    state.update(after.state)
    recording.note(op, roster, after.causes, occasion.when)
    if after.roster != before:
        rosters.store(op, roster, after.roster, occasion.when)
    op.create_many(Unique(key=key) for key in after.claimed)
    for gain in after.gains:
        reason = ", ".join(filter(None, [gain.reason, occasion.when]))
        purse = ledger.fund_of(roster.player) if gain.to_fund or treasury is None else treasury
        ledger.enter(op, purse, reason, gold=gain.gold, shards=gain.shards, rule=gain.rule)
    for line in after.lines:
        icon = _ICONS.get(line.rule) or _ICONS.get(line.rule.partition("-")[0], "")
        op.log(line.text, line.rule, icon=icon, headline=line.headline, topic=occasion.topic)
    for number, ruling in enumerate(after.rulings, 1):
        # Not part of the sequence, so it holds up neither the player nor the phase.
        prompts.ask(
            op,
            roster.player,
            Question("ruling", "ruling", f"{roster.name}: {ruling.text}", ruling.rule),
            key=f"{occasion.key}/{step.key}/ruling-{number}",
            url=reverse("warbands:correct", args=[op.campaign.slug, roster.player.seat, roster.number]),
            subject=occasion.subject,
        )
    if after.collapsed:
        op.start_work(COLLAPSED, roster.pk)
    return after


def _as_it_stands(op: Operation, roster: Roster) -> tuple[values.Roster, Holdings]:
    gold, shards = ledger.balance(roster.treasury) if roster.treasury else (0, 0)
    found = frozenset(Unique.objects.filter(campaign=op.campaign).values_list("key", flat=True))
    return rosters.read(roster), Holdings(gold, shards, found, op.turn_number)
