"""Collects shapes by ink and writes each ink as one SVG path, which keeps the file small and quick to paint."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

from shapely.geometry.base import BaseGeometry

from rulebook.city.plane import pieces, rounded, spot


def _numbers(values: Iterable[int]) -> str:
    return " ".join(map(str, values)).replace(" -", "-")


def path_data(spots: Sequence[complex], *, closed: bool = True) -> str:
    points = [rounded(at) for at in spots]
    steps = (step for (ax, ay), (bx, by) in pairwise(points) for step in (bx - ax, by - ay))
    return f"M{_numbers(points[0])}l{_numbers(steps)}{'z' if closed else ''}"


def curve_data(spots: Sequence[complex]) -> str:
    """An open line with its corners rounded off."""
    bends = (value for a, b in pairwise(spots[1:]) for value in (*rounded(a), *rounded((a + b) / 2)))
    return f"M{_numbers(rounded(spots[0]))}Q{_numbers(bends)}L{_numbers(rounded(spots[-1]))}"


def shape_data(shape: BaseGeometry) -> str:
    rings = (ring for piece in pieces(shape) for ring in (piece.exterior, *piece.interiors))
    return "".join(path_data([spot(point) for point in ring.coords[:-1]]) for ring in rings)


class Sheet:
    def __init__(self) -> None:
        self._paths: dict[str, list[str]] = defaultdict(list)
        self._pens: dict[str, complex] = defaultdict(complex)
        self._stamps: dict[str, list[tuple[float, str]]] = defaultdict(list)

    def fill(self, ink: str, ring: Sequence[complex]) -> None:
        self._paths[ink].append(path_data(ring))

    def box(self, ink: str, corner: complex, length: complex, breadth: complex) -> None:
        """A rectangle, in an ink kept for them. Each is placed from the last, so that neighbours compress well."""
        start = spot(rounded(corner))
        steps = (start - self._pens[ink], length, breadth, -length)
        self._paths[ink].append(f"m{_numbers(value for step in steps for value in rounded(step))}z")
        self._pens[ink] = start

    def shape(self, ink: str, shape: BaseGeometry) -> None:
        self._paths[ink].append(shape_data(shape.simplify(1)))

    def stroke(self, ink: str, *spots: complex) -> None:
        self._paths[ink].append(path_data(spots, closed=False))

    def curve(self, ink: str, spots: Sequence[complex]) -> None:
        self._paths[ink].append(curve_data(spots))

    def stamp(self, layer: str, symbol: str, at: complex, *, turn: float = 0, scale: float = 1) -> None:
        """A copy of one of the frame's symbols. `turn` is in degrees."""
        x, y = rounded(at)
        place = f'x="{x}" y="{y}"'
        if turn or scale != 1:
            place = f'transform="translate({x} {y})rotate({turn:.0f})scale({scale:.2g})"'
        self._stamps[layer].append((at.imag, f'<use href="#{symbol}" {place}/>'))

    def contents(self) -> dict[str, str]:
        """What to put in the frame's slots: path data for an ink, and elements, far ones first, for a layer."""
        paths = {ink: "".join(parts) for ink, parts in self._paths.items()}
        return paths | {layer: "".join(use for _, use in sorted(uses)) for layer, uses in self._stamps.items()}
