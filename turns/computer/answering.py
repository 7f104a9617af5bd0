"""The computer's answer to a prompt: its own, or one that a person has left."""

from dataclasses import replace

from campaign import ledger, prompts
from campaign.models import Player, Prompt, Sequence
from campaign.operations import Operation
from campaign.work import Resolve
from rulebook.computer import choices, pits
from rulebook.computer.predicament import Charge, Predicament
from rulebook.dice import derived_number
from rulebook.refusal import Refusal
from rulebook.steps import Option, Question
from scenarios.models import PostBattle, Side
from scenarios.postbattle import sequence as post_battle
from scenarios.postbattle.tasks import run_post_battle
from warbands import errands, rosters
from warbands.models import Errand, Roster

_OF_ONE_PLAYER: dict[str, Resolve] = {post_battle.TASK: run_post_battle, errands.TASK: errands.run_errand}


def answer(op: Operation, prompt: Prompt) -> None:
    """Any prompt but a ruling, for a computer's seat or for a person whom the deadline has caught."""
    if prompt.player.computer and prompt.sequence and prompt.task in _OF_ONE_PLAYER:
        see_through(op, prompt.sequence)
    else:
        _answer_one(op, prompt)


def see_through(op: Operation, sequence: Sequence) -> None:
    """Play a computer's own sequence as far as it will go, where a person would take two operations a question."""
    waiting = prompts.unanswered(op.campaign).filter(sequence=sequence).select_related("sequence")
    prompt = waiting.first()
    while True:
        if prompt:
            _answer_one(op, op.change(prompt, task=""))
        try:
            _OF_ONE_PLAYER[sequence.task](op, sequence.pk)
        except Refusal as refusal:
            # In its own task this would be a failure that the organiser sees. A refused deed is only passed over.
            raise RuntimeError(f"{sequence.title} could not go on: {refusal.message}") from refusal
        prompt = waiting.first()
        if prompt is None or prompt.kind == Prompt.Kind.RULING or prompt.player_id != sequence.player_id:
            return


def _answer_one(op: Operation, prompt: Prompt) -> None:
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


def _charge_of(player: Player) -> Charge:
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
    asked = Predicament(question, op.ruleset, _charge_of(player), seat=player.seat, whim=whim)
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
