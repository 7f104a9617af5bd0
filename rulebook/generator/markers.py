"""GEN-4: the objective markers."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from rulebook.generator.chance import Source
from rulebook.generator.scatter import Scatter, roll_scatter
from rulebook.generator.tables import generator_tables
from rulebook.generator.terrain import Terrain

RADIUS = 1  # a 40 mm base, with a little to spare


@dataclass(frozen=True)
class Marker:
    number: int
    owner: int  # side 0 or 1
    start: complex
    scatter: Scatter  # on a misfire it stays, for the opponent to move
    at: complex
    nudged: bool  # out of impassable terrain, or off another marker


def numbers_of(side: int) -> tuple[int, int]:
    """The sides place in turn."""
    return side + 1, side + 3


def legal_places(corner: complex, margin: int, others: Sequence[complex]) -> list[complex]:
    """Every whole-inch spot that is far enough from the edges and from the other markers."""
    easts, souths = (range(margin, round(far) - margin + 1) for far in (corner.real, corner.imag))
    apart = generator_tables().markers_apart
    spots = (complex(east, south) for east, south in product(easts, souths))
    return [at for at in spots if all(_squared(at - other) >= apart**2 for other in others)]


def place_markers(source: Source, terrain: Terrain) -> tuple[Marker, ...]:
    """All are placed before any scatters, the inner ones first. So even a small table has room for the last."""
    starts: list[complex] = []
    for margin, _ in product(generator_tables().marker_margins, (0, 1)):
        places = legal_places(terrain.corner, margin, starts)
        starts.append(places[source(f"marker-{len(starts) + 1}/place", len(places)) - 1])
    markers: list[Marker] = []
    for number, start in enumerate(starts, 1):
        scatter = roll_scatter(source, f"marker-{number}")
        landed = scatter.moved(start, terrain.corner, RADIUS)
        at = nearest_clear(landed, terrain, [marker.at for marker in markers])
        markers.append(Marker(number, int(number in numbers_of(1)), start, scatter, at, at != landed))
    return tuple(markers)


def nearest_clear(landed: complex, terrain: Terrain, others: Sequence[complex]) -> complex:
    """The closest half-inch spot that is outside impassable terrain and touches no other marker."""
    blocked = [(piece.at, piece.feature.across / 2) for piece in terrain.standing if piece.feature.impassable]
    blocked += [(other, RADIUS) for other in others]

    def clear(at: complex) -> bool:
        return all(_squared(at - centre) >= (radius + RADIUS) ** 2 for centre, radius in blocked)

    if clear(landed):
        return landed
    corner = terrain.corner
    easts, souths = (range(2 * RADIUS, 2 * (round(far) - RADIUS) + 1) for far in (corner.real, corner.imag))
    spots = (complex(east, south) / 2 for east, south in product(easts, souths))
    return next(filter(clear, sorted(spots, key=lambda at: _squared(at - landed))))


def _squared(way: complex) -> float:
    """Exact for half inches, as a square root is not, so every machine breaks ties alike."""
    return way.real**2 + way.imag**2
