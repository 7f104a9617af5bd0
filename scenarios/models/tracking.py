"""What the players enter while a game is on."""

from django.db import models

from campaign.models import Row
from scenarios.models.battles import Battle


class TrackerEntry(Row):
    """A `rulebook.scenarios.tracking.Tap`. Entries are only ever added."""

    battle = models.ForeignKey(Battle, models.DO_NOTHING, related_name="+")
    key = models.CharField(max_length=32)  # made on the phone, so that sending it again adds nothing
    arrived = models.PositiveIntegerField()  # the revision at which it was stored
    position = models.PositiveSmallIntegerField()  # among those that arrived with it
    author = models.TextField()
    tap = models.JSONField()  # as the phone sent it

    class Meta:
        ordering = ["arrived", "position"]
        constraints = [models.UniqueConstraint(fields=["battle", "key"], name="one_tracker_entry_per_key")]
