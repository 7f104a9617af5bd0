"""When battles are to be played, and in what order."""

import secrets
from datetime import timedelta

from django.conf import settings
from django.db import models

from campaign.models import Player, Row
from scenarios.models.battles import Battle

GAME_LENGTH = timedelta(hours=3)


class Fixture(Row):
    """GAME-1: a battle's date, on offer or agreed. A new offer takes the place of the last."""

    battle = models.OneToOneField(Battle, models.DO_NOTHING, related_name="fixture")
    at = models.DateTimeField(null=True)  # none once it has been called off
    place = models.CharField(max_length=120, blank=True)
    proposer = models.ForeignKey(Player, models.DO_NOTHING, related_name="+")
    number = models.PositiveIntegerField()  # the revision at which it was offered
    accepted = models.JSONField(default=list)  # seats, the proposer's among them
    willing = models.JSONField(default=list)  # each date that a seat has stood by: a scenarios.dates.pledges.Pledge


class Precedence(Row):
    """GAME-3: this battle has been moved to the front."""

    battle = models.OneToOneField(Battle, models.DO_NOTHING, related_name="precedence")
    number = models.PositiveIntegerField()  # the revision at which it was, so that the latest move wins


def new_feed_token() -> str:
    return secrets.token_urlsafe(24)


class CalendarFeed(models.Model):
    """The secret in the address of somebody's calendar. It spans their campaigns, so it is in no journal."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    token = models.CharField(max_length=32, unique=True, default=new_feed_token)

    def __str__(self) -> str:
        return f"the calendar of {self.user}"
