from django.db import models

from campaign.models import Row


class Snapshot(Row):
    """How things stood as a turn opened. It names seats and territories by number, so it outlives their changes."""

    turn = models.PositiveSmallIntegerField()
    figures = models.JSONField(default=list)  # [seat, place, territories, income, rating], best first
    owners = models.JSONField(default=list)  # [territory, seat]
    enhancements = models.JSONField(default=list)  # [territory, kind]
    forces = models.JSONField(default=list)  # [territory, seat, kind, models, name]

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "turn"], name="one_snapshot_per_turn")]
