"""IDLE-5: the game goes to whoever turned up for it."""

from functools import partial

from campaign.models import Player
from campaign.operations import Operation
from rulebook import unplayed
from rulebook.refusal import Refusal
from rulebook.scenarios.report import Report
from rulebook.wording import listed
from scenarios import results, sequels
from scenarios.choosing import given_reason
from scenarios.engagements import Engagement
from scenarios.models import Battle
from scenarios.unplayed.simulating import without_set_up
from scenarios.unplayed.stances import still_unplayed


def why_no_forfeit(engagement: Engagement) -> str:
    if engagement.battle.is_friendly:
        return "A friendly has nothing at stake to forfeit. It can be called off."
    if earlier := engagement.waits_for:
        return f"It cannot be played until {earlier} is over, so nobody has failed to turn up yet."
    return ""


def forfeit(op: Operation, battle: Battle, present: list[Player], reason: str) -> None:
    """Every other side loses. If several are `present`, they play on."""
    engagement = still_unplayed(op, battle)
    if problem := why_no_forfeit(engagement):
        raise Refusal(problem, "IDLE-5")
    there = [engagement.playing_party(player) for player in present]
    absent = [party.player for party in engagement.playing if party not in there]
    if not there or not absent:
        raise Refusal("A forfeit needs a side that turned up, and a side that did not.", "IDLE-5")
    text = f"{listed(player.name for player in absent)} forfeited {battle}. Reason: {given_reason(reason)}"
    op.log(text, "IDLE-5", icon="flag", topic=battle.topic)
    if len(there) > 1:
        for player in absent:
            results.drop_out(op, battle, player)
        return
    scenario = unplayed.in_place_of(engagement.scenario, unplayed.FORFEITED)
    engagement = without_set_up(op, engagement)
    winner = engagement.playing_party(present[0])
    results.close(op, engagement, winner, Battle.Ending.FORFEITED, "IDLE-5", scenario)
    terms = partial(unplayed.forfeited, absence=op.ruleset.settings.absence)
    results.begin_post_battles(op, engagement, winner, scenario, Report(winner.lineup.number), terms)
    sequels.after_result(op, battle)
