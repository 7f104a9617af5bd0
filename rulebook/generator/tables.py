"""The generator's tables, as its pack gives them."""

from collections.abc import Iterable
from functools import cache
from string import Template
from typing import Literal, TypeVar

from rulebook.packs import Entry, read_pack


class Row(Entry):
    rolls: tuple[int, ...]


class Feature(Entry):
    name: str
    across: int  # inches
    impassable: bool = False


class Country(Row):
    name: str
    features: dict[int, str | tuple[str, str]]


class Deployment(Row):
    letter: str
    shape: Literal["long-edges", "quarters", "diagonal", "short-edges"]
    inches: int
    text: str

    @property
    def words(self) -> str:
        return Template(self.text).substitute(inches=self.inches)


class MissionKind(Row):
    name: str
    text: str
    again: str = ""


class Points(Entry):
    mission_percent: int
    bonus_per_thousand: int


class Tables(Entry):
    features: dict[str, Feature]
    countries: tuple[Country, ...]
    deployments: tuple[Deployment, ...]
    marker_margins: tuple[int, ...]
    markers_apart: int
    missions: dict[str, MissionKind]
    points: Points


R = TypeVar("R", bound=Row)


def row_for(rows: Iterable[R], roll: int) -> R:
    return next(row for row in rows if roll in row.rolls)


@cache
def generator_tables() -> Tables:
    return Tables.model_validate(read_pack("generator"))
