"""Battles, their sides, the data sheets that report them, and the post-battle sequences and captives that follow."""

from django.conf import settings
from django.db import models
from django.urls import reverse

from campaign.models import Player, Row, Sequence, Turn
from rulebook.outcome import Outcome
from rulebook.postbattle.sequence import SALE, stage_of
from territories.models import Territory
from warbands.models import Roster, Warrior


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
    ending = models.CharField(max_length=8, choices=Ending, blank=True)
    report = models.JSONField(null=True)  # as agreed or ruled; a battle that was not played has none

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

    side = models.ForeignKey(Side, models.DO_NOTHING, related_name="participants")
    roster = models.ForeignKey(Roster, models.DO_NOTHING, related_name="+")
    position = models.PositiveSmallIntegerField(default=0)
    muster = models.JSONField()  # a rulebook.scenarios.muster.Force

    class Meta:
        ordering = ["position"]


class DataSheet(Row):
    side = models.OneToOneField(Side, models.DO_NOTHING, related_name="sheet")
    report = models.JSONField()
    outdated = models.BooleanField(default=False)  # the scenario has changed since: it only fills in the next sheet
    filed_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")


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


class Challenge(Row):
    """An offer of a friendly (SCN-4). It is deleted once it is taken up, declined or withdrawn, or Combat closes."""

    turn = models.ForeignKey(Turn, models.DO_NOTHING, related_name="+")
    roster = models.ForeignKey(Roster, models.DO_NOTHING, related_name="+")  # the proposer's
    number = models.PositiveIntegerField()  # the revision at which it was made

    class Meta:
        ordering = ["number"]


class Invitation(Row):
    challenge = models.ForeignKey(Challenge, models.DO_NOTHING, related_name="invitations")
    roster = models.ForeignKey(Roster, models.DO_NOTHING, related_name="+")
    accepted = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["challenge", "roster"], name="one_invitation_per_roster")]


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
