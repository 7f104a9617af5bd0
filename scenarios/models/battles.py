"""Battles, their sides, the data sheets that report them, and the post-battle sequences that follow."""

from typing import ClassVar

from django.conf import settings
from django.db import models
from django.urls import reverse

from campaign.models import Player, Row, Sequence, Turn
from rulebook.outcome import Outcome
from rulebook.postbattle.sequence import SALE, stage_of
from territories.models import Territory
from warbands.models import Roster


class Battle(Row):
    class State(models.TextChoices):
        OPEN = "open"
        DISPUTED = "disputed"
        SETTLED = "settled"

    class Occasion(models.TextChoices):
        """What brought about an extra game: one that is for no territory, and is no friendly."""

        RESCUE = "rescue"
        AMBUSCADE = "ambuscade"

    class Ending(models.TextChoices):
        AGREED = "agreed"
        RULED = "ruled"
        CONCEDED = "conceded"
        UNPLAYED = "unplayed"  # awarded or drawn by the organiser
        LAPSED = "lapsed"  # a friendly that was never played
        SIMULATED = "simulated"
        FORFEITED = "forfeited"
        STOOD = "stood"  # a data sheet that was never confirmed
        CONTESTED = "contested"  # data sheets that never agreed

    # Each follows "Won by the Stir Rats" or "Drawn".
    HOW_IT_ENDED: ClassVar[dict[str, str]] = {
        Ending.RULED: ", by the organiser's ruling",
        Ending.CONCEDED: ", by concession",
        Ending.UNPLAYED: ", unplayed",
        Ending.SIMULATED: ", by simulation",
        Ending.FORFEITED: ", by forfeit",
        Ending.STOOD: ", on an unconfirmed data sheet",
        Ending.CONTESTED: ", with no agreed data sheet",
    }

    turn = models.ForeignKey(Turn, models.DO_NOTHING, related_name="battles")
    number = models.PositiveIntegerField()  # in the campaign
    territory = models.ForeignKey(Territory, models.DO_NOTHING, null=True, related_name="battles")
    parent = models.ForeignKey("self", models.DO_NOTHING, null=True, related_name="+")  # of a Rescue
    occasion = models.CharField(max_length=12, choices=Occasion, blank=True)
    enhancements = models.JSONField(default=list)  # the kinds that the territory had when the battle opened
    scenario = models.CharField(max_length=60, blank=True)  # empty until it is chosen
    set_up = models.JSONField(default=dict)  # a rulebook.scenarios.set_up.SetUp
    preparing = models.OneToOneField(Sequence, models.DO_NOTHING, null=True, related_name="+")  # makes the set-up
    played = models.JSONField(null=True)  # the scenario as it stood at the result, so that edits rewrite no history
    state = models.CharField(max_length=8, choices=State, default=State.OPEN)
    ending = models.CharField(max_length=10, choices=Ending, blank=True)
    report = models.JSONField(null=True)  # as agreed or ruled; a battle that was not fought has none
    to_simulate = models.BooleanField(default=False)  # on the organiser's word
    account = models.JSONField(default=list)  # the sentences that tell of a simulated battle

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["campaign", "number"], name="one_battle_per_number")]

    def __str__(self) -> str:
        return f"the {self.name}"

    def get_absolute_url(self) -> str:
        return reverse("scenarios:battle", args=[self.campaign.slug, self.number])

    @property
    def name(self) -> str:
        return f"battle for {self.territory}" if self.territory else self.occasion or "friendly game"

    @property
    def is_friendly(self) -> bool:
        return self.territory_id is None and not self.occasion

    @property
    def key(self) -> str:
        """The battle's stable name, for the dice."""
        return f"battle-{self.number}"

    @property
    def topic(self) -> str:
        """Gathers its lines of the log."""
        return f"battle/{self.pk}"


class Side(Row):
    battle = models.ForeignKey(Battle, models.DO_NOTHING, related_name="sides")
    player = models.ForeignKey(Player, models.DO_NOTHING, related_name="+")
    position = models.PositiveSmallIntegerField(default=0)  # the defender first, then the attackers
    defends = models.BooleanField(default=False)
    rating = models.PositiveIntegerField()  # before the battle
    conceded = models.BooleanField(default=False)
    won = models.BooleanField(default=False)

    class Meta:
        ordering = ["position"]
        constraints = [models.UniqueConstraint(fields=["battle", "player"], name="one_side_per_player")]


class Participant(Row):
    """One roster on a side, as it stood when the battle opened."""

    PART_OF = ("side_id",)

    side = models.ForeignKey(Side, models.DO_NOTHING, related_name="participants")
    roster = models.ForeignKey(Roster, models.DO_NOTHING, related_name="+")
    position = models.PositiveSmallIntegerField(default=0)
    muster = models.JSONField()  # a rulebook.scenarios.muster.Force

    class Meta:
        ordering = ["position"]


class DataSheet(Row):
    PART_OF = ("side_id",)

    side = models.OneToOneField(Side, models.DO_NOTHING, related_name="sheet")
    report = models.JSONField()
    outdated = models.BooleanField(default=False)  # the scenario has changed since: it only fills in the next sheet
    filed_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+"
    )  # or the computer


class PostBattle(Row):
    """One roster's post-battle sequence for one battle (COM-3)."""

    battle = models.ForeignKey(Battle, models.DO_NOTHING, related_name="post_battles")
    side = models.ForeignKey(Side, models.DO_NOTHING, related_name="post_battles")
    roster = models.ForeignKey(Roster, models.DO_NOTHING, related_name="+")
    sequence = models.OneToOneField(Sequence, models.DO_NOTHING, related_name="post_battle")
    outcome = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["battle", "roster"], name="one_post_battle_per_roster")]

    @property
    def whose(self) -> str:
        return Outcome.from_json(self.outcome).whose(self.roster.name)

    @property
    def only_sale_left(self) -> bool:
        return {stage_of(step["key"]) for step in self.sequence.queue} == {SALE}
