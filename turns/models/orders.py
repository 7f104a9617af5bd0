"""What players have chosen in a phase."""

from django.db import models

from campaign.models import Phase, Player, Row, Turn
from territories.models import Force, Territory


class Order(Row):
    """Secret until it is carried out. A force with no order holds."""

    PART_OF = ("force_id",)

    turn = models.ForeignKey(Turn, models.DO_NOTHING, related_name="orders")
    force = models.ForeignKey(Force, models.DO_NOTHING, related_name="+")
    number = models.PositiveIntegerField()  # the revision at which it was first given: forces move in that order
    to = models.ForeignKey(Territory, models.DO_NOTHING, related_name="+")
    fallback = models.ForeignKey(Territory, models.DO_NOTHING, null=True, related_name="+")

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["turn", "force"], name="one_order_per_force")]


class Readiness(Row):
    """A player has nothing more to do in a phase."""

    turn = models.ForeignKey(Turn, models.DO_NOTHING, related_name="readiness")
    phase = models.CharField(max_length=12, choices=Phase)
    player = models.ForeignKey(Player, models.DO_NOTHING, related_name="+")
    moved = models.BooleanField(default=False)  # their orders have been carried out

    class Meta:
        constraints = [models.UniqueConstraint(fields=["turn", "phase", "player"], name="ready_once_a_phase")]


class HomePick(Row):
    """TER-4: one player's place in the draft of homes."""

    player = models.OneToOneField(Player, models.DO_NOTHING, related_name="+")
    place = models.PositiveSmallIntegerField()
    home = models.ForeignKey(Territory, models.DO_NOTHING, null=True, related_name="+")

    class Meta:
        ordering = ["place"]
