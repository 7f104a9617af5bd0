"""A roster's post-battle sequence, from the settled result onwards."""

from dataclasses import replace
from functools import partial
from typing import Any

from django.urls import reverse

from campaign import sequences
from campaign.models import Sequence
from campaign.operations import Operation
from rulebook.outcome import Outcome
from rulebook.postbattle.sequence import LENT_DICE, SALE, first_steps, stage_of
from rulebook.steps import Answers, Step
from scenarios import sequels
from scenarios.captives import taking as captives
from scenarios.models import Battle, Participant, PostBattle, Side
from scenarios.postbattle.lending import LentDice, lent_dice
from scenarios.postbattle.occasion import occasion_of
from warbands.models import Roster
from warbands.stepping import take_step

TASK = "scenarios.post-battle"


def begin(op: Operation, battle: Battle, side: Side, roster: Roster, outcome: Outcome) -> PostBattle | None:
    """COM-3. Its page is `post_battle.sequence.url`. A garrison with nothing to roll for has none."""
    steps = first_steps(outcome, on_the_map=battle.territory is not None)
    if not steps or op.reload(roster).kind == Roster.Kind.DISBANDED:
        return None
    if outcome.part == "warband" and not outcome.short:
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
        state={"battle": battle.key},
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
    if keys and not holds_up_combat(post_battle):
        sequels.open_extra_games(op)
    if keys and stage_of(keys[0]) != SALE:
        sequels.after_steps(op, post_battle)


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
    if sequence.queue[0]["key"] != SALE:
        op.change(sequence, queue=[step for step in sequence.queue if step["key"] != SALE])
    elif not sequence.answers:
        sequences.abandon(op, sequence)
        text = f"{roster.name} fought again without selling any wyrdstone, and kept the shards."
        op.log(text, "POST-8", icon="coins", topic=sequence.topic)


def _take_step(
    op: Operation, post_battle: PostBattle, outcome: Outcome, step: Step, answers: Answers, state: dict[str, Any]
) -> list[Step]:
    after = take_step(op, post_battle.roster, occasion_of(post_battle, outcome), step, answers, state)
    captives.record(op, post_battle, after)
    return after.steps
