"""Asking for rolls, choices and rulings, and taking the answers, whoever gives them."""

from collections.abc import Sequence as Several
from dataclasses import asdict
from typing import Any

from django.db.models import QuerySet

from campaign.models import Campaign, Journaled, Player, Prompt, Sequence
from campaign.operations import Operation
from rulebook.refusal import Refusal
from rulebook.steps import ANY_NUMBER, Question
from rulebook.wording import listed

LONGEST_WORDS = 80


def unanswered(campaign: Campaign) -> QuerySet[Prompt]:
    return Prompt.objects.filter(campaign=campaign, answer__isnull=True).select_related("player")


def ask(
    op: Operation,
    player: Player,
    question: Question,
    *,
    key: str,
    url: str = "",
    task: str = "",
    subject: Journaled | None = None,
    sequence: Sequence | None = None,
) -> Prompt:
    """Store a question. Once it is answered, `task` runs on `subject`; with no task the answer is only logged."""
    return op.create(
        Prompt(
            player=player,
            sequence=sequence,
            number=op.record.number,
            kind=question.kind,
            name=question.name,
            key=key,
            text=question.text,
            rule=question.rule,
            dice=question.dice,
            options=[asdict(option) for option in question.options],
            pick=question.pick,
            url=url,
            task=task,
            subject=subject.pk if subject else None,
        )
    )


def answer_roll(op: Operation, prompt: Prompt, typed: str | None = None, *, and_the_rest: bool = False) -> None:
    """With the app's dice, unless real ones were typed. `and_the_rest` has it roll the sequence's later dice too.

    With no actor it is the computer or a deadline that rolls, and neither has real dice.
    """
    prompt = _open(op, prompt, Prompt.Kind.ROLL)
    if typed is None and op.actor and op.ruleset.settings.dice == "real":
        raise Refusal("This campaign is played with real dice. Throw them, and type in what they show.", "POST-1")
    rolled = op.roll(prompt.dice, prompt.key, typed)
    text = prompt.text
    if _is_answered_for_them(op, prompt):
        text += f" {_who(op, prompt, 'rolled this and the rest' if and_the_rest and prompt.sequence else 'rolled')}."
    op.log(text, prompt.rule, dice=[rolled], icon="dice", topic=_topic(prompt))
    if and_the_rest and prompt.sequence:
        op.change(prompt.sequence, auto_roll=True)
    _settle(op, prompt, list(rolled.faces))


def answer_choice(op: Operation, prompt: Prompt, keys: Several[str]) -> None:
    prompt = _open(op, prompt, Prompt.Kind.CHOICE)
    labels = {option["key"]: option["label"] for option in prompt.options}
    chosen = list(dict.fromkeys(keys))
    if not set(chosen) <= labels.keys():
        raise Refusal("That is not one of the choices on offer.", prompt.rule)
    if prompt.pick not in (len(chosen), ANY_NUMBER):
        raise Refusal(f"Choose exactly {prompt.pick}: you chose {len(chosen)}.", prompt.rule)
    text = f"{prompt.text} {_who(op, prompt, 'chose')}: {listed(labels[key] for key in chosen) or 'none'}."
    op.log(text, prompt.rule, topic=_topic(prompt))
    _settle(op, prompt, chosen)


def answer_words(op: Operation, prompt: Prompt, typed: str) -> None:
    prompt, words = _open(op, prompt, Prompt.Kind.WORDS), " ".join(typed.split())
    if not 0 < len(words) <= LONGEST_WORDS:
        raise Refusal(f"Answer in 1 to {LONGEST_WORDS} characters: that was {len(words)}.", prompt.rule)
    op.log(f"{prompt.text} {_who(op, prompt, 'wrote')}: {words}", prompt.rule, icon="quill", topic=_topic(prompt))
    _settle(op, prompt, words)


def answer_ruling(op: Operation, prompt: Prompt, words: str) -> None:
    prompt = _open(op, prompt, Prompt.Kind.RULING)
    if not words.strip():
        raise Refusal("Say what you ruled, so that the chronicle shows it.")
    op.log(f"{prompt.text} Ruling: {words.strip()}", prompt.rule, icon="gavel", topic=_topic(prompt))
    _settle(op, prompt, words.strip())


def _open(op: Operation, prompt: Prompt, kind: str) -> Prompt:
    prompt = op.reload(prompt, "That question is no longer being asked.")
    if prompt.answer is not None:
        raise Refusal("That has been answered already, perhaps on another screen.")
    if prompt.kind != kind:
        raise Refusal(f"This asks for a {prompt.kind}.")
    return prompt


def _is_answered_for_them(op: Operation, prompt: Prompt) -> bool:
    """By a deadline, or by the computer as a stand-in. In a seat of its own the computer is the player."""
    return op.actor is None and bool(prompt.player.user_id or not prompt.player.computer)


def _who(op: Operation, prompt: Prompt, did: str) -> str:
    if not _is_answered_for_them(op, prompt):
        return f"{prompt.player} {did}"
    return f"The {'computer' if prompt.player.computer else 'app'} {did} for {prompt.player}"


def _topic(prompt: Prompt) -> str:
    return prompt.sequence.topic if prompt.sequence else ""


def _settle(op: Operation, prompt: Prompt, answer: Any) -> None:
    op.change(prompt, answer=answer)
    if sequence := prompt.sequence:
        op.change(sequence, answers={**sequence.answers, prompt.name: answer})
    if prompt.task and prompt.subject:
        op.start_work(prompt.task, prompt.subject)
