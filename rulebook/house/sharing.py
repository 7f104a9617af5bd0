"""What a campaign puts into a pack, and how a pack joins the house rules that a campaign has."""

import hashlib
from collections.abc import Iterator, Mapping
from typing import Any

from rulebook.house.checking import check
from rulebook.house.shipped import CATALOGUE_SECTIONS, shipped
from rulebook.house.written import Path, Unsound, Written, merged, put, struck
from rulebook.settings import Settings

# Where whole entries are kept. A pack's own replaces a house entry of the same key, and is not blended with it.
_SHELVES = [
    *((section,) for section in (*CATALOGUE_SECTIONS, "battle_magic", "scenarios", "tables")),
    ("terrain", "types"),
    *(("arms", shelf) for shelf in ("melee", "missile", "innate", "edges")),
]


def to_share(settings: Settings, written: Written) -> dict[str, Any]:
    """Without what is there only for an imported roster, unless another house rule needs some of that."""
    own = dict(written)
    for path, _ in _imported(written):
        own = struck(own, path)
    try:
        check(settings, own)
    except Unsound:
        return dict(written)
    return own


def joined(now: Written, pack: Written, *, replacing: bool) -> dict[str, Any]:
    """Either way, what imported rosters need stays."""
    both = {} if replacing else dict(now)
    for path, entry in _imported(now):
        both = put(both, path, entry)
    for shelf in _SHELVES:
        if theirs := _at(pack, shelf):
            for key in theirs.keys() - _at({shelf[0]: shipped(shelf[0])}, shelf).keys():
                both = struck(both, [*shelf, key]) if _is_whole(theirs[key], shelf) else both
    bans = {
        key: [*dict.fromkeys([*_at(both, ["banned"]).get(key, []), *keys])]
        for key, keys in pack.get("banned", {}).items()
    }
    return merged(both, {**pack, "banned": bans} if bans else pack)


def scenario_keys(now: Written, pack: Written) -> dict[str, str]:
    """The key that each of a pack's scenarios takes here. Campaigns number their own alike, so the name decides."""
    here = {each["name"].casefold(): key for key, each in now.get("scenarios", {}).items()}
    names = {key: each.get("name", "").casefold() for key, each in _entries(pack.get("scenarios", {}))}
    fresh = {name: f"pack-{hashlib.sha256(name.encode()).hexdigest()[:8]}" for name in names.values()}
    keys = {key: here.get(name, fresh[name]) for key, name in names.items()}
    if len(set(keys.values())) < len(keys):
        twin = next(key for key in reversed(keys) if list(keys.values()).count(keys[key]) > 1)
        raise Unsound("Each scenario needs a name of its own.", ["scenarios", twin, "name"])
    return keys


def rekeyed(pack: Written, keys: Mapping[str, str]) -> dict[str, Any]:
    def renamed(value: Any) -> Any:
        if isinstance(value, Mapping):
            return {key: each if key in ("name", "dice") else renamed(each) for key, each in value.items()}
        return [renamed(each) for each in value] if isinstance(value, list) else keys.get(value, value)

    moved = dict(pack)
    if keys:
        moved["scenarios"] = {keys.get(key, key): each for key, each in pack["scenarios"].items()}
    for path in (["tables"], ["banned", "scenarios"]):
        if found := _at(pack, path):
            moved = put(moved, path, renamed(found))
    return moved


def _is_whole(entry: Any, shelf: Path) -> bool:
    return isinstance(entry, Mapping) and ("name" in entry or shelf[0] in ("arms", "battle_magic"))


def _at(written: Written, path: Path) -> Any:
    found: Any = written
    for step in path:
        found = found.get(step, {})
    return found


def _entries(shelf: Written) -> Iterator[tuple[str, Any]]:
    return ((key, entry) for key, entry in shelf.items() if isinstance(entry, Mapping))


def _imported(written: Written) -> Iterator[tuple[Path, Any]]:
    for section in CATALOGUE_SECTIONS:
        for key, entry in _entries(written.get(section, {})):
            if entry.get("imported"):
                yield (section, key), entry
            elif section == "lists":
                units = _entries(entry.get("units", {}))
                yield from (((section, key, "units", name), unit) for name, unit in units if unit.get("imported"))
