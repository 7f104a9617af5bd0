"""AMB-1: attempts at an ambush, from their secret declaration to their battle."""

from django.db import models

from campaign.models import Player, Row
from scenarios.models.battles import Battle
from warbands.models import Roster


class Ambush(Row):
    """Its attacker is a secret until it has a terrain, and for ever if it never gets one."""

    class State(models.TextChoices):
        DECLARED = "declared"
        FAILED = "failed"
        SPRUNG = "sprung"  # it waits for its terrain, and then for both warbands to be free
        OPENED = "opened"
        LAPSED = "lapsed"

    class Terrain(models.TextChoices):
        URBAN = "urban"
        RURAL = "rural"

    turn = models.PositiveSmallIntegerField()  # its number: with no map, it is declared before that turn exists
    player = models.ForeignKey(Player, models.DO_NOTHING, related_name="+")  # the attacker's
    attacker = models.ForeignKey(Roster, models.DO_NOTHING, related_name="+")
    defender = models.ForeignKey(Roster, models.DO_NOTHING, related_name="+")
    state = models.CharField(max_length=8, choices=State, default=State.DECLARED)
    terrain = models.CharField(max_length=5, choices=Terrain, blank=True)
    battle = models.OneToOneField(Battle, models.DO_NOTHING, null=True, related_name="+")
    calls = models.JSONField(default=list)  # each a rulebook.scenarios.marshalling.Call

    class Meta:
        # By the victim, so that no order of things hints at the attacker.
        ordering = ["turn", "defender__player__seat", "player__seat"]
        constraints = [models.UniqueConstraint(fields=["player", "turn"], name="one_ambush_a_turn")]
