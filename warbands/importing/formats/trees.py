"""JSON, YAML and XML as plain mappings and lists, within the limits, or a refusal that names the line."""

import json
import re
from collections import Counter
from typing import Any
from xml.etree.ElementTree import Element, ParseError

import yaml
from defusedxml import DefusedXmlException, ElementTree

from rulebook.refusal import Refusal
from warbands.importing.formats import limits
from warbands.importing.formats.words import quoted

UNSTORABLE = re.compile(r"[\x00\ud800-\udfff]")
DOCTYPE = "That file declares a document type or entities, which no roster does. Save it again from its app."
_TOO_DEEP = f"That file is nested more than {limits.DEPTH} levels deep, which no roster is."
_TOO_MANY = f"That file holds more than {limits.VALUES:,} values, which no roster does."
_LOADER = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader


def from_json(text: str) -> object:
    try:
        tree = json.loads(text, object_pairs_hook=_without_repeats, strict=False)
    except json.JSONDecodeError as error:
        cut = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
        cause = "it stops short" if cut else error.msg[0].lower() + error.msg[1:]
        if text.startswith(("//", "/*"), error.pos):
            cause = "JSON cannot have comments"
        elif not cut and text[: error.pos].rstrip().endswith(",") and text[error.pos] in "]}":
            cause = "there is a comma with nothing after it"
        raise Refusal(
            f"That JSON is broken at line {error.lineno}, column {error.colno}: {cause}. "
            "Save it again from its app, and send all of it."
        ) from None
    except RecursionError:
        raise Refusal(_TOO_DEEP) from None
    except ValueError:
        raise Refusal("That file holds a number thousands of digits long, which no roster does.") from None
    return _held_to_limits(tree)


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        key = Counter(key for key, _ in pairs).most_common(1)[0][0]
        raise Refusal(f"One entry of that JSON has {quoted(UNSTORABLE.sub('', key))} twice. Take one away.")
    return fields


def _held_to_limits(tree: object) -> object:
    """Walks it as a reader would, so what a YAML alias repeats is counted every time."""
    waiting, values, letters = [(tree, 0)], 0, 0
    while waiting:
        value, depth = waiting.pop()
        if depth > limits.DEPTH:
            raise Refusal(_TOO_DEEP)
        if isinstance(value, str):
            letters += len(value)
            if UNSTORABLE.search(value):
                raise Refusal(f"{quoted(UNSTORABLE.sub('?', value))} holds a NUL or half a character. Type it again.")
        elif isinstance(value, dict | list):
            values += len(value)
            if values > limits.VALUES:
                raise Refusal(_TOO_MANY)
            waiting += [(each, depth + 1) for each in ([*value, *value.values()] if isinstance(value, dict) else value)]
        if letters > limits.BYTES:
            raise Refusal(f"That file's aliases repeat into more than {limits.MEGABYTES} MB, which no roster does.")
    return tree


def from_yaml(text: str) -> object:
    """Every scalar stays the text that was typed, so “No” is a name and 010 is ten. Tags mean nothing."""
    documents: list[object] = []
    open_parts: list[tuple[yaml.CollectionStartEvent, list[Any]]] = []
    anchors: dict[str | None, object] = {}
    try:
        for number, event in enumerate(yaml.parse(text, _LOADER)):
            if number > limits.VALUES:
                raise Refusal(_TOO_MANY)
            value: object
            if isinstance(event, yaml.CollectionStartEvent):
                open_parts.append((event, []))
                if len(open_parts) > limits.DEPTH:
                    raise Refusal(_TOO_DEEP)
                continue
            if isinstance(event, yaml.CollectionEndEvent):
                start, parts = open_parts.pop()
                value = _mapping(parts, start) if isinstance(start, yaml.MappingStartEvent) else parts
                anchors[start.anchor] = value
            elif isinstance(event, yaml.ScalarEvent):
                empty = not event.style and event.value in ("", "~", "null", "Null", "NULL")
                value = anchors[event.anchor] = None if empty else event.value
            elif isinstance(event, yaml.AliasEvent):
                if event.anchor not in anchors:
                    raise _broken_yaml(event.start_mark, f"{quoted(f'*{event.anchor}')} stands for nothing above it")
                value = anchors[event.anchor]
            else:
                continue
            (open_parts[-1][1] if open_parts else documents).append(value)
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        problem = getattr(error, "problem", None) or "it holds a character that YAML does not allow"
        if "nesting" in problem:  # The parser looks ahead, and may get there first.
            raise Refusal(_TOO_DEEP) from None
        raise _broken_yaml(getattr(error, "problem_mark", None), problem) from None
    documents = [document for document in documents if document is not None]
    if len(documents) > 1:
        raise Refusal("That file holds several YAML documents, parted by “---”. Import one warband at a time.")
    return _held_to_limits(documents[0] if documents else None)


def _mapping(parts: list[Any], start: yaml.Event) -> dict[str, object]:
    fields: dict[str, object] = {}
    for key, value in zip(parts[::2], parts[1::2], strict=True):
        if not isinstance(key, str):
            raise _broken_yaml(start.start_mark, "the entry that starts there has a field with no name")
        if key in fields:
            raise _broken_yaml(start.start_mark, f"the entry that starts there has {quoted(key)} twice")
        fields[key] = value
    merged = fields.pop("<<", [])
    for other in merged if isinstance(merged, list) else [merged]:
        if not isinstance(other, dict) or len(other) + len(fields) > 100:
            raise _broken_yaml(start.start_mark, "“<<” should stand for a few named fields")
        fields = other | fields
    return fields


def _broken_yaml(mark: Any, problem: str) -> Refusal:
    where = f" at line {mark.line + 1}" if mark else ""
    return Refusal(
        f"That YAML is broken{where}: {problem}. Indent with spaces, not tabs, and put quotes round a value that "
        "holds a colon."
    )


def from_xml(text: str) -> Element:
    """With no namespaces in its tags."""
    if text.count("<") > 2 * limits.VALUES:
        raise Refusal(_TOO_MANY)
    try:
        # It is text already, so the encoding that it declares no longer holds.
        root = ElementTree.fromstring(re.sub(r"\A<\?xml[^>\n]*\?>", "", text), forbid_dtd=True)
    except DefusedXmlException:
        raise Refusal(DOCTYPE) from None
    except ParseError as error:
        raise Refusal(f"That XML is broken ({error}). Save it again from its app, and send all of it.") from None
    level = [root]
    for _ in range(limits.DEPTH):
        for element in level:
            element.tag = element.tag.rpartition("}")[2]
        level = [child for element in level for child in element]
    if level:
        raise Refusal(_TOO_DEEP)
    return root
