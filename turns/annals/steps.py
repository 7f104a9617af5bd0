"""The points in time that the charts and the replay stop at, each known by the turn that it follows."""

from typing import NamedTuple

from campaign.models import Campaign, Status


class Step(NamedTuple):
    after: int
    short: str  # on an axis, or over a column
    words: str


def steps(campaign: Campaign, openings: list[int]) -> list[Step]:
    """One for each turn that has opened, and then the present. A campaign may have been taken up at any turn."""
    if not openings:
        return []
    first, *later = openings
    last = openings[-1]
    start = Step(first - 1, "Start", "At the start" if first == 1 else f"At the start of turn {first}")
    over = campaign.status == Status.FINISHED
    present = Step(last, "End", f"At the end, in turn {last}") if over else Step(last, "Now", f"Now, in turn {last}")
    return [start, *(Step(turn - 1, str(turn - 1), f"After turn {turn - 1}") for turn in later), present]
