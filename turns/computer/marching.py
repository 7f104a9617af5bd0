from collections.abc import Iterator

from campaign.deeds import Deed
from campaign.models import Campaign, Player, Turn


def choose_home(campaign: Campaign, player: Player) -> Iterator[Deed]:
    """STUB. It is this seat's pick in the draft."""
    yield from ()


def orders(campaign: Campaign, turn: Turn, player: Player) -> Iterator[Deed]:
    """STUB. Deeds that give orders AND mark the seat ready. The last one holds everything, and cannot be refused."""
    yield from ()
