from campaign.models import Player
from campaign.operations import Operation


def note_silence(op: Operation, silent: list[Player]) -> None:
    """STUB. These people gave no orders by Movement's deadline. After `absence.away_after` in a row, stand in."""
