"""Reading what stands at a place in the rules, and writing there only what differs from the packs."""

from collections.abc import Collection, Mapping
from copy import deepcopy
from functools import cache
from itertools import count
from typing import Any

from django.utils.text import slugify

from rulebook.house.laying import laid
from rulebook.house.shipped import shipped
from rulebook.house.written import REMOVED, Path, Written, put, struck

_LONGEST_STEM = 28
_packs = cache(shipped)  # shared, so only copies of its parts are given out


def found(within: Any, path: Path, otherwise: Any = None) -> Any:
    for step in path:
        if not isinstance(within, Mapping) or step not in within:
            return otherwise
        within = within[step]
    return within


class Standing:
    """The rules as they are played. Each section is laid once, however many fields read it."""

    def __init__(self, written: Written) -> None:
        self.written = written
        self._sections: dict[str, Any] = {}

    def at(self, path: Path, otherwise: Any = None) -> Any:
        section, *rest = path
        if section not in self._sections:
            self._sections[section] = laid(section, self.written)
        return found(self._sections[section], rest, otherwise)


def as_shipped(path: Path, otherwise: Any = None) -> Any:
    return deepcopy(found(_packs(path[0]), path[1:], otherwise))


def is_changed(written: Written, path: Path) -> bool:
    return found(written, path, ...) is not ...


def alike(one: Any, other: Any) -> bool:
    """Ticked boxes come in the form's order, so a list of keys is compared as a set."""
    if isinstance(one, Mapping) and isinstance(other, Mapping):
        return one.keys() == other.keys() and all(alike(one[key], other[key]) for key in one)
    if isinstance(one, list) and isinstance(other, list):
        if all(isinstance(each, str) for each in (*one, *other)):
            return sorted(one) == sorted(other)
        return len(one) == len(other) and all(map(alike, one, other))
    return bool(one == other)


def with_value(written: Written, path: Path, value: Any, default: Any = REMOVED) -> Written:
    """`default` is what it means for the packs to say nothing there."""
    written = _opened(written, path)
    if alike(value, as_shipped(path, default)):
        return struck(written, path)
    return put(written, path, value)


def put_back(written: Written, path: Path) -> Written:
    return struck(_opened(written, path), path)


def _opened(written: Written, path: Path) -> Written:
    """A pack may remove a whole mapping on the way to `path`. To write inside it, its parts are removed one by one."""
    for above in (path[:depth] for depth in range(1, len(path))):
        if found(written, above) == REMOVED:
            written = put(written, above, dict.fromkeys(as_shipped(above, {}), REMOVED))
    return written


def fresh_key(name: str, taken: Collection[str]) -> str:
    """The prefix keeps a house entry clear of every key that the rules act on, now or in a later version."""
    stem = f"house-{slugify(name).replace('_', '-')[:_LONGEST_STEM].strip('-') or 'entry'}"
    keys = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(key for key in keys if key not in taken)
