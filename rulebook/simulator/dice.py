"""The dice of a simulated battle: thousands are thrown, so they are drawn by the handful."""

from collections.abc import Callable
from itertools import chain
from random import Random

D6 = Callable[[], int]

_FACES = bytes(byte % 6 + 1 for byte in range(256))
_LEFT_OVER = bytes(range(252, 256))  # 256 is no multiple of 6, and these would favour the low faces


def d6_of(chance: Random) -> D6:
    handfuls = iter(lambda: chance.randbytes(256).translate(_FACES, _LEFT_OVER), None)
    return chain.from_iterable(handfuls).__next__


def d3(d6: D6) -> int:
    return (d6() + 1) // 2


def passes(characteristic: int, d6: D6) -> bool:
    """A characteristic test, which a 6 always fails."""
    return d6() <= min(characteristic, 5)
