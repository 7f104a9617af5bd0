"""IDLE-2: a battle fought by the simulator, outside the lock, and then given its result."""

from functools import partial

from campaign import dice_secrets
from campaign.deeds import Deed
from campaign.operations import STEWARD, Operation
from rulebook import unplayed
from rulebook.dice import derived_number
from rulebook.scenarios.muster import Muster
from rulebook.scenarios.report import Report
from rulebook.scenarios.set_up import SetUp
from rulebook.simulator.battle import Fought, fight
from scenarios import results
from scenarios.engagements import Engagement, under_lock
from scenarios.models import Battle
from scenarios.unplayed.stances import still_unplayed


def simulation(engagement: Engagement, cause: str) -> Deed:
    """`cause` ends the sentence "The battle was simulated"."""
    battle, campaign = engagement.battle, engagement.battle.campaign
    secret = dice_secrets.latest(campaign, battle.turn.number)
    if secret is None or secret.revealed:
        return Deed("dice.secret", _draw_secret)
    set_up = _bare(engagement)
    muster = Muster(tuple(set_up.laid_on(party.drawn_up) for party in engagement.playing), set_up)
    seed = derived_number(secret.secret, f"{battle.key}/simulation")
    fought = fight(muster, battle.enhancements, campaign.ruleset, seed)
    return Deed("battle.simulate", partial(_record, battle=battle, fought=fought, cause=cause))


def without_set_up(op: Operation, engagement: Engagement) -> Engagement:
    op.change(engagement.battle, set_up=_bare(engagement).as_json())
    return under_lock(op, engagement.battle)


def _bare(engagement: Engagement) -> SetUp:
    """How far a set-up has got must make no difference. An extra game's facts say what is at stake in it."""
    set_up = engagement.set_up
    return SetUp(defender=set_up.defender, facts=set_up.facts if engagement.battle.occasion else {})


def _draw_secret(op: Operation) -> None:
    op.secret()
    op.start_work(STEWARD, op.campaign.pk)


def _record(op: Operation, battle: Battle, fought: Fought, cause: str) -> None:
    engagement, absence = still_unplayed(op, battle), op.ruleset.settings.absence
    scenario = unplayed.in_place_of(engagement.scenario, unplayed.SIMULATED, with_prizes=not absence.pays_less)
    engagement = without_set_up(op, engagement)
    op.change(engagement.battle, account=list(fought.account))
    op.log(f"The {battle.name} was simulated, {cause}.", "IDLE-1", icon="computer", topic=battle.topic, signed=False)
    report, terms = Report(fought.winner, fought.casualties), partial(unplayed.simulated, absence=absence)
    results.settle(op, engagement, scenario, report, Battle.Ending.SIMULATED, terms)
