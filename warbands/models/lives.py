"""What is remembered of each warrior."""

from django.db import models

from campaign.models import Row
from warbands.models.rosters import Warrior


class LifeEvent(Row):
    """One line of a warrior's history, in the words and names of the time."""

    warrior = models.ForeignKey(Warrior, models.DO_NOTHING, related_name="events")
    number = models.PositiveIntegerField()  # among its roster's events
    revision = models.PositiveIntegerField()  # places it among his battles
    turn = models.PositiveSmallIntegerField()  # 0 before the first
    occasion = models.TextField(blank=True)  # such as "at the trading post"
    kind = models.CharField(max_length=8)  # a rulebook.warbands.lives.Kind
    text = models.TextField()
    lost = models.PositiveSmallIntegerField(default=0)  # models

    class Meta:
        ordering = ["revision", "number"]
        indexes = [models.Index(fields=["campaign", "turn"]), models.Index(fields=["campaign", "kind"])]


class Keepsake(Row):
    """What a player adds to a warrior. It has a row of its own, so that it never stands in the way of an undo."""

    warrior = models.OneToOneField(Warrior, models.DO_NOTHING, related_name="keepsake")
    notes = models.TextField(blank=True)
    photograph = models.CharField(max_length=64, blank=True)  # a Picture's digest
    thumbnail = models.CharField(max_length=64, blank=True)
