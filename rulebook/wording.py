"""Small pieces of English that sentences for players share."""

from collections.abc import Iterable


def counted(number: int, singular: str, plural: str | None = None) -> str:
    """For example "1 shard" and "3 shards"."""
    return f"{number} {singular if number == 1 else plural or singular + 's'}"


def listed(words: Iterable[str], last: str = "and") -> str:
    """For example "Otto, Ilse and Karl"."""
    *others, final = list(words) or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def ordinal(number: int) -> str:
    return {1: "first", 2: "second", 3: "third"}.get(number, f"number {number}")
