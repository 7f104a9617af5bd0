"""Draw a campaign's city, and read its plan back."""

from dataclasses import asdict

from pydantic import TypeAdapter

from campaign.models import Status
from campaign.operations import Operation
from rulebook.city import City, Landmarks, Place, generate
from rulebook.dice import derived_number
from rulebook.refusal import Refusal
from territories.models import Border, CityMap, Force, Territory

_LANDMARKS = TypeAdapter(Landmarks)


def draw_city(op: Operation, seats: int) -> CityMap:
    """Give the campaign a new map in place of any that it had. Owners, new names and key territories go with it."""
    if op.campaign.status != Status.MUSTERING:
        raise Refusal("The campaign has started, so its map can no longer be drawn again.", "TER-4")
    earlier = CityMap.objects.filter(campaign=op.campaign).first()
    attempt = earlier.attempt + 1 if earlier else 1
    city = generate(str(derived_number(op.campaign.hidden_secret, f"map/{attempt}")), seats)
    if earlier:
        _clear(op, earlier)

    rows = op.create_many(
        Territory(number=place.number, name=place.name, kind=place.type, outline=place.outline, centre=place.label)
        for place in city.places
    )
    numbered = {row.number: row for row in rows}
    op.create_many(Border(one=numbered[one], other=numbered[other]) for one, other in city.borders)
    op.log(f"The city was drawn{' again' if earlier else ''}, with {len(rows)} territories.", "TER-1", icon="map")
    return op.create(CityMap(attempt=attempt, ground=asdict(city.landmarks)))


def landmarks_of(city_map: CityMap) -> Landmarks:
    return _LANDMARKS.validate_python(city_map.ground)


def stored_city(city_map: CityMap) -> City:
    places = (
        Place(row.number, row.name, row.kind, tuple((x, y) for x, y in row.outline), (row.centre[0], row.centre[1]))
        for row in Territory.objects.filter(campaign=city_map.campaign_id)
    )
    borders = Border.objects.filter(campaign=city_map.campaign_id).values_list("one__number", "other__number")
    return City(tuple(places), tuple(sorted(borders)), landmarks_of(city_map))


def _clear(op: Operation, city_map: CityMap) -> None:
    off_the_map = {"territory": None, "began_at": None}
    op.change_many((force, off_the_map) for force in Force.objects.filter(campaign=op.campaign))
    op.delete_many(Border.objects.filter(campaign=op.campaign))
    op.delete_many(Territory.objects.filter(campaign=op.campaign))
    op.delete(city_map)
