"""Reading battles, with the lock or without it."""

from campaign.models import Campaign, Status
from campaign.operations import Operation
from campaign.prompts import unanswered
from rulebook.refusal import Refusal
from scenarios.engagements.engagement import Engagement
from scenarios.engagements.loading import load_battles
from scenarios.models import Battle


def engagements(campaign: Campaign, **filters: object) -> list[Engagement]:
    """Any number of battles, in a fixed number of queries."""
    battles = load_battles(campaign, filters)
    for battle in battles:
        battle.campaign = campaign  # so that they share one ruleset
    return [Engagement(battle) for battle in battles]


def for_cards(campaign: Campaign, **filters: object) -> list[Engagement]:
    """`engagements`, for a list that says how each stands: one query finds whom all their set-ups are asking."""
    found = engagements(campaign, **filters)
    if preparing := [each for each in found if each.unplayed and not each.set_up.done]:
        asked = list(unanswered(campaign).values_list("subject", "player"))
        for each in preparing:
            subjects = {each.battle.pk, each.battle.preparing_id} - {None}
            each.asked = {player for subject, player in asked if subject in subjects}
    return found


def under_lock(op: Operation, battle: Battle) -> Engagement:
    """The battle as it is now that the lock is held. The operation depends on all of it."""
    found = engagements(op.campaign, pk=battle.pk)
    if not found:
        raise Refusal("That battle is no longer part of the campaign.")
    (engagement,) = found
    op.rely_on(engagement.battle, *(party.side for party in engagement.parties))
    op.rely_on(*(party.sheet for party in engagement.parties if party.sheet))
    return engagement


def still_open(op: Operation, battle: Battle) -> Engagement:
    """`under_lock`, for anything that people do to a battle before it has a result."""
    engagement = under_lock(op, battle)
    if engagement.settled:
        raise Refusal(f"The {battle.name} has its result already. {engagement.standing}", "SHEET-1")
    if op.campaign.status != Status.RUNNING:
        raise Refusal("The campaign is over, so its battles can no longer be changed.")
    if engagement.battle.turn.closing:
        raise Refusal("Combat has just closed, so its battles can no longer be changed.", "COM-7")
    return engagement
