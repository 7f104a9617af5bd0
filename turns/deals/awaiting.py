"""Deals that wait on somebody."""

from django.db.models import QuerySet

from campaign.models import Campaign, Player
from turns.models import Deal


def deals_of(campaign: Campaign) -> QuerySet[Deal]:
    return Deal.objects.filter(campaign=campaign).select_related("campaign", "turn", "proposer", "recipient")


def for_player(campaign: Campaign, player: Player) -> list[Deal]:
    return list(deals_of(campaign).filter(state=Deal.State.OPEN, recipient=player))


def for_approval(campaign: Campaign) -> list[Deal]:
    return list(deals_of(campaign).filter(state=Deal.State.AGREED))
