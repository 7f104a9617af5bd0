"""GEN-1, GEN-2: a piece of terrain for each square of the table."""

from dataclasses import dataclass
from itertools import product

from rulebook.generator.chance import Source, two_dice
from rulebook.generator.scatter import Scatter, roll_scatter
from rulebook.generator.tables import Country, Feature, generator_tables, row_for

SQUARE = 24
DEPTH = 48
LENGTHS = (4, 6, 8)  # in feet


@dataclass(frozen=True)
class Piece:
    key: str
    feature: Feature
    rolls: tuple[int, ...]  # the 2D6, and any further D6
    start: complex  # the centre of its square
    scatter: Scatter
    at: complex
    facing: int  # an hour of the clock

    @property
    def removed(self) -> bool:
        return self.scatter.artillery is None

    @property
    def stopped(self) -> bool:
        """By the table's edge. Rounding alone never costs half an inch."""
        return self.scatter.inches - abs(self.at - self.start) >= 0.5


@dataclass(frozen=True)
class Terrain:
    corner: complex  # the south-east one
    roll: int
    country: Country
    pieces: tuple[Piece, ...]  # in reading order

    @property
    def standing(self) -> tuple[Piece, ...]:
        return tuple(piece for piece in self.pieces if not piece.removed)


def lay_terrain(source: Source, feet: int) -> Terrain:
    corner, roll = complex(12 * feet, DEPTH), source("country", 6)
    country = row_for(generator_tables().countries, roll)
    squares = product(range(DEPTH // SQUARE), range(12 * feet // SQUARE))
    return Terrain(corner, roll, country, tuple(_piece(source, country, *square, corner) for square in squares))


def _piece(source: Source, country: Country, row: int, column: int, corner: complex) -> Piece:
    name = f"square-{row + 1}-{column + 1}"
    rolls = [two_dice(source, name)]
    key = country.features[rolls[0]]
    if not isinstance(key, str):
        rolls.append(source(f"{name}/which", 6))
        key = key[rolls[1] > 3]
    feature, scatter = generator_tables().features[key], roll_scatter(source, name)
    start = complex(column + 0.5, row + 0.5) * SQUARE
    at = scatter.moved(start, corner, feature.across / 2)
    return Piece(key, feature, tuple(rolls), start, scatter, at, source(f"{name}/facing", 12))
