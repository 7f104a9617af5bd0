"""The battles that have a result, with no more of each than the honours need."""

from collections import defaultdict
from typing import NamedTuple

from campaign.models import Campaign
from scenarios.models import Battle, Side


class Contender(NamedTuple):
    seat: int
    rating: int  # before the battle
    won: bool = False
    conceded: bool = False


class Clash(NamedTuple):
    number: int
    turn: int
    name: str  # such as "battle for the Docks"
    sides: tuple[Contender, ...]
    casualties: int | None  # None if it was settled without being fought

    @property
    def fought(self) -> bool:
        return self.casualties is not None

    @property
    def playing(self) -> list[Contender]:
        return [side for side in self.sides if not side.conceded]


def clashes_of(campaign: Campaign) -> list[Clash]:
    """Oldest first."""
    sides = defaultdict(list)
    every = Side.objects.filter(campaign=campaign)
    for row in every.values_list("battle__number", "player__seat", "rating", "won", "conceded"):
        sides[row[0]].append(Contender(*row[1:]))
    settled = Battle.objects.filter(campaign=campaign, state=Battle.State.SETTLED).exclude(ending=Battle.Ending.LAPSED)
    return [
        Clash(
            number,
            turn,
            f"battle for {place}" if place else occasion or "friendly game",
            tuple(sides[number]),
            None if casualties is None else len(casualties),
        )
        for number, turn, place, occasion, casualties in settled.values_list(
            "number", "turn__number", "territory__name", "occasion", "report__casualties"
        )
    ]
