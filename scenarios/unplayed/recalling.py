"""Calling the steward to a campaign that may have no other use for him."""

from django.db.models import Q

from campaign.operations import STEWARD, Operation
from scenarios.models import Battle


def recall_steward(op: Operation) -> None:
    """A simulation that is agreed may have been waiting for an earlier battle, or for a side that has now conceded."""
    wanted = Q(to_simulate=True) | Q(stances__would_simulate=True)
    if Battle.objects.filter(wanted, turn=op.turn, state=Battle.State.OPEN).exists():
        op.start_work(STEWARD, op.campaign.pk)
