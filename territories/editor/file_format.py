"""The shape of a map file, and sentences for one that has another. docs/map-file.md describes it."""

import json
from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from rulebook.refusal import Refusal
from territories.editor.plotting import MOST_TERRITORIES

FORMAT = "cometfall-map"
VERSION = 1
MOST_MEGABYTES = 30
_LARGEST_CITY = 6000  # map units: a third more than the generator's for 24 players


def _no_flag(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("should be a number")
    return value


_Number = Annotated[float, BeforeValidator(_no_flag), Field(allow_inf_nan=False)]
_Whole = Annotated[int, BeforeValidator(_no_flag)]
_Unit = Annotated[_Whole, Field(ge=-1000, le=_LARGEST_CITY + 1000)]
_Point = tuple[_Unit, _Unit]
_Ring = Annotated[tuple[_Point, ...], Field(min_length=3, max_length=200)]


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _null_is_absent(cls, given: Any) -> Any:
        return {key: value for key, value in given.items() if value is not None} if isinstance(given, dict) else given


class TerritoryPart(_Part):
    number: Annotated[_Whole, Field(ge=1, le=999)] | None = None
    name: str
    type: str = "urban"
    at: tuple[_Number, _Number]
    key: bool = False
    home: bool = False
    outline: _Ring | None = None


class CityPart(_Part):
    wall: _Ring
    gates: Annotated[tuple[_Point, ...], Field(max_length=12)]
    river: Annotated[tuple[_Point, ...], Field(min_length=3, max_length=600)]
    bridges: Annotated[tuple[_Point, ...], Field(max_length=60)]
    crater: _Point


class MapFile(_Part):
    format: str
    version: _Whole
    width: Annotated[_Number, Field(ge=1, le=100_000)] | None = None
    height: Annotated[_Number, Field(ge=1, le=100_000)] | None = None
    territories: Annotated[list[TerritoryPart], Field(max_length=MOST_TERRITORIES)]
    borders: Annotated[list[tuple[str, str]], Field(max_length=10 * MOST_TERRITORIES)] | None = None
    city: CityPart | None = None
    picture: str = ""


def fault(place: Sequence[str | int], problem: str) -> Refusal:
    """`place` is the path to the field. Entries of a list are counted from 1, as people count them."""
    steps = (f"entry {step + 1}" if isinstance(step, int) else f"“{step[:40]}”" for step in place)
    return Refusal(f"In the map file, {' → '.join(steps)} {problem}.", field="file")


def parse(content: bytes) -> MapFile:
    if len(content) > MOST_MEGABYTES * 2**20:
        raise Refusal(f"That file is larger than {MOST_MEGABYTES} MB, the most for a map.", field="file")
    given = _json(content)
    if not isinstance(given, dict) or str(given.get("format")).strip().casefold() != FORMAT:
        raise Refusal(f"That is not a map file: its “format” should be “{FORMAT}”.", field="file")
    if isinstance(version := given.get("version"), int) and version > VERSION:
        raise fault(["version"], f"is {version}, which needs a newer Cometfall. This one reads version {VERSION}")
    try:
        parsed = MapFile.model_validate(given)
    except ValidationError as invalid:
        # A misspelt field is also a missing one, and its spelling is the better clue.
        error = min(invalid.errors(), key=lambda each: each["type"] != "extra_forbidden")
        raise fault(error["loc"], _problem(error["type"], error["msg"], error.get("ctx", {}))) from None
    if parsed.version != VERSION:
        raise fault(["version"], f"should be {VERSION}")
    for side in ("width", "height"):
        if parsed.city and (getattr(parsed, side) or 0) > _LARGEST_CITY:
            raise fault([side], f"should be at most {_LARGEST_CITY} for a city")
    return parsed


def _json(content: bytes) -> Any:
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:  # as an old Windows editor saves it
        text = content.decode("cp1252", errors="replace")
    try:
        return json.loads(text.strip("\ufeff\x1a"), object_pairs_hook=_each_once, strict=False)
    except json.JSONDecodeError as error:
        if not text.lstrip().startswith("{"):
            raise Refusal("That is not a map file, which is JSON and starts with “{”.", field="file") from None
        place = f"line {error.lineno}, column {error.colno}"
        raise Refusal(f"The map file is not valid JSON at {place}: {error.msg}.", field="file") from None
    except (RecursionError, ValueError):
        raise Refusal("The map file has a number too long, or lists too deep, to read.", field="file") from None


def _each_once(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    tidied = [(name.strip().casefold(), value) for name, value in fields]
    for name, times in Counter(name for name, _ in tidied).items():
        if times > 1:
            raise fault([name], "is given twice in one place")
    return dict(tidied)


def _problem(kind: str, message: str, limits: dict[str, Any]) -> str:
    return {
        "missing": "is missing",
        "extra_forbidden": "is not a field of a map file",
        "model_type": "should be a set of fields between { and }",
        "tuple_type": "should be a list between [ and ]",
        "too_long": f"should have at most {limits.get('max_length')} entries",
        "too_short": f"should have at least {limits.get('min_length')} entries",
    }.get(kind) or message.removeprefix("Input ").removeprefix("Value error, ").split(",")[0]
