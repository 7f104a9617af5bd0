"""The arithmetic of a chart: round figures for its axes, and labels that do not overlap."""

from collections.abc import Sequence
from itertools import count
from math import ceil


def round_step(span: int, most: int) -> int:
    """The least of 1, 2, 5, 10, 20… that covers `span` in no more than `most` steps."""
    return next(step for power in count() for digit in (1, 2, 5) if (step := int(digit * 10**power)) * most >= span)


def ticks(least: int, greatest: int, most: int = 6) -> range:
    """At least two, enclosing both figures."""
    step = round_step(greatest - least, most)
    first = least // step * step
    return range(first, max(ceil(greatest / step) * step, first + step) + 1, step)


def spread(wanted: Sequence[float], gap: float, room: float) -> list[float]:
    """Places from 0 to `room` for labels in ascending order, `gap` apart, each crowd centred where it wants to be."""
    crowds: list[tuple[float, int]] = []  # the sum of where each member would have the first one go, and how many
    for index, place in enumerate(wanted):
        total, size = place - index * gap, 1
        while crowds and crowds[-1][0] / crowds[-1][1] > total / size:
            earlier, more = crowds.pop()
            total, size = total + earlier, size + more
        crowds.append((total, size))
    slack = room - (len(wanted) - 1) * gap
    starts = [min(max(total / size, 0), slack) for total, size in crowds for _ in range(size)]
    return [start + index * gap for index, start in enumerate(starts)]
