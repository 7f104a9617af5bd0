"""GAME-1: the dates that each side has stood by, which a forfeit takes into account."""

from datetime import datetime
from typing import Literal, TypedDict

from scenarios.models import Battle
from scenarios.models.dates import Fixture

How = Literal["offered", "accepted", "agreed"]  # "agreed" once every side had accepted it


class Pledge(TypedDict):
    seat: int
    at: str
    how: How


def pledge(seat: int, at: datetime, how: How) -> Pledge:
    return {"seat": seat, "at": at.isoformat(), "how": how}


def pledges_of(battle: Battle) -> list[Pledge]:
    """The oldest first."""
    return Fixture.objects.filter(battle=battle).values_list("willing", flat=True).first() or []


def counts(given: Pledge, deadline: datetime | None) -> bool:
    """A date on which the battle could no longer be played is no offer to play it, unless it suited everybody."""
    return deadline is None or given["how"] == "agreed" or datetime.fromisoformat(given["at"]) < deadline
