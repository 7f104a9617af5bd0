from django.db import models

from campaign.models.base import Row
from campaign.models.campaigns import Player


class Sequence(Row):
    """A stored queue of steps, which a task runs until one of them needs an answer."""

    player = models.ForeignKey(Player, models.DO_NOTHING, related_name="+")
    task = models.CharField(max_length=60)  # runs it, and is given its id
    key = models.CharField(max_length=120)  # stable game names, which the app's dice derive from
    title = models.TextField()
    url = models.CharField(max_length=300)  # the page on which it is played
    queue = models.JSONField(default=list)
    state = models.JSONField(default=dict)
    answers = models.JSONField(default=dict)  # given so far to the step at the head of the queue
    auto_roll = models.BooleanField(default=False)
    done = models.BooleanField(default=False)

    @property
    def topic(self) -> str:
        """Gathers its lines of the log."""
        return f"sequence/{self.pk}"


class Prompt(Row):
    """A roll or a choice that is asked of a player, or a ruling about them that is asked of the organisers."""

    class Kind(models.TextChoices):
        ROLL = "roll"
        CHOICE = "choice"
        WORDS = "words"
        RULING = "ruling"

    player = models.ForeignKey(Player, models.DO_NOTHING, related_name="+")
    sequence = models.ForeignKey(Sequence, models.DO_NOTHING, null=True, related_name="prompts")
    number = models.PositiveIntegerField()  # the revision at which it was asked
    kind = models.CharField(max_length=6, choices=Kind)
    name = models.CharField(max_length=120)
    key = models.TextField()
    text = models.TextField()
    rule = models.CharField(max_length=12, blank=True)
    dice = models.CharField(max_length=20, blank=True)
    options = models.JSONField(default=list)
    pick = models.PositiveSmallIntegerField(default=1)
    url = models.CharField(max_length=300, blank=True)  # where it is answered; for a ruling, where to carry it out
    task = models.CharField(max_length=60, blank=True)  # started on `subject` once it is answered
    subject = models.UUIDField(null=True)
    answer = models.JSONField(null=True)

    class Meta:
        ordering = ["number", "key"]
        indexes = [
            models.Index(fields=["campaign", "player"], condition=models.Q(answer__isnull=True), name="open_prompts")
        ]
