"""What each warrior has done in battle, by the same outcomes as his own page."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple
from uuid import UUID

from campaign.models import Campaign
from scenarios.models import PostBattle
from warbands.models import Roster, Warrior


class Band(NamedTuple):
    seat: int
    number: int
    name: str
    disbanded: bool


@dataclass(frozen=True)
class Career:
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
    """By seat, warband and number. Outcomes are read as they are stored: validating every one would be slow."""
    showings: dict[tuple[UUID, int], list[dict[str, Any]]] = defaultdict(list)
    outcomes = PostBattle.objects.filter(campaign=campaign).order_by("battle__number")
    for roster, parts in outcomes.values_list("roster", "outcome__showings"):
        for part in parts:
            showings[roster, part["warrior"]].append(part)
    careers = []
    warriors = Warrior.objects.filter(campaign=campaign)
    for roster, number, name, kind, status in warriors.values_list("roster", "number", "name", "kind", "status"):
        if band := bands.get(roster):
            own = showings[roster, number]
            felled, falls = sum(each["felled"] for each in own), [each["out_of_action"] for each in own]
            careers.append(Career(band, number, name, kind, status, len(own), felled, sum(falls), any(falls[-1:])))
    return sorted(careers, key=lambda each: (each.band, each.number))
