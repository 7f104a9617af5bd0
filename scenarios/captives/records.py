"""Finding the captives, offers and bodies that stand."""

from uuid import UUID

from django.db.models import QuerySet

from campaign.models import Campaign, Player, Status
from campaign.prepared import prepared
from scenarios.models import Body, Captive, Ransom

_AROUND = ("campaign", "warrior__roster__player", "holder__player", "post_battle__battle__territory")


def captures(campaign: Campaign) -> QuerySet[Captive]:
    return Captive.objects.filter(campaign=campaign).select_related(*_AROUND, "post_battle__sequence", "rescue")


@prepared
def by_id(campaign: Campaign, pk: UUID) -> QuerySet[Captive]:
    """With the campaign of each row that his page links to."""
    return captures(campaign).filter(pk=pk).select_related("warrior__roster__campaign", "post_battle__battle__campaign")


def held(campaign: Campaign) -> QuerySet[Captive]:
    return captures(campaign).filter(fate=Captive.Fate.HELD, warrior__status="captive")


@prepared
def held_between(campaign: Campaign, captor: Player, owner: Player) -> QuerySet[Captive]:
    return held(campaign).filter(holder__player=captor, warrior__roster__player=owner)


def settled(campaign: Campaign) -> QuerySet[Captive]:
    return captures(campaign).exclude(fate=Captive.Fate.HELD, warrior__status="captive")


@prepared
def ransoms(campaign: Campaign) -> QuerySet[Ransom]:
    """Less those that an organiser's correction has emptied."""
    standing = held(campaign).values("pk")
    offers = Ransom.objects.filter(captive__in=standing)
    offers = offers.filter(swap=None) | offers.filter(swap__in=standing)
    return offers.select_related("proposer", "swap__warrior__roster", *(f"captive__{each}" for each in _AROUND))


def bodies(campaign: Campaign) -> QuerySet[Body]:
    turn = campaign.current_turn() if campaign.status == Status.RUNNING else None
    fresh = Body.objects.filter(campaign=campaign, turn=turn.number if turn else 0, warrior__status="dead")
    return fresh.select_related("campaign", "warrior__roster__player", "claimant__player")
