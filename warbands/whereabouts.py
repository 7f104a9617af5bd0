"""Where a roster's people stand, for its page. The map lies above this package, so it is only read, by relation."""

from typing import NamedTuple

from warbands.models import Roster


class Place(NamedTuple):
    number: int
    name: str


class Whereabouts(NamedTuple):
    at: Place | None  # None off the map
    away: dict[int, Place]  # WAR-3: detached heroes, by warrior number


def whereabouts(roster: Roster) -> Whereabouts:
    standing = roster.forces.exclude(territory=None).values_list("hero__number", "territory__number", "territory__name")
    places: dict[int | None, Place] = {hero: Place(number, name) for hero, number, name in standing}
    return Whereabouts(places.get(None), {hero: place for hero, place in places.items() if hero is not None})
