from collections.abc import Iterator

from campaign.deeds import Deed
from campaign.models import Campaign, Player, Turn


def found(campaign: Campaign, player: Player) -> Iterator[Deed]:
    """STUB. A warband for a seat that has none: at the muster, after a collapse, or joining late."""
    yield from ()


def spend_treasury(campaign: Campaign, turn: Turn, player: Player) -> Iterator[Deed]:
    """STUB. In Diplomacy: recruit, equip, pay upkeep."""
    yield from ()


def replies(campaign: Campaign, turn: Turn, player: Player) -> Iterator[Deed]:
    """STUB. In any phase: deals, friendlies, captives, Rescues and the like that await this seat."""
    yield from ()
