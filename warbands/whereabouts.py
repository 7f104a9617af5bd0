"""Where a roster's people stand, for its page. The map lies above this package, so it is only read, by relation."""

from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import QuerySet

from campaign.prepared import prepared
from warbands.models import Roster


class Place(NamedTuple):
    number: int
    name: str


class Whereabouts(NamedTuple):
    at: Place | None  # None off the map
    away: dict[int, Place]  # WAR-3: detached heroes, by warrior number


def whereabouts(roster: Roster) -> Whereabouts:
    places: dict[int | None, Place] = {hero: Place(number, name) for hero, number, name in _standing(roster.pk)}
    return Whereabouts(places.get(None), {hero: place for hero, place in places.items() if hero is not None})


@prepared
def _standing(roster: UUID) -> "QuerySet[Roster, Any]":
    on_the_map = Roster.objects.filter(pk=roster, forces__territory__isnull=False).order_by()
    return on_the_map.values_list("forces__hero__number", "forces__territory__number", "forces__territory__name")
