from django.db import models

from campaign.models import Row


class Position(Row):
    """How a campaign that was begun elsewhere stands. It is written during the muster, and used up by the start."""

    written = models.JSONField(default=dict)  # a turns.under_way.position.Written

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign"], name="one_position_per_campaign")]
