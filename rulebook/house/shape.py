"""What house rules must look like before they are worth reading: plain JSON, of a sane size, under good keys."""

import json
import re
from collections.abc import Mapping
from typing import Any

from rulebook.dice import Dice
from rulebook.house.shipped import CATALOGUE_SECTIONS, LIBRARY_SECTIONS, SECTIONS, shipped
from rulebook.house.written import REMOVED, Unsound, Written
from rulebook.refusal import Refusal
from rulebook.wording import listed

MOST_CHARACTERS = 1_000_000
MOST_LISTS = 40  # besides the shipped ones
LONGEST_KEY = 60
LONGEST_TEXT = 4_000
MOST_THROWS = 50_000  # that dice may have, where every one is counted to give the chances
_DEEPEST = 30
_SHORTER_KEYS = {("materials",): 20, ("terrain", "types"): 30}
_KEY = re.compile(r"[A-Za-z0-9_-]+")
_ENTRY_KEY = re.compile(r"[a-z0-9]+(-+[a-z0-9]+)*-?")
_UNSHOWABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ud800-\udfff]")
_LEVELS = (*((section,) for section in (*CATALOGUE_SECTIONS, *LIBRARY_SECTIONS)), ("terrain", "types"))
# The app's own code names these, so they may be changed and never taken away.
_KEPT = (*_LEVELS, ("terrain", "enhancements"), ("post_battle", "boons"), ("post_battle", "thresholds"))
_KEPT_FIGURES = (("arms", "melee", "fist"), ("arms", "melee", "natural"), ("arms", "edges", "shield"))


def check_shape(written: Written) -> None:
    if not isinstance(written, Mapping):
        raise Unsound("House rules are a set of sections, each under its name.")
    _plain(written, ())
    if len(json.dumps(written, ensure_ascii=False)) > MOST_CHARACTERS:
        raise Unsound(f"House rules may come to {MOST_CHARACTERS:,} characters at most.")
    for section, part in written.items():
        if section not in SECTIONS:
            raise Unsound(f"House rules have no section called “{section}”. There are {listed(SECTIONS)}.", [section])
        _mapping(part, section)
    for path in _KEPT:
        for key in shipped_at(path):
            _not_removed(written, *path, key)
    for path in _KEPT_FIGURES:
        _not_removed(written, *path)
    for path in _LEVELS:
        _entries(_at(written, path), *path)
    lists = {key: each for key, each in written.get("lists", {}).items() if each != REMOVED}
    if len(lists.keys() - shipped("lists").keys()) > MOST_LISTS:
        raise Unsound(f"A campaign may have {MOST_LISTS} warband lists of its own at most.", ["lists"])
    for key, each in lists.items():
        _entries(each.get("units", {}), "lists", key, "units")
    for key, table in written.get("tables", {}).items():
        if isinstance(table, Mapping) and table.get("dice"):
            countable(str(table["dice"]), "tables", key, "dice")


def shipped_at(path: tuple[str, ...]) -> Any:
    return _at(shipped(path[0]), path[1:])


def countable(expression: str, *path: str) -> None:
    try:
        dice = Dice.parse(expression)
    except Refusal as refusal:
        raise Unsound(refusal.message, path) from refusal
    if dice.sides**dice.count > MOST_THROWS:
        raise Unsound(f"{dice} can fall in too many ways for its chances to be shown. Use fewer dice.", path)


def _plain(part: Any, path: tuple[str, ...]) -> None:
    if len(path) > _DEEPEST:
        raise Unsound("This is nested too deeply.", path)
    if isinstance(part, Mapping):
        for key, value in part.items():
            if not (isinstance(key, str) and _KEY.fullmatch(key) and len(key) <= LONGEST_KEY):
                shown = _UNSHOWABLE.sub("?", str(key))[:LONGEST_KEY]
                rule = f"up to {LONGEST_KEY} letters, digits and hyphens"
                raise Unsound(f"“{shown}” will not do as a key, which is {rule}.", (*path, shown))
            if re.fullmatch(r"-?0[0-9]+", key):
                raise Unsound(f"Write {key} without its leading zero.", (*path, key))
            _plain(value, (*path, key))
    elif isinstance(part, list | tuple):
        for place, value in enumerate(part):
            _plain(value, (*path, str(place)))
    elif isinstance(part, str):
        if _UNSHOWABLE.search(part):
            raise Unsound("This holds a character that cannot be shown.", path)
        if len(part) > LONGEST_TEXT:
            raise Unsound(f"A text may have {LONGEST_TEXT:,} characters at most, and this has {len(part):,}.", path)
    elif part is not None and not (isinstance(part, int) and abs(part) < 2**63):
        raise Unsound("This must be text, or a whole number of an ordinary size.", path)


def _entries(entries: Any, *path: str) -> None:
    longest = _SHORTER_KEYS.get(path, LONGEST_KEY)
    for key, entry in _mapping(entries, *path).items():
        if not _ENTRY_KEY.fullmatch(key) or len(key) > longest:
            raise Unsound(f"A key here is up to {longest} small letters, digits and hyphens.", (*path, key))
        if entry != REMOVED and not isinstance(_mapping(entry, *path, key).get("race", ""), str):
            raise Unsound("This must be the key of a race.", (*path, key, "race"))


def _mapping(part: Any, *path: str) -> Mapping[str, Any]:
    if not isinstance(part, Mapping):
        raise Unsound("This must be a set of fields, each under its name.", path)
    return part


def _not_removed(written: Written, *path: str) -> None:
    if _at(written, path) == REMOVED:
        advice = " Ban it instead." if path[0] in shipped("banned") else ""
        raise Unsound(f"“{path[-1]}” is part of the shipped rules, and cannot be removed.{advice}", path)


def _at(part: Any, path: tuple[str, ...]) -> Any:
    for key in path:
        part = part.get(key, {}) if isinstance(part, Mapping) else {}
    return part
