"""SCN-5: a battle's set-up, from its scenario being known to its first data sheet."""

from typing import Any
from uuid import UUID

from campaign import sequences
from campaign.models import Player
from campaign.operations import Operation
from campaign.work import work_task
from rulebook.refusal import Refusal
from rulebook.scenarios import setting_up
from rulebook.scenarios.preparation import Preparation
from rulebook.scenarios.set_up import SetUp
from rulebook.steps import Answers, Step
from scenarios.engagements import Engagement, still_open, under_lock
from scenarios.models import Battle
from scenarios.models.tracking import TrackerEntry

TASK = "scenarios.set-up"


def begin(op: Operation, battle: Battle, given: SetUp | None = None, *, own_dice: bool = False) -> None:
    """Afresh, if it had begun. The app's dice come out the same. `given` is what an extra game opens with."""
    engagement = under_lock(op, battle)
    begin_with(op, engagement, engagement.battle.scenario, given, own_dice=own_dice)


def begin_with(
    op: Operation, engagement: Engagement, scenario: str, given: SetUp | None = None, *, own_dice: bool = False
) -> None:
    """`begin`, for a battle that has been read under the lock, and is to play this scenario."""
    battle, old = engagement.battle, engagement.battle.preparing
    op.rely_on(*(party.side for party in engagement.parties))
    start = given.as_json() if given else old.state["given"] if old else SetUp().as_json()
    stop(op, battle)
    sequence = sequences.start(
        op,
        engagement.chooser.player,
        TASK,
        key=f"{battle.key}/set-up/{scenario}",
        title=f"Setting up {battle}",
        url=battle.get_absolute_url(),
        steps=setting_up.first_steps(),
        state={"given": start},
        auto_roll=not own_dice and op.ruleset.settings.dice != "real",
        at_once=True,
    )
    op.change(battle, scenario=scenario, set_up=start, preparing=sequence)
    _carry_on(op, Engagement(battle))  # the other has kept what it made of the old set-up


def stop(op: Operation, battle: Battle) -> None:
    """What has been settled so far stands, and nothing more is asked."""
    if battle.preparing and not battle.preparing.done:
        sequences.abandon(op, battle.preparing)


def why_not_own_dice(engagement: Engagement) -> str:
    sequence = engagement.battle.preparing
    if engagement.battle.campaign.ruleset.settings.dice == "app":
        return "In this campaign the app rolls all the dice."
    if not engagement.unplayed or sequence is None:
        return "The set-up can be changed only between the choice of scenario and the first data sheet."
    if TrackerEntry.objects.filter(battle=engagement.battle).exists():
        return "The tracker shows that the game has begun, so its set-up stands."
    return "" if sequence.auto_roll else "The set-up has been handed over to real dice already."


def use_own_dice(op: Operation, battle: Battle, player: Player) -> None:
    """For players who rolled at the table. The chronicle keeps the app's rolls too."""
    engagement = still_open(op, battle)
    engagement.playing_party(player)
    if problem := why_not_own_dice(engagement):
        raise Refusal(problem, "SCN-5")
    op.log(f"{player} had {battle} set up again, with real dice.", "SCN-5", icon="dice", topic=battle.topic)
    begin(op, battle, own_dice=True)


@work_task(TASK)
def run_set_up(op: Operation, sequence_id: UUID) -> None:
    if battle := Battle.objects.filter(preparing=sequence_id).first():
        _carry_on(op, under_lock(op, battle))


def _carry_on(op: Operation, engagement: Engagement) -> None:
    battle, scenario, sequence = engagement.battle, engagement.scenario, engagement.battle.preparing
    if scenario is None or sequence is None:
        return
    drawn_up, set_up = tuple(party.drawn_up for party in engagement.playing), battle.set_up

    def take_step(step: Step, answers: Answers, state: dict[str, Any]) -> list[Step]:
        nonlocal set_up
        ready = Preparation(answers, scenario, drawn_up, op.ruleset, SetUp.from_json(set_up))
        setting_up.run_step(step, ready)
        set_up = ready.set_up.as_json()
        return []

    sequences.run(op, sequence, take_step)
    op.change(battle, set_up=set_up)
