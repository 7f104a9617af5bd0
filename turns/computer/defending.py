from collections.abc import Iterator

from campaign.deeds import Deed
from campaign.models import Campaign, Player, Turn


def spend_fund(campaign: Campaign, turn: Turn, player: Player) -> Iterator[Deed]:
    """STUB. In Diplomacy: defence units, hired defenders, enhancements, another warband."""
    yield from ()
