"""Names, lists and numbers as people type them."""

import re
import unicodedata
from collections.abc import Iterable

from warbands.importing.reading import Piece

# Colour codes, control characters, invisible spaces, and the marks that would reverse whatever follows.
_UNSHOWABLE = re.compile(
    r"\x1b\[[0-9;]*m|[\x00-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff\ufffe\uffff]"
)
_MOST_NORMALISED = 300  # letters. The time that it takes grows with the square of a run of accents
_NOTHING = {"", "-", "--", "–", "—", "none", "n/a", "#n/a", "null", "nil", "keine"}
_BEFORE = re.compile(r"(?P<count>[0-9]{1,9})(?: ?[x×] |[x×](?=[A-Z])|×| )(?P<name>\D.*)")
_AFTER = re.compile(r"(?P<name>.+?)(?: [x×] ?(?P<count>[0-9]{1,9})| ?\([x×]?(?P<bracketed>[0-9]{1,9})[x×]?\))")


def tidy(text: str) -> str:
    """On one line, with single spaces."""
    text = " ".join(_UNSHOWABLE.sub("", " ".join(text.split())).split())
    return unicodedata.normalize("NFC", text) if len(text) <= _MOST_NORMALISED else text


def folded(text: str) -> str:
    """What is left of a key or a heading without its case, accents, spaces and punctuation."""
    return "".join(
        letter for letter in unicodedata.normalize("NFKD", text[:_MOST_NORMALISED].casefold()) if letter.isalnum()
    )


def is_nothing(text: str) -> bool:
    return text.casefold() in _NOTHING


def quoted(text: object, most: int = 60) -> str:
    shown = tidy(str(text)[: most * 4])
    return f"“{shown[:most]}…”" if len(shown) > most else f"“{shown}”"


def some(names: Iterable[str], most: int = 8) -> str:
    distinct = list(dict.fromkeys(names))
    more = f" and {len(distinct) - most} more" if len(distinct) > most else ""
    return ", ".join(map(quoted, distinct[:most])) + more


def split(text: str) -> list[str]:
    """At commas, semicolons and line ends, but not inside brackets: “Wizard (Frost, Flame), Fear” is two."""
    parts: list[str] = []
    start = depth = 0
    last_close = max(map(text.rfind, ")]}"))
    for mark in re.finditer(r"[,;\n()\[\]{}]", text):
        if mark[0] in "([{":
            depth += mark.start() < last_close  # A bracket that is never closed must not swallow the rest.
        elif mark[0] in ")]}":
            depth = max(0, depth - 1)
        elif depth == 0:
            parts.append(text[start : mark.start()])
            start = mark.end()
    return [name for part in [*parts, text[start:]] if not is_nothing(name := tidy(part))]


def piece(text: str) -> Piece:
    """“2x Dagger”, “2 Daggers”, “Dagger x2” and “Dagger (2)” are all two."""
    if found := _BEFORE.fullmatch(text):
        return Piece(found["name"].strip(), int(found["count"]))
    if found := _AFTER.fullmatch(text):
        return Piece(found["name"].strip(), int(found["count"] or found["bracketed"]))
    return Piece(text)
