"""Rosters as rows. `warbands.rosters` reads them into the rulebook's values, and stores the differences."""

from django.db import models
from django.urls import reverse

from campaign.models import Player, Purse, Row


class Roster(Row):
    class Kind(models.TextChoices):
        WARBAND = "warband"
        GARRISON = "garrison"
        DRAFT = "draft"
        DISBANDED = "disbanded"

    player = models.ForeignKey(Player, models.DO_NOTHING, related_name="rosters")
    kind = models.CharField(max_length=9, choices=Kind, default=Kind.WARBAND)
    number = models.PositiveSmallIntegerField(default=1)  # among its player's rosters
    name = models.CharField(max_length=80)
    list_key = models.CharField(max_length=60)
    treasury = models.OneToOneField(Purse, models.DO_NOTHING, null=True, related_name="roster")  # a garrison has none
    founded = models.BooleanField(default=False)
    boons = models.JSONField(default=dict)
    market = models.JSONField(default=dict)  # a rulebook.market.Market
    mayhem = models.JSONField(default=dict)  # a rulebook.mayhem.keeping.Keeping

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["player", "number"], name="one_roster_per_number")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("warbands:roster", args=[self.campaign.slug, self.player.seat, self.number])

    @property
    def is_further(self) -> bool:
        """WAR-5: a draft that the territory fund will pay for. Once founded it is a warband like any other."""
        return self.kind == self.Kind.DRAFT

    @property
    def key(self) -> str:
        """The roster's stable name, for the dice."""
        return f"{self.player.key}-roster-{self.number}"


class Warrior(Row):
    """A hero, a hired sword, or a whole henchman group."""

    PART_OF = ("roster_id",)

    roster = models.ForeignKey(Roster, models.DO_NOTHING, related_name="warriors")
    number = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=120)
    unit = models.CharField(max_length=60)
    kind = models.CharField(max_length=12)
    base = models.JSONField()
    paid = models.PositiveIntegerField(default=0)
    size = models.PositiveSmallIntegerField(default=1)
    experience = models.PositiveSmallIntegerField(default=0)
    advanced_to = models.PositiveSmallIntegerField(default=0)
    leader = models.BooleanField(default=False)
    status = models.CharField(max_length=8, default="active")
    misses = models.PositiveSmallIntegerField(default=0)
    changes = models.JSONField(default=list)
    traits = models.JSONField(default=list)
    skill_lists = models.JSONField(default=list)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["roster", "number"], name="one_warrior_per_number")]


class Item(Row):
    PART_OF = ("roster_id",)

    roster = models.ForeignKey(Roster, models.DO_NOTHING, related_name="items")
    warrior = models.ForeignKey(Warrior, models.DO_NOTHING, null=True, related_name="items")  # None in the stash
    number = models.PositiveIntegerField()
    key = models.CharField(max_length=60)
    name = models.CharField(max_length=120)
    paid = models.PositiveIntegerField(default=0)
    free = models.BooleanField(default=False)
    material = models.CharField(max_length=20, blank=True)
    text = models.TextField(blank=True)
    changes = models.JSONField(default=list)
    worth = models.PositiveIntegerField(null=True)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["roster", "number"], name="one_item_per_number")]
