"""GEN-2: the artillery and scatter dice. A spot is inches east + 1j * inches south, from the north-west corner."""

import cmath
import math
from dataclasses import dataclass

from rulebook.generator.chance import Source

_MISFIRE = 6  # the artillery die's other faces are twice a D6's
_FIRST_HIT = 5


@dataclass(frozen=True)
class Scatter:
    artillery: int | None  # None is a misfire
    hit: bool
    hour: int  # where the arrow points, on a clock with 12 to the north

    @property
    def inches(self) -> int:
        return (self.artillery or 0) // (2 if self.hit else 1)

    def __str__(self) -> str:
        if self.artillery is None:
            return "a misfire"
        halved = f" (a hit halved the {self.artillery})" if self.hit else ""
        return f'{self.inches}" towards {self.hour} o’clock{halved}'

    def moved(self, start: complex, corner: complex, radius: float) -> complex:
        """To the nearest half inch. Something of this radius stops where it meets an edge."""
        way = cmath.rect(self.inches, math.tau * (self.hour - 3) / 12)
        shares = [
            ((far - radius if step > 0 else radius) - at) / step
            for at, step, far in ((start.real, way.real, corner.real), (start.imag, way.imag, corner.imag))
            if abs(step) > 1e-9
        ]
        end = (start + way * min([1, *shares])) * 2
        return complex(round(end.real), round(end.imag)) / 2


def roll_scatter(source: Source, name: str) -> Scatter:
    face = source(f"{name}/artillery", 6)
    hit = source(f"{name}/scatter", 6) >= _FIRST_HIT
    return Scatter(None if face == _MISFIRE else 2 * face, hit, source(f"{name}/arrow", 12))
