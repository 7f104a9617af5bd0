"""Rescues, from the offer of one to its result."""

from django.db import models

from campaign.models import Row
from scenarios.models.battles import Battle
from scenarios.models.captives import Captive
from warbands.models import Roster


class Rescue(Row):
    """RES-1: the one chance that a capture gives. Read those that stand through `scenarios.rescue.records.pending`."""

    class State(models.TextChoices):
        OFFERED = "offered"
        CALLED = "called"  # and waiting for both sides to be free
        OPEN = "open"
        DECLINED = "declined"
        LAPSED = "lapsed"
        SUCCEEDED = "succeeded"
        FAILED = "failed"

    PENDING = (State.OFFERED, State.CALLED, State.OPEN)

    captive = models.OneToOneField(Captive, models.DO_NOTHING, related_name="rescue")
    state = models.CharField(max_length=10, choices=State, default=State.OFFERED)
    battle = models.OneToOneField(Battle, models.DO_NOTHING, null=True, related_name="+")
    arrived = models.JSONField(default=list)  # RES-7: the keys of the reinforcements that are on the table

    class Meta:
        ordering = ["captive"]

    @property
    def is_pending(self) -> bool:
        """It falls away if he is no longer held, or has no warband left to come for him."""
        held = self.captive.state == Captive.Fate.HELD
        return self.state in self.PENDING and held and self.captive.home.kind != Roster.Kind.DISBANDED
