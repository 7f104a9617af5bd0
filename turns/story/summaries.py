"""Each turn in a sentence or two."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from django.db.models import Count, Sum

from campaign.models import Player, Status
from campaign.visibility import Viewer
from rulebook.wording import listed
from scenarios.models import Battle
from territories.models import Territory
from turns.models import Snapshot
from turns.story import reports
from turns.story.fates import deaths
from turns.story.ground import changed_hands

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")


@dataclass(frozen=True)
class Summary:
    turn: int
    under_way: bool
    battles: int
    dead: int
    changed: int  # territories
    leaders: list[Player]  # at its end
    reports: int = 0

    @property
    def text(self) -> str:
        events = [
            (self.battles, "battle was joined", "battles were joined"),
            (self.dead, "warrior died", "warriors died"),
            (self.changed, "territory changed hands", "territories changed hands"),
        ]
        told = listed(f"{_spelled(count)} {one if count == 1 else many}" for count, one, many in events if count)
        if self.under_way:
            return f"So far {told}." if told else "All is quiet so far."
        return f"{told.capitalize() or 'All was quiet'}. {self._lead}".strip()

    @property
    def _lead(self) -> str:
        if len(self.leaders) > 3:
            return f"{_spelled(len(self.leaders)).capitalize()} players shared the lead."
        names = listed(player.name for player in self.leaders)
        return names and f"{names} {'ended it in' if len(self.leaders) == 1 else 'shared'} the lead."


def is_under_way(viewer: Viewer, turn: int) -> bool:
    return viewer.campaign.status == Status.RUNNING and viewer.turn is not None and viewer.turn.number == turn


def every_seat(viewer: Viewer) -> dict[int, Player]:
    """With those that have been removed, who are still part of the story."""
    return {player.seat: player for player in Player.objects.filter(campaign=viewer.campaign)}


def summaries(viewer: Viewer, turns: Sequence[int], seats: Mapping[int, Player]) -> list[Summary]:
    """In a fixed number of queries, which read no other turns."""
    campaign, span = viewer.campaign, (min(turns), max(turns))
    taken = Snapshot.objects.filter(campaign=campaign, turn__range=(span[0], span[1] + 1))
    owners, leaders = {}, {}
    for turn, held, figures in taken.values_list("turn", "owners", "figures"):
        owners[turn] = dict(held)
        leaders[turn] = [seats[seat] for seat, place, *_ in figures if place == 1 and seat in seats]
    if viewer.turn and viewer.turn.number == span[1]:
        land = Territory.objects.filter(campaign=campaign).exclude(owner=None)
        owners[span[1] + 1] = dict(land.values_list("number", "owner__seat"))
    fought = Battle.objects.filter(campaign=campaign, turn__number__range=span).exclude(ending=Battle.Ending.LAPSED)
    battles = list(fought.values_list("pk", "turn__number"))
    written = reports.readable(viewer).filter(battle__in=fought.values("pk")).order_by().values_list("battle")
    told = dict(written.annotate(Count("pk")))
    dead = dict(deaths(campaign).filter(turn__range=span).order_by().values_list("turn").annotate(Sum("lost")))
    return [
        Summary(
            turn,
            is_under_way(viewer, turn),
            battles=sum(number == turn for _, number in battles),
            dead=dead.get(turn, 0),
            changed=len(changed_hands(owners[turn], owners[turn + 1])) if {turn, turn + 1} <= owners.keys() else 0,
            leaders=leaders.get(turn + 1, []),
            reports=sum(told.get(battle, 0) for battle, number in battles if number == turn),
        )
        for turn in turns
    ]


def _spelled(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)
