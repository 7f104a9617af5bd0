from collections.abc import Iterator

from campaign.deeds import Deed
from campaign.models import Campaign, Player, Turn


def simulations(campaign: Campaign, turn: Turn) -> Iterator[Deed]:
    """STUB. Battles that all sides agreed to simulate, or that the organiser said to."""
    yield from ()


def for_computers(campaign: Campaign, turn: Turn, seats: list[Player]) -> Iterator[Deed]:
    """STUB. Computer seats agree to simulate, and answer the sheets that rivals filed."""
    yield from ()


def at_the_deadline(campaign: Campaign, turn: Turn) -> Iterator[Deed]:
    """STUB. Settle what has no result, as the settings say."""
    yield from ()
