"""House rules as they are stored: the packs' own shape, holding only what differs."""

from collections.abc import Mapping, Sequence
from typing import Any

from rulebook.refusal import Refusal

Written = Mapping[str, Any]
Path = Sequence[str]
REMOVED = "removed"  # in place of a row or a price, it takes the packs' one away


class Unsound(Refusal):
    """House rules that could not be played. `path` leads to the field at fault."""

    def __init__(self, message: str, path: Path = ()) -> None:
        super().__init__(message)
        self.path = tuple(path)


def merged(under: Written, over: Written) -> dict[str, Any]:
    """Mappings are merged key by key. Anything else replaces what was there."""
    both = dict(under)
    for key, value in over.items():
        old = both.get(key)
        both[key] = merged(old, value) if isinstance(old, Mapping) and isinstance(value, Mapping) else value
    return both


def put(written: Written, path: Path, value: Any) -> dict[str, Any]:
    """With `value` in place of all that was written at `path`."""
    first, *rest = path
    return {**written, first: put(written.get(first, {}), rest, value) if rest else value}


def struck(written: Written, path: Path) -> dict[str, Any]:
    """With nothing written at `path`, so that the packs hold there again."""
    first, *rest = path
    left = {key: value for key, value in written.items() if key != first}
    if rest and (inner := struck(written.get(first, {}), rest)):
        return {**written, first: inner}
    return left
