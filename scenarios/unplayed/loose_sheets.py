"""IDLE-8: data sheets that nobody is going to confirm."""

from campaign.operations import Operation
from rulebook import unplayed
from rulebook.scenarios.report import Report
from rulebook.wording import listed
from scenarios import results
from scenarios.engagements import Engagement, still_open
from scenarios.models import Battle


def settle_by_sheets(op: Operation, battle: Battle) -> None:
    engagement = still_open(op, battle)
    if (report := _standing(engagement)) and engagement.scenario:
        names = listed(party.player.name for party in engagement.accounts[report])
        text = f"Time ran out, so the data sheet that {names} filed for {battle} stood."
        op.log(text, "IDLE-8", icon="clock", topic=battle.topic)
        results.settle(op, engagement, engagement.scenario, report, Battle.Ending.STOOD)
        return
    every = [Report.from_json(party.sheet.report) for party in engagement.parties if party.sheet]
    report = unplayed.common_ground(list(engagement.accounts) or every, engagement.muster)
    text = f"The {battle.name} never got an agreed data sheet. What was not in dispute stood, and it paid nothing."
    op.log(text, "IDLE-8", icon="scales", topic=battle.topic)
    scenario = unplayed.in_place_of(engagement.scenario, unplayed.CONTESTED)
    results.settle(op, engagement, scenario, report, Battle.Ending.CONTESTED, unplayed.contested)


def _standing(engagement: Engagement) -> Report | None:
    """The only account, or one that most of the sides have filed."""
    accounts, sides = engagement.accounts, len(engagement.playing)
    return next((each for each, authors in accounts.items() if len(accounts) == 1 or 2 * len(authors) > sides), None)
