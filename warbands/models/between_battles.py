from django.db import models

from campaign.models import Row, Sequence
from warbands.models.rosters import Roster


class Errand(Row):
    """A short sequence of one roster's, outside any battle: a search for a rare item, or a new wizard's spells."""

    roster = models.ForeignKey(Roster, models.DO_NOTHING, related_name="errands")
    sequence = models.OneToOneField(Sequence, models.DO_NOTHING, related_name="errand")
    number = models.PositiveIntegerField()  # the revision at which it began

    class Meta:
        ordering = ["number", "sequence__key"]


class Unique(Row):
    """POST-7: something of which a campaign has only one, once it has turned up. It outlasts its owner."""

    key = models.CharField(max_length=60)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="found_once")]
