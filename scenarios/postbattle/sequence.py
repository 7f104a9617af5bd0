"""A warband's post-battle sequence, from the settled result onwards."""

from functools import partial
from typing import Any

from django.urls import reverse

from campaign import ledger, prompts, sequences
from campaign.models import Sequence
from campaign.operations import Operation
from rulebook.outcome import Outcome
from rulebook.postbattle.sequence import SALE, first_steps, run_step, stage_of
from rulebook.refusal import Refusal
from rulebook.steps import Answers, Question, Step
from scenarios.models import Battle, PostBattle, Side
from warbands import rosters
from warbands.models import Roster

TASK = "scenarios.post-battle"
_ICONS = {
    "POST-1": "laurel",
    "POST-2": "wound",
    "POST-3": "flag",
    "POST-4": "advance",
    "POST-5": "advance",
    "POST-6": "advance",
    "POST-7": "compass",
    "POST-8": "coins",
}


def begin(op: Operation, battle: Battle, side: Side, roster: Roster, outcome: Outcome) -> PostBattle:
    """COM-3. Its page is `post_battle.sequence.url`."""
    if roster.treasury_id is None:
        raise Refusal("Only a warband has a post-battle sequence.", "SCN-3")
    for earlier in PostBattle.objects.filter(roster=roster, sequence__done=False).select_related("sequence"):
        _let_sale_lapse(op, earlier.sequence, roster)
    sequence = sequences.start(
        op,
        roster.player,
        TASK,
        key=f"{battle.key}/{roster.key}",
        title=f"After the battle: {roster.name}",
        url=reverse("scenarios:post-battle", args=[op.campaign.slug, battle.number, roster.player.seat, roster.number]),
        steps=first_steps(),
    )
    return op.create(PostBattle(battle=battle, side=side, roster=roster, sequence=sequence, outcome=outcome.as_json()))


def current_stage(sequence: Sequence) -> str | None:
    return stage_of(sequence.queue[0]["key"]) if sequence.queue else None


def holds_up_combat(post_battle: PostBattle) -> bool:
    """COM-7: true until injuries, advances and exploration are done."""
    return current_stage(post_battle.sequence) not in (SALE, None)


def carry_on(op: Operation, post_battle: PostBattle) -> None:
    """Run steps until one needs an answer."""
    sequences.run(op, post_battle.sequence, partial(_take_step, op, post_battle))


def stop_rolling(op: Operation, post_battle: PostBattle) -> None:
    """Go back to asking for each roll, after "Roll everything for me"."""
    op.change(op.reload(post_battle.sequence), auto_roll=False)


def _let_sale_lapse(op: Operation, sequence: Sequence, roster: Roster) -> None:
    """POST-8: saved-up sales would beat the falling price. One that is chosen, and only awaits its task, stands."""
    if current_stage(sequence) != SALE:
        op.change(sequence, queue=[step for step in sequence.queue if stage_of(step["key"]) != SALE])
    elif not sequence.answers:
        sequences.abandon(op, sequence)
        text = f"{roster.name} fought again without selling any wyrdstone, and kept the shards."
        op.log(text, "POST-8", icon=_ICONS["POST-8"], topic=sequence.topic)


def _correction_page(op: Operation, roster: Roster, warrior: int) -> str:
    where = [op.campaign.slug, roster.player.seat, roster.number]
    if warrior:
        return reverse("warbands:correct-warrior", args=[*where, warrior])
    return reverse("warbands:correct", args=where)


def _take_step(
    op: Operation, post_battle: PostBattle, step: Step, answers: Answers, state: dict[str, Any]
) -> list[Step]:
    roster, sequence = post_battle.roster, post_battle.sequence
    treasury = roster.treasury
    assert treasury is not None  # `begin` takes no other roster
    before, outcome = rosters.read(roster), Outcome.from_json(post_battle.outcome)
    after = run_step(step, answers, before, outcome, op.ruleset, state, ledger.balance(treasury).shards)

    state.update(after.state)
    if after.roster != before:
        rosters.store(op, roster, after.roster)
    for gain in after.gains:
        reason = f"{gain.reason}, after {post_battle.battle}"
        ledger.enter(op, treasury, reason, gold=gain.gold, shards=gain.shards, rule=gain.rule)
    for line in after.lines:
        op.log(line.text, line.rule, icon=_ICONS[line.rule], headline=line.headline, topic=sequence.topic)
    for number, ruling in enumerate(after.rulings, 1):
        # Not part of the sequence, so it holds up neither the player nor the phase.
        prompts.ask(
            op,
            sequence.player,
            Question("ruling", "ruling", f"{roster.name}: {ruling.text}", ruling.rule),
            key=f"{sequence.key}/{step.key}/ruling-{number}",
            url=_correction_page(op, roster, ruling.warrior),
            subject=post_battle,
        )
    return after.steps
