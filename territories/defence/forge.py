from django.db.models import QuerySet

from campaign.models import Player
from rulebook.defence.works import FORGE, FORGE_BONUS
from territories.models import Territory


def with_forges(player: Player) -> QuerySet[Territory]:
    return Territory.objects.filter(owner=player, enhancements__kind=FORGE)


def rarity_bonus(player: Player) -> int:
    """ENH-8: what the player's warbands add to rolls for rare items. Several forges give no more than one."""
    return FORGE_BONUS if with_forges(player).exists() else 0
