"""MAY-7: paying bounties as a battle gets its result."""

from dataclasses import replace

from campaign import ledger
from campaign.operations import Operation
from rulebook.mayhem.bounties import Claim, claims
from scenarios.engagements import Engagement
from scenarios.models import Battle
from warbands import rosters
from warbands.models import Roster


def after_result(op: Operation, engagement: Engagement) -> None:
    report = engagement.report
    if not op.ruleset.settings.bounties or report is None or _pays_no_bounty(op, engagement.battle):
        return
    for party in engagement.playing:
        for participant, force in zip(party.side.participants.all(), party.lineup.forces, strict=True):
            roster = op.reload(participant.roster)
            if not roster.mayhem.get("bounties"):
                continue
            value = rosters.read(roster)
            left = list(value.mayhem.bounties)
            for claim in claims(value, party.lineup, force, engagement.muster, report, engagement.battle.turn.number):
                _pay(op, engagement, roster, claim)
                left.remove(claim.wanted.bounty)
            if len(left) < len(value.mayhem.bounties):
                rosters.store(op, roster, replace(value, mayhem=replace(value.mayhem, bounties=tuple(left))))


def _pays_no_bounty(op: Operation, battle: Battle) -> bool:
    """IDLE-4, IDLE-8."""
    if battle.ending == Battle.Ending.SIMULATED:
        return op.ruleset.settings.absence.pays_less
    return battle.ending == Battle.Ending.CONTESTED


def _pay(op: Operation, engagement: Engagement, home: Roster, claim: Claim) -> None:
    """A garrison has no treasury, so its prize goes to the territory fund."""
    hunter = Roster.objects.get(campaign=op.campaign, player__seat=claim.side, number=claim.roster)
    wanted, bounty = claim.wanted, claim.wanted.bounty
    title = f"the bounty “{bounty.name}” on {wanted.warrior.name} of {home}"
    detail = f"{bounty.prize} gc, and {wanted.rises} × {bounty.rise} gc unclaimed" if wanted.rises else ""
    purse = hunter.treasury or ledger.fund_of(hunter.player)
    ledger.enter(op, purse, f"Collected {title}", gold=wanted.worth, detail=detail, rule="MAY-7")
    who = hunter.name if hunter.treasury else f"{hunter.player}’s garrison"
    prize = f"{wanted.worth} gc" if wanted.priced else "its prize is for the organiser to set and pay"
    text = f"{who} collected {title}: {prize}."
    op.log(text, "MAY-7", icon="skull", headline=True, topic=engagement.battle.topic, signed=False)
