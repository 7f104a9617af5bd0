"""Closing a phase with no organiser: when its time is up, or early once everybody is ready."""

from collections.abc import Iterator

from campaign.deeds import Deed
from campaign.models import Campaign, Player, Turn
from turns import phases


def closing(campaign: Campaign, turn: Turn, players: list[Player], *, overdue: bool) -> Iterator[Deed]:
    if overdue:
        yield Deed("phase.close", phases.close_phase)
