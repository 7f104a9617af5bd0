"""Battles, their sides, the data sheets that report them, and the post-battle sequences that follow."""

from django.conf import settings
from django.db import models

from campaign.models import Player, Row, Sequence, Turn
from territories.models import Territory
from warbands.models import Roster


class Battle(Row):
    class State(models.TextChoices):
        OPEN = "open"
        DISPUTED = "disputed"
        SETTLED = "settled"

    turn = models.ForeignKey(Turn, models.DO_NOTHING, related_name="battles")
    number = models.PositiveIntegerField()  # in the campaign
    territory = models.ForeignKey(Territory, models.DO_NOTHING, null=True, related_name="battles")
    parent = models.ForeignKey("self", models.DO_NOTHING, null=True, related_name="+")  # of a Rescue
    scenario = models.CharField(max_length=60, blank=True)  # empty until it is chosen
    state = models.CharField(max_length=8, choices=State, default=State.OPEN)
    report = models.JSONField(null=True)  # as agreed or ruled

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["campaign", "number"], name="one_battle_per_number")]

    @property
    def key(self) -> str:
        """The battle's stable name, for the dice."""
        return f"battle-{self.number}"


class Side(Row):
    battle = models.ForeignKey(Battle, models.DO_NOTHING, related_name="sides")
    player = models.ForeignKey(Player, models.DO_NOTHING, related_name="+")
    defends = models.BooleanField(default=False)
    rating = models.PositiveIntegerField()  # before the battle
    conceded = models.BooleanField(default=False)
    won = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["battle", "player"], name="one_side_per_player")]


class Participant(Row):
    """One roster on a side, as it stood when the battle opened."""

    side = models.ForeignKey(Side, models.DO_NOTHING, related_name="participants")
    roster = models.ForeignKey(Roster, models.DO_NOTHING, related_name="+")
    rating = models.PositiveIntegerField()
    muster = models.JSONField(default=list)


class DataSheet(Row):
    side = models.OneToOneField(Side, models.DO_NOTHING, related_name="sheet")
    report = models.JSONField()
    filed_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")


class PostBattle(Row):
    """One warband's post-battle sequence for one battle (COM-3)."""

    battle = models.ForeignKey(Battle, models.DO_NOTHING, related_name="post_battles")
    side = models.ForeignKey(Side, models.DO_NOTHING, related_name="post_battles")
    roster = models.ForeignKey(Roster, models.DO_NOTHING, related_name="+")
    sequence = models.OneToOneField(Sequence, models.DO_NOTHING, related_name="post_battle")
    outcome = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["battle", "roster"], name="one_post_battle_per_roster")]
