"""What all questions share: strict reading, and complaints that name the field."""

import json
from collections.abc import Collection, Sequence
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator
from pydantic_core import ErrorDetails

from rulebook.referee.reading import REPEATED
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset
from rulebook.wording import listed

# To JSON, 9.0 and 9 are one number, and spreadsheets write the first.
_WHOLE = BeforeValidator(lambda given: int(given) if isinstance(given, float) and given.is_integer() else given)

Count = Annotated[int, Field(ge=0, le=10**9), _WHOLE]
Positive = Annotated[int, Field(ge=1, le=10**9), _WHOLE]
Face = Annotated[int, Field(ge=1, le=6), _WHOLE]
Answer = dict[str, Any]

_MOST_CHOICES_SHOWN = 12
_LONGEST_QUOTE = 60
_EXPECTED = {
    "int_type": "a whole number",
    "string_type": "text",
    "bool_type": "true or false",
    "list_type": "an array",
    "dict_type": "an object",
    "model_type": "an object",
    "greater_than_equal": "at least {ge}",
    "less_than_equal": "at most {le}",
    "too_short": "an array of at least {min_length}",
    "too_long": "an array of at most {max_length}",
    "literal_error": "{expected}",
}


class Part(BaseModel):
    """Nothing is converted or skipped: a misspelt key would otherwise change the answer without a word."""

    model_config = ConfigDict(frozen=True, strict=True, extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _null_is_absent(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        optional = {name for name, field in cls.model_fields.items() if not field.is_required()}
        return {key: value for key, value in given.items() if value is not None or key not in optional}


class Question(Part):
    ask: str

    @classmethod
    def read(cls, given: dict[str, Any]) -> Self:
        try:
            return cls.model_validate(given)
        except ValidationError as error:
            raise Refusal(" ".join(_complaint(each).message for each in error.errors()[:5])) from None

    def answer(self, rules: Ruleset) -> Answer:
        raise NotImplementedError


def malformed(field: str, problem: str) -> Refusal:
    return Refusal(f"{field}: {problem}.", field=field)


def check_among(field: str, value: Any, choices: Collection[str], what: str) -> None:
    if value is REPEATED:
        raise malformed(field, "is given twice")
    if not isinstance(value, str) or value not in choices:
        hint = f" ({listed(choices, 'or')})" if 0 < len(choices) <= _MOST_CHOICES_SHOWN else ""
        raise malformed(field, f"{quoted(value)} is not {what}{hint}")


def check_each_among(field: str, values: Sequence[str], choices: Collection[str], what: str) -> None:
    for index, value in enumerate(values):
        check_among(f"{field}[{index}]", value, choices, what)


def check_distinct(field: str, values: Sequence[str]) -> None:
    for index, value in enumerate(values):
        if value in values[:index]:
            raise malformed(f"{field}[{index}]", f"{quoted(value)} is named twice")


def quoted(value: Any) -> str:
    if isinstance(value, dict | list):
        return "an object" if isinstance(value, dict) else f"an array of {len(value)}"
    text = json.dumps(value, ensure_ascii=False, default=repr)
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"


def _complaint(error: ErrorDetails) -> Refusal:
    field = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in error["loc"]).removeprefix(".")
    if error["type"] == "missing":
        return malformed(field or "question", "is missing")
    if error["type"] == "extra_forbidden":
        return malformed(field, "is not a field that this question has")
    if error["input"] is REPEATED:
        return malformed(field, "is given twice")
    if expected := _EXPECTED.get(error["type"]):
        return malformed(field, f"must be {expected.format_map(error.get('ctx', {}))}, not {quoted(error['input'])}")
    return malformed(field or "question", error["msg"])
