"""Offers of friendly games."""

from django.db import models

from campaign.models import Row, Turn
from warbands.models import Roster


class Challenge(Row):
    """An offer of a friendly (SCN-4). It is deleted once it is taken up, declined or withdrawn, or Combat closes."""

    turn = models.ForeignKey(Turn, models.DO_NOTHING, related_name="+")
    roster = models.ForeignKey(Roster, models.DO_NOTHING, related_name="+")  # the proposer's
    number = models.PositiveIntegerField()  # the revision at which it was made

    class Meta:
        ordering = ["number"]


class Invitation(Row):
    challenge = models.ForeignKey(Challenge, models.DO_NOTHING, related_name="invitations")
    roster = models.ForeignKey(Roster, models.DO_NOTHING, related_name="+")
    accepted = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["challenge", "roster"], name="one_invitation_per_roster")]
