from campaign.models import Player
from rulebook.defence.works import FORGE, FORGE_BONUS
from territories.models import Enhancement


def rarity_bonus(player: Player) -> int:
    """ENH-8: what the player's warbands add to rolls for rare items. Several forges give no more than one."""
    return FORGE_BONUS if Enhancement.objects.filter(territory__owner=player, kind=FORGE).exists() else 0
