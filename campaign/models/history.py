"""What happened. An undo takes none of these rows away: it only marks the operations that it reversed."""

from django.conf import settings
from django.db import models
from django.utils import timezone

from campaign.models.campaigns import Campaign, new_secret


class OperationRecord(models.Model):
    campaign = models.ForeignKey(Campaign, models.DO_NOTHING, related_name="+")
    number = models.PositiveIntegerField()  # the revision that it made
    kind = models.CharField(max_length=60)
    actor = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    seat = models.PositiveSmallIntegerField(null=True)  # for whom
    key = models.CharField(max_length=64, blank=True)  # the form's one-time key
    result = models.CharField(max_length=300, blank=True)  # where a repeated submit is sent
    cause = models.ForeignKey("self", models.DO_NOTHING, null=True, related_name="+")
    subject = models.UUIDField(null=True)  # of the work that a task did
    undoes = models.ForeignKey("self", models.DO_NOTHING, null=True, related_name="+")  # of a rewind, the first
    undone_by = models.ForeignKey("self", models.DO_NOTHING, null=True, related_name="+")  # cleared if that is undone
    marked = models.JSONField(default=list)  # of an undo: [number, number of its `undone_by` until then] for each
    closes_phase = models.BooleanField(default=False)
    reveals = models.BooleanField(default=False)  # it rolled dice, or showed somebody what had been hidden
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "number"], name="one_operation_per_revision"),
            models.UniqueConstraint(fields=["campaign", "key"], condition=~models.Q(key=""), name="a_key_acts_once"),
        ]
        indexes = [
            models.Index(fields=["campaign", "actor", "number"]),
            models.Index(fields=["campaign", "kind", "number"]),
            models.Index(fields=["campaign", "number"], condition=models.Q(closes_phase=True), name="phase_closings"),
        ]


class JournalEntry(models.Model):
    class Action(models.TextChoices):
        CREATE = "create"
        CHANGE = "change"
        DELETE = "delete"
        RELY = "rely"  # the operation's result depends on the row's values
        REFER = "refer"  # it only needs the row to exist
        ALTER = "alter"  # it wrote a row that is part of this one

    operation = models.ForeignKey(OperationRecord, models.DO_NOTHING, related_name="journal")
    action = models.CharField(max_length=6, choices=Action)
    table = models.CharField(max_length=60)
    row = models.UUIDField(db_index=True)
    before = models.JSONField(null=True)
    after = models.JSONField(null=True)


class LogEntry(models.Model):
    """One line of the chronicle, in the words and names of the time."""

    campaign = models.ForeignKey(Campaign, models.DO_NOTHING, related_name="+")
    operation = models.ForeignKey(OperationRecord, models.DO_NOTHING, related_name="log")
    turn = models.PositiveSmallIntegerField()  # 0 before the first
    phase = models.CharField(max_length=12, blank=True)
    text = models.TextField()
    actor_name = models.CharField(max_length=150, blank=True)
    acted_for = models.CharField(max_length=150, blank=True)  # set when the actor does not hold that seat
    rules = models.JSONField(default=list)
    dice = models.JSONField(default=list)
    icon = models.CharField(max_length=40, blank=True)
    headline = models.BooleanField(default=False)
    topic = models.CharField(max_length=80, blank=True)
    witnesses = models.CharField(max_length=200, blank=True)  # ",1,3," for a secret of those seats; empty for all

    class Meta:
        ordering = ["id"]
        # Each starts with the campaign. SQLite would otherwise take the first, for its order, and read the whole log.
        indexes = [
            models.Index(fields=["campaign", "id"]),
            models.Index(fields=["campaign", "turn"]),
            models.Index(fields=["campaign", "topic"]),
            models.Index(fields=["campaign", "operation"]),
        ]

    @property
    def heading(self) -> str:
        return f"Turn {self.turn}, {self.phase.capitalize()}" if self.turn else "The muster"


class DiceSecret(models.Model):
    """Outlives an undone turn, so that playing it again rolls the same dice, unless it has been revealed."""

    campaign = models.ForeignKey(Campaign, models.DO_NOTHING, related_name="+")
    operation = models.ForeignKey(OperationRecord, models.DO_NOTHING, null=True, related_name="+")  # that made it
    turn = models.PositiveSmallIntegerField()
    edition = models.PositiveSmallIntegerField(default=1)  # the turn's latest is the one in use
    revealed = models.BooleanField(default=False)
    secret = models.CharField(max_length=64, default=new_secret)
    fingerprint = models.CharField(max_length=64)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "turn", "edition"], name="one_secret_per_edition")]


class Roll(models.Model):
    campaign = models.ForeignKey(Campaign, models.DO_NOTHING, related_name="+")
    operation = models.ForeignKey(OperationRecord, models.DO_NOTHING, related_name="rolls")
    turn = models.PositiveSmallIntegerField()
    # None for real dice, and for a roll of the campaign's hidden secret.
    secret = models.ForeignKey(DiceSecret, models.DO_NOTHING, null=True, related_name="rolls")
    key = models.TextField()
    dice = models.CharField(max_length=20)
    faces = models.JSONField()
    real = models.BooleanField()  # thrown on a table and typed in

    class Meta:
        indexes = [models.Index(fields=["campaign", "secret", "turn"])]


class Work(models.Model):
    """Something that a task has yet to do. The row is the truth; a message to a worker is only a nudge."""

    class State(models.TextChoices):
        PENDING = "pending"
        DONE = "done"
        STALE = "stale"
        FAILED = "failed"

    campaign = models.ForeignKey(Campaign, models.DO_NOTHING, related_name="+")
    cause = models.ForeignKey(OperationRecord, models.DO_NOTHING, related_name="+")
    task = models.CharField(max_length=60)
    subject = models.UUIDField()
    state = models.CharField(max_length=8, choices=State, default=State.PENDING, db_index=True)
    error = models.TextField(blank=True)
    enqueued_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["campaign", "state"])]
