"""Asking to join a campaign that has started (SEAT-6)."""

from accounts.models import User
from campaign import seating
from campaign.models import Campaign, Player, Status
from campaign.operations import Operation
from rulebook.refusal import Refusal
from turns.models.seats import Petition

GONE = "That request has been answered already."


def petitions(campaign: Campaign) -> list[Petition]:
    """Oldest first, less those of people who have been handed a seat meanwhile."""
    if campaign.status in (Status.MUSTERING, Status.FINISHED):
        return []
    seated = Player.objects.filter(campaign=campaign, user__isnull=False).values("user")
    return list(Petition.objects.filter(campaign=campaign).exclude(user__in=seated).select_related("user", "campaign"))


def waiting(campaign: Campaign) -> list[Petition]:
    return [petition for petition in petitions(campaign) if not petition.declined]


def ask(op: Operation, user: User, name: str, colour: str, emblem: str) -> None:
    if op.campaign.status == Status.FINISHED:
        raise Refusal("The campaign is over, so nobody can join it.", "SEAT-6")
    if Petition.objects.filter(campaign=op.campaign, user=user).exists():
        raise Refusal("You have asked already.", "SEAT-6")
    if len(waiting(op.campaign)) >= seating.MOST_SEATS:
        raise Refusal("The organiser has too many requests to answer. Try again once they have.", "SEAT-6")
    arms = seating.distinct_arms(seating.room_beside(op, user), name, colour, emblem)
    op.create(Petition(user=user, number=op.record.number, **arms))
    op.log(f"{name} asked to join the campaign.", "SEAT-6", icon="door")


def decline(op: Operation, petition: Petition) -> None:
    petition = op.reload(petition, GONE)
    if petition.declined:
        raise Refusal(GONE, "SEAT-6")
    op.change(petition, declined=True)
    op.log(f"{petition.name} was not admitted.", "SEAT-6", icon="door")
