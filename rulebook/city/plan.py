"""A city's geometry, in whole map units with y pointing down, as in SVG."""

from dataclasses import dataclass

Point = tuple[int, int]
Line = tuple[Point, ...]

CELL = 300  # a territory has about the area of a square with this side
RIVER_WIDTH = 58
MARGIN = 110  # open country between the wall and the edge of the map
COUNTRY = 700  # how far the drawing runs on past that edge, to fill a screen of any shape


@dataclass(frozen=True)
class Place:
    """One territory."""

    number: int
    name: str
    type: str  # TER-1
    outline: Line
    label: Point


@dataclass(frozen=True)
class Landmarks:
    """What is drawn but is no territory."""

    width: int
    height: int
    wall: Line
    gates: Line  # each is the middle of a stretch of wall
    river: Line  # its centre line, from beyond one edge of the map to beyond the other
    bridges: Line  # each is a point of the river, on a border
    crater: Point


@dataclass(frozen=True)
class City:
    places: tuple[Place, ...]
    borders: tuple[tuple[int, int], ...]  # map numbers, the lower first
    landmarks: Landmarks
