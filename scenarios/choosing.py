"""Which scenario a battle plays (SCN-1)."""

from collections.abc import Iterable
from uuid import UUID

from django.db.models import QuerySet

from campaign import prompts
from campaign.models import Prompt
from campaign.operations import Operation
from campaign.prepared import first, prepared
from campaign.work import work_task
from rulebook.dice import Dice, Rolled
from rulebook.refusal import Refusal
from rulebook.scenarios.ground import PINNED
from rulebook.steps import Option, Question
from scenarios import preparing
from scenarios.engagements import Engagement, open_prompts, still_open, under_lock
from scenarios.models import Battle
from territories.models import Enhancement

ADOPT_CHOICE = "scenarios.adopt-choice"


def roll_scenario(op: Operation, engagement: Engagement) -> None:
    battle, library = engagement.battle, op.ruleset.library
    pin = first(_pins(battle.territory_id)) if battle.territory_id else None
    if pin and pin.scenario in _suitable(op, engagement):
        op.rely_on(pin)
        text = f"Every battle for {battle.territory} is {library.scenario(pin.scenario).name}, its pinned scenario."
        op.log(text, "ENH-2", "SCN-1", icon=f"enh-{PINNED}", topic=battle.topic)
        preparing.begin_with(op, engagement, pin.scenario)
        return
    table, chooser = library.table(op.ruleset.settings.scenario_table), engagement.chooser.player
    if engagement.muster.guided:
        text = f"A map of Mordheim gave {chooser} the choice of scenario in {battle}."
        op.log(text, "SCN-1", icon="map", topic=battle.topic)
        offer_choice(op, engagement)
    elif not table.dice:
        text = f"{chooser} had the lowest rating in {battle}, and so the choice of scenario."
        op.log(text, "SCN-1", icon="dice", topic=battle.topic)
        offer_choice(op, engagement)
    elif op.ruleset.settings.dice == "real":
        _ask(op, engagement, Question("scenario", "roll", f"Roll for the scenario of {battle}.", "SCN-1", table.dice))
    else:
        rolled = op.roll(table.dice, f"{battle.key}/scenario")
        _look_up(op, engagement, rolled.total, [rolled])


@prepared
def _pins(territory: UUID) -> QuerySet[Enhancement]:
    return Enhancement.objects.filter(territory=territory, kind=PINNED)


def _look_up(op: Operation, engagement: Engagement, total: int, dice: Iterable[Rolled] = ()) -> None:
    battle, library = engagement.battle, op.ruleset.library
    roller = f"{engagement.chooser.player} had the lowest rating in {battle}, and rolled"
    key = library.table(op.ruleset.settings.scenario_table).results.get(total)
    if key and key in _suitable(op, engagement):
        _play(op, engagement, key, f"{roller} {library.scenario(key).name}.", dice)
    else:
        op.log(f"{roller} a free choice of scenario.", "SCN-1", dice=dice, icon="dice", topic=battle.topic)
        offer_choice(op, engagement)


def offer_choice(op: Operation, engagement: Engagement) -> None:
    battle = engagement.battle
    choices = op.ruleset.library.choices(op.ruleset.settings.scenario_table, len(engagement.playing))
    options = tuple(Option(scenario.key, scenario.name, scenario.summary) for scenario in choices)
    question = Question("scenario", "choice", f"Choose the scenario of {battle}.", "SCN-1", options=options)
    _ask(op, engagement, question)


def _ask(op: Operation, engagement: Engagement, question: Question) -> None:
    battle = engagement.battle
    key, url = f"{battle.key}/{question.kind}", battle.get_absolute_url()
    prompts.ask(op, engagement.chooser.player, question, key=key, url=url, task=ADOPT_CHOICE, subject=battle)


def withdraw_choice(op: Operation, battle: Battle) -> Prompt | None:
    """The roll or the choice that was being asked for, if there was one."""
    if prompt := open_prompts(battle).filter(task=ADOPT_CHOICE).first():
        op.delete(prompt)
    return prompt


def ask_afresh(op: Operation, engagement: Engagement) -> None:
    """Put an open question to whoever is the chooser now."""
    if prompt := withdraw_choice(op, engagement.battle):
        (roll_scenario if prompt.kind == Prompt.Kind.ROLL else offer_choice)(op, engagement)


@work_task(ADOPT_CHOICE)
def adopt_choice(op: Operation, battle_id: UUID) -> None:
    prompt = Prompt.objects.filter(task=ADOPT_CHOICE, subject=battle_id).last()
    for battle in Battle.objects.filter(pk=battle_id, scenario="").exclude(state=Battle.State.SETTLED):
        if prompt and prompt.answer:
            engagement = under_lock(op, battle)
            op.rely_on(prompt)
            if prompt.kind == Prompt.Kind.ROLL:
                _look_up(op, engagement, Dice.parse(prompt.dice).showing(prompt.answer).total)
            else:
                scenario = op.ruleset.library.scenario(prompt.answer[0])
                _play(op, engagement, scenario.key, f"The {engagement.battle.name} will be {scenario.name}.")


def change_scenario(op: Operation, battle: Battle, key: str, reason: str) -> None:
    """The organiser's override. Sheets were filed for other tallies, so each must be filed again."""
    engagement = still_open(op, battle)
    battle, scenario = engagement.battle, op.ruleset.library.scenario(key)
    if battle.occasion:
        raise Refusal(f"The {battle.name} has a scenario of its own, which cannot be changed.", field="scenario")
    if key not in _suitable(op, engagement):
        raise Refusal(f"{scenario.name} cannot be played in {battle}.", "SCN-1", field="scenario")
    if key == battle.scenario:
        raise Refusal(f"The scenario is {scenario.name} already.", field="scenario")
    text = f"The scenario of {battle} was changed to {scenario.name}. Reason: {given_reason(reason)}"
    withdraw_choice(op, battle)
    op.change_many((party.sheet, {"outdated": True}) for party in engagement.parties if party.sheet)
    op.change(battle, state=Battle.State.OPEN)
    op.log(text, "SCN-1", icon="gavel", topic=battle.topic)
    preparing.begin_with(op, engagement, key)


def given_reason(reason: str) -> str:
    if not reason.strip():
        raise Refusal("Give a reason, so that the chronicle shows it.", field="reason")
    return reason.strip()


def _play(op: Operation, engagement: Engagement, key: str, text: str, dice: Iterable[Rolled] = ()) -> None:
    op.log(text, "SCN-1", dice=dice, icon="dice", topic=engagement.battle.topic)
    preparing.begin_with(op, engagement, key)


def _suitable(op: Operation, engagement: Engagement) -> list[str]:
    return [scenario.key for scenario in op.ruleset.library.pickable(len(engagement.playing))]
