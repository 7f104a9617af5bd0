"""What each side has said about a game that has yet to be played."""

from django.db import models

from campaign.models import Player, Row
from scenarios.models.battles import Battle


class Stance(Row):
    """Kept by player, since a battle's sides may be drawn up again."""

    battle = models.ForeignKey(Battle, models.DO_NOTHING, related_name="stances")
    player = models.ForeignKey(Player, models.DO_NOTHING, related_name="+")
    would_simulate = models.BooleanField(default=False)  # IDLE-1
    would_play = models.BooleanField(default=False)  # IDLE-5
    stand_in = models.ForeignKey(Player, models.DO_NOTHING, null=True, related_name="+")  # IDLE-6

    class Meta:
        constraints = [models.UniqueConstraint(fields=["battle", "player"], name="one_stance_per_side")]
