"""What each warrior has done in battle, by the same outcomes as his own page."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast

from campaign.models import Campaign
from campaign.prepared import prepared
from rulebook.outcome import Showing, outcome_in
from scenarios.models import PostBattle
from warbands.models import Roster, Warrior


class Band(NamedTuple):
    seat: int
    number: int
    name: str
    disbanded: bool


class Career(NamedTuple):
    """Of a hero, a hired sword or a whole henchman group."""

    band: Band
    number: int
    name: str
    kind: str
    status: str
    battles: int = 0
    felled: int = 0
    fell: int = 0
    fell_in_last: bool = False

    @property
    def is_group(self) -> bool:
        return self.kind == "henchman"

    @property
    def _slain(self) -> bool:
        return self.status == "dead" and self.fell_in_last

    @property
    def survived(self) -> int:
        return self.battles - self._slain

    @property
    def recoveries(self) -> int:
        return self.fell - self._slain


def bands_of(campaign: Campaign) -> dict[UUID, Band]:
    """Founded warbands, past and present. Garrisons have no names to honour."""
    kinds = (Roster.Kind.WARBAND, Roster.Kind.DISBANDED)
    rows = Roster.objects.filter(campaign=campaign, founded=True, kind__in=kinds)
    return {
        pk: Band(seat, number, name, kind == Roster.Kind.DISBANDED)
        for pk, seat, number, name, kind in rows.values_list("pk", "player__seat", "number", "name", "kind")
    }


def careers_of(campaign: Campaign, bands: Mapping[UUID, Band]) -> list[Career]:
    """By seat, warband and number."""
    showings: dict[UUID, dict[int, list[Showing]]] = defaultdict(lambda: defaultdict(list))
    for roster, stored in _outcomes(campaign):
        theirs = showings[roster]
        for showing in outcome_in(stored).showings:
            theirs[showing.warrior].append(showing)
    careers = []
    for roster, number, name, kind, status in _warriors(campaign):
        if band := bands.get(roster):
            own = showings[roster][number]
            felled, falls = sum([each.felled for each in own]), [each.out_of_action for each in own]
            careers.append(Career(band, number, name, kind, status, len(own), felled, sum(falls), any(falls[-1:])))
    return sorted(careers, key=lambda each: (each.band, each.number))


@prepared
def _outcomes(campaign: Campaign) -> "QuerySet[PostBattle, Any]":
    found = PostBattle.objects.filter(campaign=campaign).order_by("battle__number")
    return found.values_list("roster", Cast("outcome", TextField()))


@prepared
def _warriors(campaign: Campaign) -> "QuerySet[Warrior, Any]":
    return Warrior.objects.filter(campaign=campaign).values_list("roster", "number", "name", "kind", "status")
