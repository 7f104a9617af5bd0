"""The packs as plain JSON, section by section, for house rules to be laid over or compared with."""

import json
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from rulebook.packs import read_pack
from rulebook.postbattle.tables import read_tables
from rulebook.scenarios.library import read_library
from rulebook.warbands.bans import Banned
from rulebook.warbands.catalogue import read_catalogue

CATALOGUE_SECTIONS = (
    "lists",
    "hired_swords",
    "races",
    "rules",
    "items",
    "materials",
    "skill_lists",
    "skills",
    "spell_lists",
    "spells",
    "mutations",
)
LIBRARY_SECTIONS = ("scenarios", "tables")
_READERS: dict[str, Callable[[], Any]] = {
    "terrain": partial(read_pack, "terrain"),
    "post_battle": read_tables,
    "arms": partial(read_pack, "arms"),
    "battle_magic": partial(read_pack, "battle-magic"),
    "trading": partial(read_pack, "trading"),
    "recruiting": partial(read_pack, "recruiting"),
    "captives": partial(read_pack, "captives"),
    "wear": partial(read_pack, "postbattle/wear"),
    "shadowlord": partial(read_pack, "postbattle/shadowlord"),
    "banned": lambda: Banned().model_dump(),
}
SECTIONS = (*CATALOGUE_SECTIONS, *_READERS, *LIBRARY_SECTIONS)


def shipped(section: str) -> dict[str, Any]:
    """A fresh copy. Numeric keys are strings, as they are in stored house rules."""
    return dict(json.loads(_as_json(section)))


@cache
def _as_json(section: str) -> str:
    if section in _READERS:
        return json.dumps(_READERS[section]())
    return _parts(read_catalogue if section in CATALOGUE_SECTIONS else read_library)[section]


@cache
def _parts(read: Callable[[], dict[str, Any]]) -> dict[str, str]:
    return {section: json.dumps(entries) for section, entries in read().items()}
