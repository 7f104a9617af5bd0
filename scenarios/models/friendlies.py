"""Offers of friendly games."""

from django.db import models

from campaign.models import Player, Row, Turn
from warbands.models import Roster


class Challenge(Row):
    """An offer of a friendly (SCN-4). It is deleted once it is taken up, declined or withdrawn, or Combat closes."""

    turn = models.ForeignKey(Turn, models.DO_NOTHING, related_name="+")
    roster = models.ForeignKey(Roster, models.DO_NOTHING, related_name="+")  # the proposer's
    number = models.PositiveIntegerField()  # rises with each offer, and is never used twice
    arranged = models.BooleanField(default=False)  # GAME-2: by the app, so `roster` is invited like the others

    class Meta:
        ordering = ["number"]


class Invitation(Row):
    PART_OF = ("challenge_id",)

    challenge = models.ForeignKey(Challenge, models.DO_NOTHING, related_name="invitations")
    roster = models.ForeignKey(Roster, models.DO_NOTHING, related_name="+")
    accepted = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["challenge", "roster"], name="one_invitation_per_roster")]


class Abstention(Row):
    """GAME-2: the app is to offer this player no more games this turn."""

    turn = models.ForeignKey(Turn, models.DO_NOTHING, related_name="+")
    player = models.ForeignKey(Player, models.DO_NOTHING, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["turn", "player"], name="one_abstention_per_turn")]
