from django.conf import settings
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


class BattleReport(Row):
    """One person's telling of a battle. No undo touches it, so it has no foreign key to what an undo may remove."""

    battle = models.UUIDField(db_index=True)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    seat = models.PositiveSmallIntegerField(null=True)  # the author's, if it had a side in the battle
    revision = models.PositiveIntegerField()  # at which it was first saved
    name = models.CharField(max_length=80, blank=True)  # its title
    message = models.TextField(blank=True)
    shared = models.BooleanField(default=True)  # the read-only link shows it

    class Meta:
        ordering = ["revision"]

    def __str__(self) -> str:
        return f"a battle report by {self.author}"


class ReportPhotograph(Row):
    report = models.ForeignKey(BattleReport, models.DO_NOTHING, related_name="photographs")
    number = models.PositiveSmallIntegerField()  # among its report's
    photograph = models.CharField(max_length=64)  # a Picture's digest
    thumbnail = models.CharField(max_length=64)
    name = models.CharField(max_length=120, blank=True)  # its caption

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["report", "number"], name="one_photograph_per_number")]
