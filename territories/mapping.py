"""Draw a campaign's city, and read its plan back."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict

from django.db.models import Q, QuerySet
from pydantic import TypeAdapter

from campaign.models import Campaign, Status
from campaign.operations import Operation
from campaign.prepared import prepared
from rulebook.city import City, Landmarks, Place, generate
from rulebook.city.plan import Line
from rulebook.dice import derived_number
from rulebook.refusal import Refusal
from territories.forces import remove_forces
from territories.models import Border, CityMap, Enhancement, Force, Territory

_LANDMARKS = TypeAdapter(Landmarks)


def draw_city(op: Operation, seats: int) -> CityMap:
    """Give the campaign a new map in place of any that it had. Owners, new names and key territories go with it."""
    if op.campaign.status != Status.MUSTERING:
        raise Refusal("The campaign has started, so its map can no longer be drawn again.", "TER-4")
    earlier = clear_map(op)
    attempt = earlier + 1
    city = generate(str(derived_number(op.campaign.hidden_secret, f"map/{attempt}")), seats)
    rows = op.create_many(
        Territory(number=place.number, name=place.name, kind=place.type, outline=place.outline, centre=place.label)
        for place in city.places
    )
    numbered = {row.number: row for row in rows}
    op.create_many(Border(one=numbered[one], other=numbered[other]) for one, other in city.borders)
    op.log(f"The city was drawn{' again' if earlier else ''}, with {len(rows)} territories.", "TER-1", icon="map")
    return op.create(CityMap(attempt=attempt, ground=asdict(city.landmarks)))


@prepared
def _maps(campaign: Campaign) -> QuerySet[CityMap]:
    return CityMap.objects.filter(campaign=campaign)


def map_of(campaign: Campaign) -> CityMap | None:
    return next(iter(_maps(campaign)), None)


def landmarks_of(city_map: CityMap) -> Landmarks:
    return _LANDMARKS.validate_python(city_map.ground)


def stored_city(city_map: CityMap) -> City:
    places = (
        Place(row.number, row.name, row.kind, tuple((x, y) for x, y in row.outline), (row.centre[0], row.centre[1]))
        for row in Territory.objects.filter(campaign=city_map.campaign_id)
    )
    borders = Border.objects.filter(campaign=city_map.campaign_id).values_list("one__number", "other__number")
    return City(tuple(places), tuple(sorted(borders)), landmarks_of(city_map))


def outlines_of(territories: Iterable[Territory]) -> dict[int, Line]:
    return {row.number: tuple(map(tuple, row.outline)) for row in territories}


def clear_map(op: Operation) -> int:
    """Remove the map, if there is one, and give its `attempt`. Home picks, orders and battles come after the muster."""
    city_map = map_of(op.campaign)
    if city_map is None:
        return 0
    remove_territories(op, list(Territory.objects.filter(campaign=op.campaign)))
    op.delete(city_map)
    return city_map.attempt


def remove_territories(op: Operation, rows: Sequence[Territory]) -> None:
    """With all that points at them. A warband is left off the map, and a garrison goes with its ground."""
    remove_forces(op, list(Force.objects.filter(territory__in=rows).exclude(kind=Force.Kind.WARBAND)))
    for place in ("territory", "began_at"):
        op.change_many((force, {place: None}) for force in Force.objects.filter(**{f"{place}__in": rows}))
    op.change_many((row, {"refuge": None}) for row in Territory.objects.filter(refuge__in=rows))
    op.delete_many(Enhancement.objects.filter(territory__in=rows))
    op.delete_many(Border.objects.filter(Q(one__in=rows) | Q(other__in=rows)))
    op.delete_many(rows)
