"""Those who have fallen into an enemy's hands, alive or dead."""

from django.db import models
from django.urls import reverse

from campaign.models import Player, Row
from scenarios.models.battles import PostBattle
from warbands.models import Roster, Warrior


class Captive(Row):
    """CAP-1: one capture of one hero. Read those that stand through `scenarios.captives.records.held`."""

    class Fate(models.TextChoices):
        HELD = "held"
        RELEASED = "released"
        RESCUED = "rescued"
        RANSOMED = "ransomed"
        EXCHANGED = "exchanged"
        TRADED = "traded", "Sent home in a deal"
        SOLD = "sold", "Sold to slavers"
        RAISED = "raised", "Killed and raised"
        SACRIFICED = "sacrificed"
        RULED = "ruled", "Settled by the organiser"

    warrior = models.ForeignKey(Warrior, models.DO_NOTHING, related_name="+")
    post_battle = models.ForeignKey(PostBattle, models.DO_NOTHING, related_name="+")  # in which he was taken
    holder = models.ForeignKey(Roster, models.DO_NOTHING, related_name="+")  # a warband, or a unit of a lone garrison
    fate = models.CharField(max_length=10, choices=Fate, default=Fate.HELD)
    kept = models.BooleanField(default=False)  # his captor has chosen to hold him, and needs no reminder

    class Meta:
        ordering = ["post_battle__battle__number", "warrior__roster__player__seat", "warrior__number"]
        constraints = [
            models.UniqueConstraint(fields=["warrior"], condition=models.Q(fate="held"), name="held_by_one_captor")
        ]

    def __str__(self) -> str:
        return f"{self.warrior.name} of {self.home}"

    def get_absolute_url(self) -> str:
        return reverse("captives:captive", args=[self.campaign.slug, self.pk])

    @property
    def key(self) -> str:
        """The capture's stable name, for the dice and for deals."""
        return f"{self.post_battle.battle.key}/{self.home.key}/warrior-{self.warrior.number}"

    @property
    def home(self) -> Roster:
        return self.warrior.roster

    @property
    def parties(self) -> tuple[Player, Player]:
        """His captor, and his own player."""
        return self.holder.player, self.home.player

    @property
    def with_garrison(self) -> bool:
        return self.holder.kind == Roster.Kind.GARRISON

    @property
    def captor_name(self) -> str:
        return f"{self.holder.player}’s garrison" if self.with_garrison else self.holder.name

    @property
    def state(self) -> "Captive.Fate":
        """An organiser's correction of his status ends his captivity, and leaves this row alone."""
        corrected = self.fate == self.Fate.HELD and self.warrior.status != "captive"
        return self.Fate.RULED if corrected else self.Fate(self.fate)


class Ransom(Row):
    """CAP-2: terms for a captive's return. New terms are a new row, so nobody accepts what they have not read."""

    PART_OF = ("captive_id",)

    captive = models.OneToOneField(Captive, models.DO_NOTHING, related_name="+")
    proposer = models.ForeignKey(Player, models.DO_NOTHING, related_name="+")
    gold = models.PositiveIntegerField(default=0)  # from the captive's warband
    swap = models.ForeignKey(Captive, models.DO_NOTHING, null=True, related_name="+")  # one of the captor's own

    def __str__(self) -> str:
        return " and ".join(filter(None, [str(self.swap or ""), f"{self.gold} gc" if self.gold else ""]))

    @property
    def recipient(self) -> Player:
        captor, owner = self.captive.parties
        return owner if self.proposer == captor else captor


class Body(Row):
    """CAP-6: a slain hero whom an enemy may awaken. It is deleted once that is decided."""

    warrior = models.ForeignKey(Warrior, models.DO_NOTHING, related_name="+")
    hero = models.JSONField()  # a rulebook.roster.Warrior, as he fell, with his gear
    claimant = models.ForeignKey(Roster, models.DO_NOTHING, related_name="+")
    turn = models.PositiveSmallIntegerField()  # the offer lasts no longer

    class Meta:
        ordering = ["warrior__roster__player__seat", "warrior__number"]

    def __str__(self) -> str:
        return f"{self.warrior.name} of {self.warrior.roster}"

    def get_absolute_url(self) -> str:
        return reverse("captives:body", args=[self.campaign.slug, self.pk])
