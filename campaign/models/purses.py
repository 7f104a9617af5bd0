from django.db import models

from campaign.models.base import Row
from campaign.models.campaigns import Campaign, Player
from campaign.models.history import OperationRecord


class Purse(Row):
    """Holds no total: what is in it is the sum of its ledger."""

    class Kind(models.TextChoices):
        FUND = "fund", "territory fund"
        TREASURY = "treasury", "treasury"

    player = models.ForeignKey(Player, models.DO_NOTHING, related_name="purses")
    kind = models.CharField(max_length=8, choices=Kind)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player"], condition=models.Q(kind="fund"), name="one_fund_per_player")
        ]


class LedgerLine(models.Model):
    """Never changed or deleted: a mistake is cancelled by an opposite line."""

    campaign = models.ForeignKey(Campaign, models.DO_NOTHING, related_name="+")
    operation = models.ForeignKey(OperationRecord, models.DO_NOTHING, related_name="ledger")
    # Lines outlive a purse whose creation is undone.
    purse = models.ForeignKey(Purse, models.DO_NOTHING, db_constraint=False, related_name="lines")
    turn = models.PositiveSmallIntegerField()
    gold = models.IntegerField(default=0)
    shards = models.IntegerField(default=0)
    reason = models.TextField()
    detail = models.TextField(blank=True)  # how the amount adds up
    rule = models.CharField(max_length=12, blank=True)

    class Meta:
        ordering = ["id"]
        indexes = [models.Index(fields=["purse", "turn", "gold", "shards"])]  # a balance is read from this alone
