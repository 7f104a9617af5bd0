"""A roster file on its way into the campaign (BAND-6)."""

from django.db import models
from django.urls import reverse

from campaign.models import Player, Row
from warbands.models import Roster


class RosterImport(Row):
    """What a file said, and what its player made of that. It is kept once it has `joined`, until another follows it."""

    class State(models.TextChoices):
        DRAFT = "draft"
        SENT = "sent"
        DECLINED = "declined"

    player = models.ForeignKey(Player, models.DO_NOTHING, related_name="+")
    roster = models.ForeignKey(Roster, models.DO_NOTHING, null=True, related_name="imports")  # replaced, or made
    state = models.CharField(max_length=8, choices=State, default=State.DRAFT)
    joined = models.BooleanField(default=False)
    reading = models.JSONField()  # a warbands.importing.reading.Reading
    choices = models.JSONField(default=dict)  # the names that were matched by hand
    # The player's corrections. Where one is blank, the file holds.
    name = models.CharField(max_length=80, blank=True)
    gold = models.PositiveIntegerField(null=True)
    shards = models.PositiveIntegerField(null=True)
    reason = models.TextField(blank=True)  # why it was declined

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player"], condition=models.Q(joined=False), name="one_import_under_way")
        ]

    def get_absolute_url(self) -> str:
        return reverse("arrivals:preview", args=[self.campaign.slug, self.player.seat])
