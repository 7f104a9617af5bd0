"""What the benchmarks' command lines share."""

from argparse import ArgumentTypeError
from collections.abc import Callable, Iterable, Sequence


def markdown(heading: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    head, *body = ("| " + " | ".join(row) + " |" for row in (heading, *rows))
    return "\n".join([head, "|---" * len(heading) + "|", *body])


def within(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not (text.isdecimal() and least <= int(text) <= most):
            raise ArgumentTypeError(f"{text!r} is not a number from {least} to {most}")
        return int(text)

    return number
