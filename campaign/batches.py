from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")
_SIZE = 500


def in_batches(items: Iterable[T]) -> Iterator[list[T]]:
    """A rewind may name more rows than SQLite takes in one query."""
    listed = list(items)
    return (listed[start : start + _SIZE] for start in range(0, len(listed), _SIZE))
