"""Pydantic's account of a bad field, as a sentence and a path that whoever wrote it can follow."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from pydantic import ValidationError

from rulebook.house.written import Unsound
from rulebook.refusal import Refusal
from rulebook.warbands.references import Misfit

_LIST = "This must be a list."
_FIELDS = "This must be a set of fields, each under its name."
_NUMBER = "This must be a whole number."
_SENTENCES = {
    "missing": "“{field}” is needed here.",
    "extra_forbidden": "There is no field called “{field}” here.",
    "union_tag_not_found": "An effect needs “do”, to say what it does.",
    "union_tag_invalid": "There is no effect called “{tag}”. There are {expected_tags}.",
    "string_type": "This must be text.",
    **dict.fromkeys(("int_type", "int_parsing", "int_parsing_size"), _NUMBER),
    **dict.fromkeys(("bool_type", "bool_parsing"), "This must be true or false."),
    **dict.fromkeys(("tuple_type", "frozen_set_type"), _LIST),
    **dict.fromkeys(("dict_type", "model_type", "model_attributes_type"), _FIELDS),
}


@contextmanager
def reading(raw: Any, *at: str) -> Iterator[None]:
    """`raw` is the plain data that is being read, and `at` is where it is written."""
    try:
        yield
    except ValidationError as error:
        raise _unsound(error, raw, at) from error
    except Misfit as misfit:
        raise Unsound(f"{misfit}.", misfit.path) from misfit
    except Unsound:
        raise
    except Refusal as refusal:
        raise Unsound(refusal.message, at) from refusal


def _unsound(error: ValidationError, raw: Any, at: Sequence[str]) -> Unsound:
    fault = error.errors(include_url=False)[0]
    context, field = fault.get("ctx", {}), str(fault["loc"][-1]) if fault["loc"] else ""
    if isinstance(cause := context.get("error"), Misfit):
        return Unsound(f"{cause}.", cause.path)
    path = [*at, *_as_written(raw, fault["loc"]), *([field] if fault["type"] == "missing" else [])]
    if fault["type"] in _SENTENCES:
        return Unsound(_SENTENCES[fault["type"]].format(**{**context, "field": field}), path)
    said = fault["msg"].removeprefix("Value error, ").replace("Input should", "This must").removesuffix(".")
    return Unsound(f"{said[:1].upper()}{said[1:]}.", path)


def _as_written(raw: Any, loc: Sequence[str | int]) -> Iterator[str]:
    """Pydantic puts the members of a union in a path too, which nobody wrote."""
    for part in loc:
        if isinstance(raw, Mapping) and str(part) in raw:
            raw = raw[str(part)]
        elif isinstance(raw, list) and isinstance(part, int) and part < len(raw):
            raw = raw[part]
        else:
            continue
        yield str(part)
