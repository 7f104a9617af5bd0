"""The computer's answer to a prompt: its own, or one that a person has left."""

from dataclasses import replace

from campaign import ledger, prompts
from campaign.models import Player, Prompt
from campaign.operations import Operation
from rulebook.computer import choices, pits
from rulebook.computer.predicament import Charge, Predicament
from rulebook.dice import derived_number
from rulebook.steps import Option, Question
from scenarios.models import PostBattle, Side
from warbands import rosters
from warbands.models import Errand, Roster


def answer(op: Operation, prompt: Prompt) -> None:
    """Any prompt but a ruling, for a computer's seat or for a person whom the deadline has caught."""
    rolls_on = _may_roll_the_rest(op, prompt)
    if prompt.kind == Prompt.Kind.ROLL:
        prompts.answer_roll(op, prompt, and_the_rest=rolls_on)
        return
    if prompt.kind == Prompt.Kind.WORDS:
        prompts.answer_words(op, prompt, choices.write(prompt.name))
    else:
        asked = _predicament(op, prompt)
        keys = [_fight_in_the_pits(op, prompt, asked)] if asked.keys == ["won", "lost"] else choices.choose(asked)
        prompts.answer_choice(op, prompt, keys)
    if rolls_on and prompt.sequence and not prompt.sequence.auto_roll:
        op.change(op.reload(prompt.sequence), auto_roll=True)


def charge_of(player: Player) -> Charge:
    return "caught" if not player.computer else "stand-in" if player.user_id else "own"


def _may_roll_the_rest(op: Operation, prompt: Prompt) -> bool:
    """Both sides roll in a battle's set-up, and a person there may want to throw their own dice."""
    if prompt.sequence is None or prompt.sequence.auto_roll:
        return False
    if op.campaign.overdue == op.campaign.stage(op.turn):
        return True
    return not Side.objects.filter(battle__preparing=prompt.sequence, player__computer="").exists()


def _predicament(op: Operation, prompt: Prompt) -> Predicament:
    options = tuple(Option(**option) for option in prompt.options)
    question = Question(prompt.name, "choice", prompt.text, prompt.rule, options=options, pick=prompt.pick)
    campaign, player, sequence = op.campaign, prompt.player, prompt.sequence
    whim = f"{campaign.seed or campaign.slug}/{prompt.key}"
    asked = Predicament(question, op.ruleset, charge_of(player), seat=player.seat, whim=whim)
    if sequence is None or not sequence.queue or (roster := _roster_of(prompt)) is None:
        return asked
    return replace(
        asked,
        roster=rosters.read(roster),
        gold=ledger.balance(roster.treasury).gold if roster.treasury else 0,
        about=sequence.queue[0]["args"].get("warrior", 0),
        given=sequence.answers,
    )


def _roster_of(prompt: Prompt) -> Roster | None:
    for kind in (PostBattle, Errand):
        if found := kind.objects.filter(sequence=prompt.sequence).select_related("roster__treasury").first():
            return found.roster
    return None


def _fight_in_the_pits(op: Operation, prompt: Prompt, asked: Predicament) -> str:
    """This is no choice but a fight, so it is thrown with the turn's dice."""
    if (hero := asked.warrior) is None:
        return "lost"
    topic = prompt.sequence.topic if prompt.sequence else ""
    op.log(f"The simulator fought it out for {hero.name}.", prompt.rule, icon="computer", topic=topic)
    won = pits.hero_wins(hero, asked.roster.list_key, op.ruleset, derived_number(op.secret(), prompt.key))
    return "won" if won else "lost"
