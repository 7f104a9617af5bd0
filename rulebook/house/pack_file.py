"""House rules as a file that clubs share. docs/pack-format.md describes it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import yaml
from charset_normalizer import from_bytes
from rapidfuzz import process

from rulebook.house.pack_text import Place, fault, parsed
from rulebook.house.schema import FORMAT, HEADER, VERSION, Schema, schemas_at
from rulebook.house.shipped import SECTIONS
from rulebook.house.written import REMOVED, Unsound, Written
from rulebook.refusal import Refusal
from rulebook.wording import listed

MOST_MEGABYTES = 2
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_SHAPES = {
    "object": "a set of fields",
    "array": "a list",
    "string": "text",
    "integer": "a whole number",
    "boolean": "true or false",
    "null": "null",
}
_KINDS = {dict: "object", list: "array", str: "string", int: "integer", bool: "boolean", type(None): "null"}
_OTHER_FILES = {
    "cometfall-map": "That is a map file. Import it in the map editor.",
    "cometfall-roster": "That is a roster file. Import it where a warband is founded.",
}


@dataclass(frozen=True)
class Pack:
    name: str
    about: str
    written: dict[str, Any]
    lines: Mapping[Place, int]

    def located(self, unsound: Unsound) -> Refusal:
        """With the line of the field at fault, or else of the nearest thing round it that the file has."""
        place: Place = ()
        for step in unsound.path:  # a path may have steps that a file does not, such as an effect's kind
            index = int(step) if str(step).isdecimal() else step
            place = next((each for each in ((*place, str(step)), (*place, index)) if each in self.lines), place)
        last = str(unsound.path[-1]) if unsound.path else ""
        shown = place if place and str(place[-1]) == last else tuple(map(str, unsound.path))
        return fault(self.lines[place] if place else None, shown, unsound.message)


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def write(written: Written, name: str, schema_address: str = "") -> str:
    hint = f"# yaml-language-server: $schema={schema_address}\n" if schema_address else ""
    sections = {section: written[section] for section in SECTIONS if written.get(section)}
    header = yaml.safe_dump({"format": FORMAT, "version": VERSION, "name": name}, sort_keys=False, allow_unicode=True)
    parts = (
        yaml.dump({key: each}, Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=110)
        for key, each in sections.items()
    )
    return "\n".join([hint + header, *parts])


def decoded(content: bytes) -> str:
    _check_size(len(content))
    if content.startswith(b"PK\x03\x04"):
        raise fault(None, (), "That is a zip file, such as a campaign archive or a spreadsheet. A pack is YAML text.")
    if (reading := from_bytes(content, cp_isolation=_ENCODINGS, threshold=0.5).best()) is None:
        raise fault(None, (), "That is not a text file. A pack of house rules is YAML or JSON.")
    return str(reading)


def read(text: str) -> Pack:
    """Its shape is checked here. Whether it can be played depends on the campaign that it joins."""
    _check_size(len(text.encode(errors="replace")))
    if not text.strip():
        raise fault(None, (), "There is nothing to read. Choose a file, or paste a pack’s text.")
    document = parsed(text)
    content, lines = document.content, document.lines
    given = str(content.get("format")).strip().casefold() if isinstance(content, dict) else ""
    if given != FORMAT:
        usual = f"That is not a pack of house rules, which starts with “format: {FORMAT}”."
        raise fault(lines.get(("format",), 1), ("format",), _OTHER_FILES.get(given, usual))
    version, line = content.get("version"), lines.get(("version",), lines["format",])
    if isinstance(version, int) and version > VERSION:
        raise fault(line, ("version",), f"It is {version}, which needs a newer Cometfall. This one reads {VERSION}.")
    if version != VERSION:
        raise fault(line, ("version",), f"It should be {VERSION}.")
    content = {key: each for key, each in content.items() if each is not None} | {"format": FORMAT}
    _check_shape(content, (), lines)
    written = {key: each for key, each in content.items() if key not in HEADER}
    return Pack(content.get("name", "")[:200], content.get("about", "")[:2000], written, lines)


def _check_size(size: int) -> None:
    if size > MOST_MEGABYTES * 2**20:
        raise fault(None, (), f"That is larger than {MOST_MEGABYTES} MB, the most for a pack.")


def _check_shape(value: Any, place: Place, lines: Mapping[Place, int]) -> None:
    """Unknown fields, and values of the wrong kind, so that whatever reads it next can trust its outline."""
    shapes, kind = schemas_at(place), _KINDS[type(value)]
    fitting = [each for each in shapes if each.get("type") == kind or each.get("const", ...) == value or not each]
    if not fitting:
        wanted = dict.fromkeys(_SHAPES[each["type"]] for each in shapes if each.get("type") in _SHAPES)
        advice = " Only a row, a price or another entry of a mapping can be removed." if value == REMOVED else ""
        raise fault(lines[place], place, f"It should be {listed(wanted, 'or')}, not {_shown(value)}.{advice}")
    if {} in fitting:
        return
    inner = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for step, each in inner:
        if not schemas_at((*place, step)):
            raise fault(lines[*place, step], (*place, step), _unknown(str(step), fitting))
        _check_shape(each, (*place, step), lines)


def _shown(value: Any) -> str:
    if isinstance(value, dict | list):
        return _SHAPES[_KINDS[type(value)]]
    return "empty" if value is None else f"“{str(value)[:40]}”"


def _unknown(name: str, shapes: list[Schema]) -> str:
    fields = [field for each in shapes for field in each.get("properties", {})]
    near = process.extractOne(name[:60].lower(), fields, score_cutoff=75)
    return "There is no such field here." + (f" Did you mean “{near[0]}”?" if near else "")
