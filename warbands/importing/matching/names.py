"""Telling when two names are the same, and when one is only a slip for another."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple

from rapidfuzz import fuzz, process

from rulebook.packs import read_pack
from rulebook.warbands.names import LONGEST_NAME

_SMALL_WORDS = {"the", "of", "and", "und", "a"}
_ENDINGS = [
    (re.compile(ending), stem)
    for ending, stem in [
        ("men$", "man"),
        ("ves$", "f"),
        ("(?<=.[^s])s$|(?<=y)z$", ""),
        ("(?<=..)e$", ""),
        ("y$", "i"),
        ("^armor$", "armour"),
    ]
]
_REMARK = re.compile(r"([^(\[]+)[(\[](.*)[)\]]", re.DOTALL)
_ALIKE = 88  # per cent. A war horn is 86 per cent a warhorse
_CLEAR_LEAD = 4
_SHORTEST_GUESS = 5


class Found(NamedTuple):
    key: str
    sure: bool
    remark: str = ""  # what stood in brackets after the name


@cache
def aliases() -> Mapping[str, Any]:
    pack: dict[str, Any] = read_pack("aliases")
    return pack


def tidy(text: str, longest: int = LONGEST_NAME) -> str:
    """On one line, with nothing that cannot be shown."""
    shown = "".join(" " if unicodedata.category(letter) in ("Cc", "Cs") else letter for letter in text[: 4 * longest])
    line = " ".join(unicodedata.normalize("NFC", shown).split())[:longest].strip()
    return line if any(unicodedata.category(letter) not in ("Cf", "Zs") for letter in line) else ""


def bare_words(name: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", name.casefold())
    return re.findall(r"[^\W_]+", re.sub("['`\u2018\u2019\u0300-\u036f]", "", letters))


@lru_cache(maxsize=4096)
def words(name: str) -> tuple[str, ...]:
    """Its words, cut down so that a singular and its plural are the same."""
    stems = []
    for word in bare_words(name):
        if word not in _SMALL_WORDS:
            stem = word
            for ending, instead in _ENDINGS:
                stem = ending.sub(instead, stem)
            stems.append(stem)
    return tuple(stems)


def plain(name: str) -> str:
    return "".join(words(name)) or name


def among(name: str, others: Iterable[str]) -> bool:
    return plain(name) in map(plain, others)


def with_remark(name: str) -> tuple[str, str]:
    """For example "Wizard" and "Zzap!" from "Wizard (Zzap!)"."""
    parts = _REMARK.fullmatch(name)
    return (parts[1].strip(), parts[2].strip()) if parts else (name, "")


def _in_any_order(name: str) -> str:
    return " ".join(sorted(words(name))) or name


class Index:
    """Keys by their names. Where two have the same name the first wins, and a name always beats an alias."""

    def __init__(self, names: Mapping[str, Iterable[str]], others: Mapping[str, Iterable[str]] | None = None) -> None:
        self._plain: dict[str, str] = {}
        self._sorted: dict[str, str] = {}
        for source in (names, others or {}):
            for key in names:
                for name in filter(None, source.get(key, ())):
                    self._plain.setdefault(plain(name), key)
                    self._sorted.setdefault(_in_any_order(name), key)

    def exactly(self, written: str) -> Found | None:
        for name, remark in ((written, ""), with_remark(written)):
            if key := self._plain.get(plain(name)) or self._sorted.get(_in_any_order(name)):
                return Found(key, True, remark)
        return None

    def find(self, written: str) -> Found | None:
        return self.exactly(written) or self._nearly(*with_remark(written))

    def _nearly(self, name: str, remark: str) -> Found | None:
        """Only a slip of the pen, and only if nothing else is nearly as close."""
        wanted = plain(name)
        if len(wanted) < _SHORTEST_GUESS:
            return None
        swaps = (wanted[:n] + wanted[n + 1] + wanted[n] + wanted[n + 2 :] for n in range(len(wanted) - 1))
        if swapped := next((self._plain[each] for each in swaps if each in self._plain), None):
            return Found(swapped, False, remark)
        close = process.extract(wanted, list(self._plain), scorer=fuzz.ratio, score_cutoff=_ALIKE - _CLEAR_LEAD)
        if not close or close[0][1] < _ALIKE:
            return None
        keys = {self._plain[each] for each, score, _ in close if score > close[0][1] - _CLEAR_LEAD}
        return Found(keys.pop(), False, remark) if len(keys) == 1 else None
