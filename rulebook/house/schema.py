"""The JSON Schema of a pack of house rules, made from the models that read the shipped packs.

`python -m rulebook.house.schema` prints it.
"""

import json
import sys
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from rulebook.house.labels import TOPICS
from rulebook.house.laying import PACKS
from rulebook.house.shipped import LIBRARY_SECTIONS, SECTIONS
from rulebook.house.written import REMOVED
from rulebook.roster import CHARACTERISTICS
from rulebook.scenarios.library import Library
from rulebook.warbands.catalogue import Catalogue

Schema = dict[str, Any]
FORMAT = "cometfall-house-rules"
VERSION = 1
HEADER: dict[str, Schema] = {
    "$schema": {"type": "string"},
    "format": {"const": FORMAT},
    "version": {"const": VERSION},
    "name": {"type": "string", "maxLength": 200},
    "about": {"type": "string", "maxLength": 2000},
}
_ROW = {"type": "array", "items": {"type": "integer"}, "minItems": len(CHARACTERISTICS)}
_LEFT_OUT = ("title", "discriminator")


@cache
def pack_schema() -> Schema:
    """Shared between callers, so leave it as it is."""
    readers: dict[str, TypeAdapter[Any]] = {"catalogue": TypeAdapter(Catalogue), "library": TypeAdapter(Library)}
    readers |= {section: reader for section, (_, reader) in PACKS.items()}
    tops, shared = TypeAdapter.json_schemas([(key, "validation", reader) for key, reader in readers.items()])
    models = {name: _as_written(each) for name, each in shared["$defs"].items()}
    sections = {key: _as_written(tops[key, "validation"]) for key in PACKS}
    sections |= models.pop("Catalogue")["properties"]
    sections |= {key: models["Library"]["properties"][key] for key in LIBRARY_SECTIONS}
    del models["Library"]
    for name in _mergeable(models, [each for key, each in sections.items() if key not in LIBRARY_SECTIONS]):
        models[name].pop("required", None)
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Cometfall house rules",
        "description": "Only what differs from the shipped rules. See docs/pack-format.md.",
        "type": "object",
        "required": ["format", "version"],
        "additionalProperties": False,
        "properties": HEADER | {key: {"title": TOPICS[key]} | sections[key] for key in SECTIONS},
        "$defs": models,
    }


def schema_text() -> str:
    return json.dumps(pack_schema(), indent=1, ensure_ascii=False) + "\n"


def schemas_at(path: Sequence[str | int]) -> list[Schema]:
    """Every shape that the value at this place may have. None if nothing belongs there."""
    shapes = [pack_schema()]
    for step in path:
        inner = (
            each.get("items")
            if isinstance(step, int)
            else each.get("properties", {}).get(step, each.get("additionalProperties"))
            for each in shapes
        )
        shapes = list(
            {id(shape): shape for each in inner if isinstance(each, dict) for shape in _shapes(each)}.values()
        )
    return shapes


def _shapes(schema: Schema) -> Iterator[Schema]:
    if "$ref" in schema:
        yield pack_schema()["$defs"][schema["$ref"].rpartition("/")[2]]
    elif "anyOf" in schema:
        for each in schema["anyOf"]:
            yield from _shapes(each)
    else:
        yield schema


def _as_written(schema: Schema) -> Schema:
    """A model's schema, as a pack spells it: no `key`, a profile as a row, and `removed` in place of a value."""
    spelt = {word: value for word, value in schema.items() if word not in _LEFT_OUT}
    if "oneOf" in spelt:  # `do` tells effects apart, but it is left out of a table that is merged
        spelt["anyOf"] = spelt.pop("oneOf")
    if "anyOf" in spelt:
        spelt["anyOf"] = [_as_written(each) for each in spelt["anyOf"]]
    if isinstance(spelt.get("items"), dict):
        spelt["items"] = _as_written(spelt["items"])
    if isinstance(values := spelt.get("additionalProperties"), dict):
        spelt["additionalProperties"] = {"anyOf": [_as_written(values), {"const": REMOVED}]}
    if "properties" in spelt:
        spelt["properties"] = {name: _field(name, each) for name, each in spelt["properties"].items()}
        if _knows_its_key(spelt):
            del spelt["properties"]["key"]
            spelt["required"] = [name for name in spelt["required"] if name != "key"]
    return spelt


def _knows_its_key(model: Schema) -> bool:
    """As opposed to a tally or a trait, which sits in a list and so has to say it."""
    fields = model["properties"]
    return "key" in fields and "pattern" not in fields["key"] and "do" not in fields


def _field(name: str, schema: Schema) -> Schema:
    spelt = _as_written(schema)
    row = _ROW | {"maxItems": len(CHARACTERISTICS), "description": ", ".join(CHARACTERISTICS)}
    return {"anyOf": [spelt, row]} if name in ("profile", "maxima") else spelt


def _mergeable(models: Schema, pending: list[Any]) -> set[str]:
    """The models that can be reached without entering a list. Of those, a pack may give only the fields that differ."""
    found: set[str] = set()
    while pending:
        if not isinstance(each := pending.pop(), dict):
            continue
        if (name := each.get("$ref", "").rpartition("/")[2]) and name not in found:
            found.add(name)
            pending.append(models[name])
        pending += [*each.get("anyOf", ()), *each.get("properties", {}).values(), each.get("additionalProperties")]
    return found


if __name__ == "__main__":
    sys.stdout.write(schema_text())
