"""Who has gone quiet, and who is on the way in."""

from django.conf import settings
from django.db import models
from django.urls import reverse

from campaign.models import Player, Row


class Silence(Row):
    """SEAT-3: a seat's latest run of missed Movement deadlines."""

    player = models.OneToOneField(Player, models.DO_NOTHING, related_name="+")
    turn = models.PositiveSmallIntegerField()  # the last of the run
    missed = models.PositiveSmallIntegerField()


class Petition(Row):
    """SEAT-6: somebody asks to join after the start. It is deleted once they have a seat."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    number = models.PositiveIntegerField()  # the revision at which it was made
    name = models.CharField(max_length=150)
    colour = models.CharField(max_length=20)
    emblem = models.CharField(max_length=40)
    declined = models.BooleanField(default=False)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["campaign", "user"], name="one_petition_per_user")]

    def get_absolute_url(self) -> str:
        return reverse("seats:admit", args=[self.campaign.slug, self.number])


class Arrival(Row):
    """SEAT-6: what a latecomer is to receive on founding a warband. It is deleted when they do."""

    player = models.OneToOneField(Player, models.DO_NOTHING, related_name="+")
    home = models.CharField(max_length=8, blank=True)  # a territory's key; empty for the best that is free by then
    territories = models.PositiveSmallIntegerField()
    fund = models.PositiveIntegerField()
    treasury = models.PositiveIntegerField()
