"""A roster's post-battle sequence, from the settled result onwards."""

from dataclasses import replace
from functools import partial
from typing import Any

from django.urls import reverse

from campaign import ledger, prompts, sequences
from campaign.models import Sequence
from campaign.operations import Operation
from rulebook.outcome import Outcome
from rulebook.postbattle.sequence import LENT_DICE, SALE, first_steps, run_step, stage_of
from rulebook.steps import Answers, Question, Step
from scenarios.models import Battle, Participant, PostBattle, Side
from scenarios.postbattle.lending import LentDice, lent_dice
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
    "SCN-3": "coins",
    "WAR-3": "hero",
}


def begin(op: Operation, battle: Battle, side: Side, roster: Roster, outcome: Outcome) -> PostBattle | None:
    """COM-3. Its page is `post_battle.sequence.url`. A garrison with nothing to roll for has none."""
    if not (steps := first_steps(outcome, on_the_map=not battle.is_friendly)):
        return None
    if outcome.part == "warband":
        for earlier in PostBattle.objects.filter(roster=roster, sequence__done=False).select_related("sequence"):
            _let_sale_lapse(op, earlier.sequence, roster)
    sequence = sequences.start(
        op,
        roster.player,
        TASK,
        key=f"{battle.key}/{roster.key}",
        title=f"After the battle: {outcome.whose(roster.name)}",
        url=reverse("scenarios:post-battle", args=[op.campaign.slug, battle.number, roster.player.seat, roster.number]),
        steps=steps,
    )
    return op.create(PostBattle(battle=battle, side=side, roster=roster, sequence=sequence, outcome=outcome.as_json()))


def current_stage(sequence: Sequence) -> str | None:
    return stage_of(sequence.queue[0]["key"]) if sequence.queue else None


def holds_up_combat(post_battle: PostBattle) -> bool:
    """COM-7: true until injuries, advances and exploration are done."""
    return current_stage(post_battle.sequence) not in (SALE, None)


def carry_on(op: Operation, post_battle: PostBattle) -> None:
    """Run steps until one needs an answer."""
    sequence, outcome = post_battle.sequence, Outcome.from_json(post_battle.outcome)
    keys = [step["key"] for step in sequence.queue]
    held_back = []
    if LENT_DICE in keys:
        dice = lent_dice(post_battle)
        op.rely_on(*dice.battles)
        outcome = replace(outcome, lent_dice=dice.heroes)
        if dice.awaited or dice.behind:
            held_back = sequence.queue[keys.index(LENT_DICE) :]
            op.change(sequence, queue=sequence.queue[: keys.index(LENT_DICE)])
    sequences.run(op, sequence, partial(_take_step, op, post_battle, outcome))
    if held_back:
        op.change(sequence, queue=[*sequence.queue, *held_back], done=False)
    elif keys and sequence.done and outcome.part == "lent-heroes":
        wake_waiting(op, post_battle.battle)


def waiting_for(post_battle: PostBattle) -> LentDice | None:
    """WAR-3: what a sequence that has stopped short of exploring is waiting for."""
    dice = lent_dice(post_battle) if _at_lent_dice(post_battle.sequence) else None
    return dice if dice and (dice.awaited or dice.behind) else None


def wake_waiting(op: Operation, battle: Battle, *, to_roll: bool = False) -> None:
    """Look again at the sequences that may be waiting on this battle. `to_roll` has the app roll their dice."""
    sharing = Participant.objects.filter(side__battle=battle).values("roster")
    others = PostBattle.objects.filter(roster__in=sharing, sequence__done=False).exclude(battle=battle)
    for sequence in filter(_at_lent_dice, (each.sequence for each in others.select_related("sequence"))):
        if to_roll:
            op.change(sequence, auto_roll=True)
        op.start_work(TASK, sequence.pk)


def _at_lent_dice(sequence: Sequence) -> bool:
    return bool(sequence.queue) and sequence.queue[0]["key"] == LENT_DICE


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
    op: Operation, post_battle: PostBattle, outcome: Outcome, step: Step, answers: Answers, state: dict[str, Any]
) -> list[Step]:
    roster, sequence = post_battle.roster, post_battle.sequence
    treasury, before = roster.treasury, rosters.read(roster)
    after = run_step(
        step, answers, before, outcome, op.ruleset, state, ledger.balance(treasury).shards if treasury else 0
    )

    state.update(after.state)
    if after.roster != before:
        rosters.store(op, roster, after.roster)
    for gain in after.gains:
        reason = f"{gain.reason}, after {post_battle.battle}"
        purse = ledger.fund_of(roster.player) if gain.to_fund or treasury is None else treasury
        ledger.enter(op, purse, reason, gold=gain.gold, shards=gain.shards, rule=gain.rule)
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
