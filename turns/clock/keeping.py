from datetime import datetime

from campaign.models import Campaign, Turn
from campaign.operations import Operation


def start(op: Operation) -> None:
    """STUB. A stage has just opened (a phase, or the draft of homes): set its deadline."""


def due(campaign: Campaign, turn: Turn | None) -> datetime | None:
    """STUB. When the open stage closes by itself. None with no deadline, or while the clock is paused."""
    return None


def is_paused(campaign: Campaign, turn: Turn | None) -> bool:
    """STUB. While it is, nothing closes early either."""
    return False
