"""The deployments that a scenario can name, each laid out for two sides and for several."""

from math import dist
from typing import Annotated, Literal, NamedTuple

from pydantic import Field, TypeAdapter

from rulebook.packs import Entry, read_pack

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def middle(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2


class Zone(Entry):
    of: Literal["everybody", "defender", "attackers"] = "everybody"
    boxes: Annotated[tuple[Box, ...], Field(min_length=1)]  # dealt to its sides in turn
    one_each: bool = False  # boxes that are left over stay empty
    rounded: float = 0
    letter_at: Point | None = None


class Feature(Entry):
    kind: Literal["building", "street", "platform", "marker", "area", "goal"]
    box: Box
    label: str = ""
    label_at: Point | None = None


class Measure(Entry):
    """It is labelled with its own length, so a diagram cannot be out of scale."""

    line: tuple[float, float, float, float]
    or_more: bool = False
    note: str = ""
    label_at: Point | None = None

    @property
    def label(self) -> str:
        inches = round(dist(self.line[:2], self.line[2:]))
        return f'{inches}"{"+" if self.or_more else ""} {self.note}'.strip()

    @property
    def label_place(self) -> Point:
        """Beside an upright line, and above any other."""
        x1, y1, x2, y2 = self.line
        beside = x1 + 1 + 0.6 * len(self.label), (y1 + y2) / 2
        return self.label_at or (beside if x1 == x2 else ((x1 + x2) / 2, (y1 + y2) / 2 - 2))


class Layout(Entry):
    text: str = ""  # in place of the deployment's
    built_up: bool = False  # all but its streets
    spokes: bool = False  # its zone and its street are repeated round the centre, once for each side
    zones: tuple[Zone, ...]
    features: tuple[Feature, ...] = ()
    models: tuple[Point, ...] = ()  # examples
    measures: tuple[Measure, ...] = ()


class Deployment(Entry):
    name: str
    text: str = ""  # says all that the drawing shows
    two: Layout | None = None
    several: Layout | None = None


DIAGRAMS = TypeAdapter(dict[str, Deployment]).validate_python(read_pack("diagrams"))
DEPLOYMENTS = {key: deployment.name for key, deployment in DIAGRAMS.items()}
