from dataclasses import dataclass

from campaign.models import Player


@dataclass(frozen=True)
class Holdup:
    """Something left to do, who can do it, and where."""

    text: str
    players: tuple[Player, ...]
    url: str
    unplayed: bool = False  # the organiser may close Combat all the same, and `settle_unplayed` settles it
    action: str = "Open the data sheet"  # for its button
