"""Naming players to a reader who may be one of them."""

from collections.abc import Iterable

from campaign.models import Player
from rulebook.wording import listed


def named_to(players: Iterable[Player], reader: Player | None) -> str:
    """For example "you, Otto and Karl"."""
    in_order = sorted(players, key=lambda player: player != reader)
    return listed("you" if player == reader else player.name for player in in_order)
