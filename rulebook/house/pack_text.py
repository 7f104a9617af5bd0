"""A pack's text as plain JSON values, with the line of each.

YAML guesses that `no` is false and `1:30` is 90. Here a bare word is whatever the schema expects in its place.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from rulebook.house.schema import schemas_at
from rulebook.refusal import Refusal

Place = tuple[str | int, ...]
DEEPEST = 40
MOST_VALUES = 100_000
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,15}(\.0+)?")
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_ESCAPE = re.compile(r"\\(?:u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})|.)", re.IGNORECASE)
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)  # round a pack that was copied from a chat
_FORUM_SPACES = re.compile(r"(?:^|[:,-])[ \xa0]+", re.MULTILINE)
_UNSHOWABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff\u202a-\u202e\u2066-\u2069]")


def fault(line: int | None, place: Place, problem: str) -> Refusal:
    """Entries of a list are counted from 1, as people count them."""
    steps = " → ".join(f"entry {step + 1}" if isinstance(step, int) else step[:40] for step in place[-8:])
    where = ", ".join(filter(None, [f"Line {line}" if line else "", steps]))
    return Refusal(f"{where}: {problem}" if where else problem, field="text")


@dataclass
class Document:
    content: Any = None
    lines: dict[Place, int] = field(default_factory=dict)


def parsed(text: str) -> Document:
    text = _as_yaml(text)
    if odd := _UNSHOWABLE.search(text):
        line = text.count("\n", 0, odd.start()) + 1
        raise fault(line, (), f"There is a control character (U+{ord(odd[0]):04X}). Save it again as plain text.")
    reader = _Reader(yaml.parse(text, Loader=_LOADER))
    try:
        return reader.whole()
    except yaml.MarkedYAMLError as error:
        raise _bad_syntax(error, text.split("\n"), reader.place) from None


def _as_yaml(text: str) -> str:
    """JSON is YAML, but for its tabs and the way that it spells an emoji."""
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    text = _FORUM_SPACES.sub(lambda found: found[0].replace("\xa0", " "), _FENCE.sub("", text))
    if not text.lstrip().startswith("{"):
        return text

    def joined(escape: re.Match[str]) -> str:
        return bytes.fromhex(escape[1] + escape[2]).decode("utf-16-be") if escape[1] else escape[0]

    return _ESCAPE.sub(joined, text.replace("\t", " "))


def _bad_syntax(error: yaml.MarkedYAMLError, lines: list[str], place: Place) -> Refusal:
    at = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    began = error.context_mark.line if error.context_mark else at
    advice = "Check the indents, brackets and quotes. Text with “: ” or “#” in it needs quotes."
    if "nesting" in str(error.problem):  # the parser looks ahead, and has a limit of its own
        advice = f"It is nested more than {DEEPEST} deep."
    elif any(line.lstrip().startswith("//") for line in lines[: at + 1]):
        advice = "A comment starts with “#”, not “//”."
    elif "\t" in lines[at]:
        advice = "Indent with spaces, not tabs."
    elif began < at and "block" not in (error.context or ""):
        advice = f"Something that was opened on line {began + 1} may not have been closed."
    return fault(at + 1, place, f"This cannot be read as YAML or JSON ({error.problem}). {advice}")


class _Reader:
    """It builds from the parser's events, so that nothing is expanded or nested before it has been counted."""

    def __init__(self, events: Iterator[Any]) -> None:
        self.events, self.document = events, Document()
        self.place: Place = ()

    def whole(self) -> Document:
        for event in self.events:
            if not isinstance(event, yaml.NodeEvent):
                continue
            if not self.document.lines:
                self.document.content = self._value(event, ())
            elif getattr(event, "value", None) != "":
                raise fault(_line(event), (), "A second document begins here. Import one pack at a time.")
        return self.document

    def _value(self, event: Any, place: Place) -> Any:
        self.place = place
        self.document.lines.setdefault(place, _line(event))
        self._admit(event, place)
        if isinstance(event, yaml.ScalarEvent):
            return _scalar(event, place)
        if isinstance(event, yaml.SequenceStartEvent):
            return [self._value(each, (*place, index)) for index, each in enumerate(self._members())]
        fields: dict[str, Any] = {}
        for each in self._members():
            self._admit(each, place)
            if not isinstance(each, yaml.ScalarEvent):
                raise fault(_line(each), place, "A field’s name should be a word or a number.")
            name = _text(each, place).strip()
            name = str(int(name)) if name.isascii() and name.isdecimal() and len(name) < 10 else name
            if name in fields:
                first = self.document.lines[*place, name]
                raise fault(_line(each), (*place, name), f"It is given twice. The first is on line {first}.")
            self.document.lines[*place, name] = _line(each)
            self.place = (*place, name)
            fields[name] = self._value(next(self.events), (*place, name))
        return fields

    def _members(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def _admit(self, event: Any, place: Place) -> None:
        if isinstance(event, yaml.AliasEvent):
            raise fault(_line(event), place, "A pack cannot use an alias (*). Write it out, or put text in quotes.")
        if event.tag:
            raise fault(_line(event), place, "A pack cannot use a tag (!). Take it out, or put text in quotes.")
        if event.anchor:
            raise fault(_line(event), place, "A pack cannot use an anchor (&). Take it out, or put text in quotes.")
        if len(place) > DEEPEST:
            raise fault(_line(event), place[:3], f"It is nested more than {DEEPEST} deep.")
        if len(self.document.lines) > MOST_VALUES:
            raise fault(_line(event), (), f"A pack can hold {MOST_VALUES:,} values at most.")


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _text(event: Any, place: Place) -> str:
    if _UNSHOWABLE.search(text := str(event.value).replace("\r\n", "\n")):
        raise fault(_line(event), place, "It holds a control character.")
    return unicodedata.normalize("NFC", text)


def _scalar(event: Any, place: Place) -> Any:
    text, bare = _text(event, place), not event.style
    word = text.strip().lower()
    if bare and word in ("", "~", "null"):
        return None
    if word not in _TRUTHS and not _WHOLE_NUMBER.fullmatch(word):
        return text
    kinds = {each.get("type") for each in schemas_at(place)}
    if word in _TRUTHS:
        return _TRUTHS[word] if "boolean" in kinds else text
    return text if "string" in kinds and "integer" not in kinds else int(word.partition(".")[0])
