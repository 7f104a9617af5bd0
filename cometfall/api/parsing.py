"""From a request's bytes to values that are safe to store and to quote."""

import json
from typing import Any, NoReturn

from django.http import HttpRequest
from ninja.parser import Parser

from campaign.typed_text import showable
from cometfall.api.errors import Failure

DEEPEST = 20
_TOO_DEEP = f"The body is nested more than {DEEPEST} deep."


class StrictParser(Parser):
    def parse_body(self, request: HttpRequest) -> Any:
        return body_of(request)


def body_of(request: HttpRequest) -> Any:
    """None if there is no body. Control characters are dropped from text, as they are from a form's."""
    if not request.body:
        return None
    try:
        return _cleaned(json.loads(request.body, object_pairs_hook=_object, parse_constant=_no_number), DEEPEST)
    except json.JSONDecodeError as error:
        cause = f"The body is not JSON at line {error.lineno}, column {error.colno} ({error.msg})."
    except UnicodeDecodeError:
        cause = "The body is not UTF-8 text."
    except RecursionError:
        cause = _TOO_DEEP
    except ValueError:
        cause = "The body holds a number that is too long to read."
    raise Failure(400, cause)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if (name := showable(key)) in found:
            raise Failure(400, f"The body gives “{name[:60]}” twice.")
        found[name] = value
    return found


def _no_number(word: str) -> NoReturn:
    raise Failure(400, f"The body holds {word}, which is not JSON.")


def _cleaned(value: Any, room: int) -> Any:
    if not isinstance(value, list | dict):
        return showable(value) if isinstance(value, str) else value
    if not room:
        raise Failure(400, _TOO_DEEP)
    if isinstance(value, list):
        return [_cleaned(each, room - 1) for each in value]
    return {key: _cleaned(each, room - 1) for key, each in value.items()}
