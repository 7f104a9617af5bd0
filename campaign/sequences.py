"""Running a stored queue of steps until one needs an answer."""

from collections.abc import Callable, Iterable
from copy import deepcopy
from dataclasses import asdict
from typing import Any

from campaign import prompts
from campaign.models import Player, Sequence
from campaign.operations import Operation
from rulebook.refusal import Refusal
from rulebook.steps import Answers, Step, Waiting

# Asks its questions first, then writes through the operation and into the state. Returns the steps to run next.
RunStep = Callable[[Step, Answers, dict[str, Any]], Iterable[Step]]


def start(
    op: Operation,
    player: Player,
    task: str,
    *,
    key: str,
    title: str,
    url: str,
    steps: Iterable[Step],
    state: dict[str, Any] | None = None,
    auto_roll: bool = False,
    at_once: bool = False,
) -> Sequence:
    """With `at_once` the caller runs it in this operation, and the task only takes over after a question."""
    sequence = Sequence(player=player, task=task, key=key, title=title, url=url, state=state or {})
    sequence.queue = [asdict(step) for step in steps]
    sequence.auto_roll = auto_roll
    op.create(sequence)
    if not at_once:
        op.start_work(task, sequence.pk)
    return sequence


def run(op: Operation, sequence: Sequence, run_step: RunStep) -> None:
    if sequence.done or sequence.prompts.filter(answer__isnull=True).exists():
        return
    queue = [Step(**step) for step in sequence.queue]
    state, given = sequence.state, dict(sequence.answers)
    started_over = False
    while queue:
        step, trial = queue[0], deepcopy(state)
        try:
            queue = [*run_step(step, Answers(given), trial), *queue[1:]]
        except Waiting as waiting:
            question = waiting.question
            key = f"{sequence.key}/{step.key}/{question.name}"
            if not (question.kind == "roll" and sequence.auto_roll):
                player, task = sequence.player, sequence.task
                if question.seat:
                    player = Player.objects.get(campaign=op.campaign, seat=question.seat)
                prompts.ask(
                    op, player, question, key=key, url=sequence.url, task=task, subject=sequence, sequence=sequence
                )
                break
            rolled = op.roll(question.dice, key)
            op.log(question.text, question.rule, dice=[rolled], icon="dice", topic=sequence.topic)
            given[question.name] = list(rolled.faces)
        except Refusal:
            # The roster was corrected between two questions, and the earlier answers no longer fit it.
            if started_over or not given:
                raise
            given, started_over = {}, True
        else:
            state, given, started_over = trial, {}, False
    op.change(sequence, queue=[asdict(step) for step in queue], state=state, answers=given, done=not queue)


def abandon(op: Operation, sequence: Sequence) -> None:
    """End it where it stands, and withdraw its question."""
    op.delete_many(sequence.prompts.filter(answer__isnull=True))
    op.change(sequence, queue=[], answers={}, done=True)
