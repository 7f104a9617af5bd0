"""GEN-3: the outlines of the deployment zones."""

import cmath
import math
from dataclasses import dataclass

from rulebook.generator.tables import Deployment

_CORNERS = ("north-west", "north-east", "south-west", "south-east")
_CHOICES = {"long-edges": ("north", "south"), "short-edges": ("west", "east")}
_ARC_STEPS = 18


@dataclass(frozen=True)
class Zone:
    name: str
    outline: tuple[complex, ...]
    measure: tuple[complex, complex]  # the ends of the distance that defines it


def choices(deployment: Deployment) -> tuple[str, ...]:
    """Each is opposite the one that is as far from the other end of the list."""
    return _CHOICES.get(deployment.shape, _CORNERS)


def zones(deployment: Deployment, corner: complex, picked: str) -> tuple[Zone, Zone]:
    """The zone that was picked, and the one opposite."""
    names = choices(deployment)
    return _zone(deployment, corner, picked), _zone(deployment, corner, names[-1 - names.index(picked)])


def _zone(deployment: Deployment, corner: complex, name: str) -> Zone:
    def mirrored(at: complex) -> complex:
        east = corner.real - at.real if "east" in name else at.real
        return complex(east, corner.imag - at.imag if "south" in name else at.imag)

    outline, (start, end) = _north_west(deployment, corner)
    return Zone(name, tuple(map(mirrored, outline)), (mirrored(start), mirrored(end)))


def _north_west(deployment: Deployment, corner: complex) -> tuple[list[complex], tuple[complex, complex]]:
    inches, centre, east, south = deployment.inches, corner / 2, corner.real, corner.imag * 1j
    if deployment.shape == "long-edges":
        return [0, east, east + inches * 1j, inches * 1j], (3, 3 + inches * 1j)
    if deployment.shape == "short-edges":
        depth = (east - inches) / 2
        return [0, depth, depth + south, south], (centre, centre - inches / 2)
    if deployment.shape == "quarters":
        arc = [centre - cmath.rect(inches, math.tau / 4 * step / _ARC_STEPS) for step in range(_ARC_STEPS + 1)]
        return [0, south / 2, *arc, east / 2], (centre, arc[_ARC_STEPS // 2])
    share = 1 - inches * abs(corner) / (corner.real * corner.imag)
    square_on = complex(corner.imag, corner.real) / abs(corner)
    return [0, east * share, south * share], (centre, centre - inches * square_on)
