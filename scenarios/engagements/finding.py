"""Reading battles, with the lock or without it."""

from django.db.models import Prefetch, QuerySet

from campaign.models import Campaign, Status
from campaign.operations import Operation
from rulebook.refusal import Refusal
from scenarios.engagements.engagement import Engagement
from scenarios.models import Battle, PostBattle, Side


def engagements(campaign: Campaign, **filters: object) -> list[Engagement]:
    """Any number of battles, in a fixed number of queries."""
    sides = Side.objects.select_related("player", "sheet__filed_by")
    post_battles = PostBattle.objects.select_related("sequence", "roster").order_by("roster__number")
    found: QuerySet[Battle] = Battle.objects.filter(campaign=campaign, **filters)
    battles = list(
        found.select_related("territory", "turn", "fixture", "precedence").prefetch_related(
            Prefetch("sides", sides), "sides__participants", Prefetch("sides__post_battles", post_battles)
        )
    )
    for battle in battles:
        battle.campaign = campaign  # so that they share one ruleset
    return [Engagement(battle) for battle in battles]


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
