"""The map: its ground, territories and borders, and where each force stands."""

from django.db import models

from campaign.models import Player, Row
from warbands.models import Roster, Warrior


class CityMap(Row):
    """What is drawn under the territories. A campaign with no map has none."""

    attempt = models.PositiveSmallIntegerField(default=1)  # how many maps have been drawn for the campaign
    ground = models.JSONField(default=dict)  # a generated city's landmarks, or else only a width and a height
    picture = models.CharField(max_length=64, blank=True)  # a digest: undo takes every foreign key for a journaled row
    corrections = models.JSONField(default=list)  # [one, other, joined]: borders set by hand, which outlast new points

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign"], name="one_map_per_campaign")]

    @property
    def is_generated(self) -> bool:
        """Any other map's outlines follow from its territories' points."""
        return "wall" in self.ground

    @property
    def size(self) -> tuple[int, int]:
        return self.ground["width"], self.ground["height"]


class Territory(Row):
    number = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=60)
    kind = models.CharField(max_length=30)
    owner = models.ForeignKey(Player, models.DO_NOTHING, null=True, related_name="territories")
    is_key = models.BooleanField(default=False)  # VIC-1
    is_home = models.BooleanField(default=False)  # TER-4: marked by the map's maker as a place to start
    refuge = models.ForeignKey("self", models.DO_NOTHING, null=True, related_name="+")  # DEF-9
    stand = models.BooleanField(default=False)  # DEF-8
    outline = models.JSONField(default=list)
    centre = models.JSONField(default=list)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["campaign", "number"], name="one_territory_per_number")]

    def __str__(self) -> str:
        return self.name

    @property
    def key(self) -> str:
        """Padded, so that the rulebook's "lowest" key is the lowest number."""
        return f"{self.number:03}"


class Border(Row):
    """Stored once, and good both ways."""

    one = models.ForeignKey(Territory, models.DO_NOTHING, related_name="+")
    other = models.ForeignKey(Territory, models.DO_NOTHING, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["one", "other"], name="one_border_per_pair")]


class Enhancement(Row):
    PART_OF = ("territory_id",)

    territory = models.ForeignKey(Territory, models.DO_NOTHING, related_name="enhancements")
    kind = models.CharField(max_length=30)
    scenario = models.CharField(max_length=60, blank=True)  # ENH-2

    class Meta:
        constraints = [models.UniqueConstraint(fields=["territory", "kind"], name="one_enhancement_of_a_kind")]


class Force(Row):
    """A defence unit or a hired defender has a garrison roster to itself. A detached hero stays on his warband's."""

    PART_OF = ("territory_id",)

    class Kind(models.TextChoices):
        WARBAND = "warband"
        DEFENCE = "defence"
        HIRED = "hired"
        HERO = "hero"

    player = models.ForeignKey(Player, models.DO_NOTHING, related_name="forces")
    number = models.PositiveSmallIntegerField(default=1)  # among its player's forces
    kind = models.CharField(max_length=8, choices=Kind, default=Kind.WARBAND)
    roster = models.ForeignKey(Roster, models.DO_NOTHING, related_name="forces")
    territory = models.ForeignKey(Territory, models.DO_NOTHING, null=True, related_name="forces")  # None if scattered
    began_at = models.ForeignKey(Territory, models.DO_NOTHING, null=True, related_name="+")  # this turn
    hero = models.ForeignKey(Warrior, models.DO_NOTHING, null=True, related_name="+")  # WAR-3
    fought = models.BooleanField(default=False)  # DEF-5: this turn, so upkeep is due

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "number"], name="one_force_per_number")]

    @property
    def key(self) -> str:
        return f"{self.player.key}-force-{self.number:02}"
