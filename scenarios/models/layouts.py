"""Tables that were laid out for a battle."""

from django.db import models

from campaign.models import Row
from scenarios.models.battles import Battle


class Layout(Row):
    """GEN-1: the terrain step alone. A Pitched battle keeps its seed in its set-up instead."""

    battle = models.OneToOneField(Battle, models.DO_NOTHING, related_name="+")
    seed = models.CharField(max_length=40)


class PickedZone(Row):
    """GEN-3. It is picked with the table in view, so after the set-up, which may be made again with another seed."""

    battle = models.ForeignKey(Battle, models.DO_NOTHING, related_name="+")
    seed = models.CharField(max_length=40)
    zone = models.CharField(max_length=10)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["battle", "seed"], name="one_zone_per_table")]
