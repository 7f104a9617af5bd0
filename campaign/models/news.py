"""Inboxes and the outbox. These are not game state: no journal holds them, and undo takes none of them back."""

from django.conf import settings
from django.db import models
from django.utils import timezone

from campaign.models.campaigns import Campaign


class Notice(models.Model):
    """One item in one person's inbox."""

    class Lasts(models.TextChoices):
        ALWAYS = "always"  # something that happened
        WHILE_TRUE = "while-true"  # lapses when it no longer holds, and is never news again
        EACH_TIME = "each-time"  # lapses too, but is news again if it comes back

    campaign = models.ForeignKey(Campaign, models.DO_NOTHING, related_name="+")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    key = models.CharField(max_length=120)
    text = models.TextField()
    detail = models.TextField(blank=True)
    due = models.DateTimeField(null=True)  # apart from the text, so that it is shown in the reader's zone
    url = models.CharField(max_length=300)
    icon = models.CharField(max_length=40)
    lasts = models.CharField(max_length=10, choices=Lasts, default=Lasts.ALWAYS)
    lapsed = models.BooleanField(default=False)
    read = models.BooleanField(default=False)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["campaign", "user", "key"], name="a_notice_is_given_once")]


class Outlet(models.Model):
    """Where a campaign's news leaves the site: one person's email, or with no user its Discord webhook."""

    campaign = models.ForeignKey(Campaign, models.DO_NOTHING, related_name="+")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+")
    webhook = models.CharField(max_length=300, blank=True)  # a credential: show it to nobody
    closed = models.BooleanField(default=False)  # its person wants no email, or Discord no longer knows the webhook
    ready_at = models.DateTimeField(default=timezone.now)  # rests, rate limits and back-off all put this later
    taken_until = models.DateTimeField(null=True)  # while a worker is sending
    failures = models.PositiveIntegerField(default=0)  # in a row
    trouble = models.TextField(blank=True)  # for the organisers, so it names no address

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "user"], name="one_outlet_per_person"),
            models.UniqueConstraint(fields=["campaign"], condition=models.Q(user=None), name="one_webhook"),
        ]


class Outgoing(models.Model):
    """A notice to be mailed, or a line for Discord. Those that wait at one outlet go as one message."""

    class State(models.TextChoices):
        WAITING = "waiting"
        SENT = "sent"
        DROPPED = "dropped"  # no longer worth sending
        FAILED = "failed"

    outlet = models.ForeignKey(Outlet, models.CASCADE, related_name="outgoing")
    key = models.CharField(max_length=120)
    notice = models.ForeignKey(Notice, models.CASCADE, null=True, related_name="+")
    line = models.TextField(blank=True)  # in Discord's markdown
    expires = models.DateTimeField(null=True)
    state = models.CharField(max_length=8, choices=State, default=State.WAITING, db_index=True)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["outlet", "key"], name="news_goes_out_once")]


class Round(models.Model):
    """What the herald last saw of a campaign."""

    campaign = models.OneToOneField(Campaign, models.DO_NOTHING, related_name="+")
    revision = models.PositiveIntegerField(default=0)
    stage = models.CharField(max_length=20, blank=True)
    due = models.DateTimeField(null=True)
    paused = models.BooleanField(default=False)
    reminder = models.CharField(max_length=60, blank=True)  # the key of this deadline's
    remind_at = models.DateTimeField(null=True)
    at = models.DateTimeField(default=timezone.now)
