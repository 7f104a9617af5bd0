"""A whole map as a value: put in place of the campaign's, or read back from it."""

from dataclasses import asdict, dataclass, field

from campaign import pictures
from campaign.models import Picture
from campaign.operations import Operation
from rulebook.city import Landmarks
from rulebook.city.regions import Pair, pair, touching
from rulebook.wording import counted
from territories.editor import timing
from territories.mapping import clear_map, landmarks_of, outlines_of
from territories.models import Border, CityMap, Territory

SHEET = 2000  # map units along the longer side of a picture


@dataclass(frozen=True)
class Chart:
    """A map with no campaign on it. Its rows are unsaved, unless it was read from the database."""

    width: int
    height: int
    territories: list[Territory] = field(default_factory=list)
    borders: list[Pair] = field(default_factory=list)
    picture: Picture | None = None
    landmarks: Landmarks | None = None


def sheet_for(width: float, height: float) -> tuple[int, int]:
    scale = SHEET / max(width, height)
    return round(width * scale), round(height * scale)


def use_picture(op: Operation, picture: Picture) -> None:
    _replace(op, Chart(*sheet_for(picture.width, picture.height), picture=picture))
    op.log("A new map was begun, on the club’s own picture.", icon="map")


def load_chart(op: Operation, chart: Chart) -> None:
    _replace(op, chart)
    size = counted(len(chart.territories), "territory", "territories")
    op.log(f"A map of {size} was loaded from a file.", icon="map")


def chart_of(city_map: CityMap) -> Chart:
    borders = Border.objects.filter(campaign=city_map.campaign_id).values_list("one__number", "other__number")
    return Chart(
        *city_map.size,
        territories=list(Territory.objects.filter(campaign=city_map.campaign_id)),
        borders=sorted(pair(*both) for both in borders),
        picture=Picture.objects.filter(pk=city_map.picture).first(),
        landmarks=landmarks_of(city_map) if city_map.is_generated else None,
    )


def _replace(op: Operation, chart: Chart) -> None:
    timing.require_muster(op, "its map can no longer be replaced")
    city_map = CityMap(attempt=clear_map(op) + 1)
    if chart.picture:
        pictures.keep(chart.picture)
        city_map.picture = chart.picture.digest
    if chart.landmarks:
        city_map.ground = asdict(chart.landmarks)
    else:
        city_map.ground = {"width": chart.width, "height": chart.height}
        proposed = set(touching(outlines_of(chart.territories)))
        city_map.corrections = [[*both, both not in proposed] for both in sorted(proposed ^ set(chart.borders))]
    op.create(city_map)
    rows = {row.number: row for row in op.create_many(chart.territories)}
    op.create_many(Border(one=rows[one], other=rows[other]) for one, other in chart.borders)
