"""From a file's bytes to a list of questions."""

import json
from typing import Any

from rulebook.refusal import Refusal

# Takes the place of a value whose key is given twice, so that the question is refused rather than half read.
REPEATED = object()


def read_questions(content: bytes) -> list[Any]:
    """A JSON array in UTF-8, UTF-16 or UTF-32, with or without a byte order mark."""
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        raise Refusal(f"Byte {error.start + 1} is not UTF-8 or UTF-16 text. Save the questions as UTF-8.") from None
    if not text.strip():
        raise Refusal("It is empty. Give a JSON array of questions.")
    try:
        questions = json.loads(text, object_pairs_hook=_object)
    except json.JSONDecodeError as error:
        raise Refusal(f"It is not JSON at line {error.lineno}, column {error.colno} ({error.msg}).") from None
    except RecursionError:
        raise Refusal("Its brackets are nested too deeply to read.") from None
    except ValueError:
        raise Refusal("It holds a number that is too long to read.") from None
    if not isinstance(questions, list):
        raise Refusal("It must hold a JSON array of questions. Put [ and ] round even a single one.")
    return questions


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        found[key] = REPEATED if key in found else value
    return found
