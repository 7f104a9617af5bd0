"""Rules questions, as `cometfall referee` takes them."""

from typing import Annotated, Any

from django.http import HttpRequest
from ninja import Body, Router
from pydantic import Field, RootModel, WithJsonSchema

from cometfall.api.access import reader
from cometfall.api.errors import Failure
from rulebook.referee import answer_all
from rulebook.ruleset import Ruleset

MOST_QUESTIONS = 100
MOST_KILOBYTES = 100  # a turn's cost grows faster than its size
router = Router(tags=["The referee"])

# The referee reads each question itself, so that a malformed one spoils no other.
_QUESTION = {
    "type": "object",
    "required": ["ask"],
    "properties": {"ask": {"type": "string"}},
    "examples": [{"ask": "underdog", "gap": 80}, {"ask": "sale", "shards": 5, "warriors": 11}],
}


class Questions(RootModel[list[Any]]):
    """Each has an `ask`: `turn`, `gauntlet`, `ambuscade`, `margin`, `exploration`, `sale`, `advances` or `underdog`.

    The manual's page on the referee gives their other keys. For example: `[{"ask": "underdog", "gap": 80}]`.
    """

    root: list[Annotated[Any, WithJsonSchema(_QUESTION)]] = Field(max_length=MOST_QUESTIONS)


class Answers(RootModel[list[dict[str, Any]]]):
    """One for each question, in order. That of a malformed question is `{"error": "…"}`."""


@router.post("/referee", response=Answers, summary="Ask the referee")
def ask_referee(request: HttpRequest, questions: Body[Questions]) -> Answers:
    """By the default rules. It changes nothing, so a read-only token will do."""
    return _answers(request, questions, None)


@router.post("/campaigns/{slug:slug}/referee", response=Answers, summary="Ask the referee about a campaign's rules")
def ask_campaign_referee(request: HttpRequest, slug: str, questions: Body[Questions]) -> Answers:
    """By its settings and house rules. It changes nothing, so a read-only token will do."""
    return _answers(request, questions, reader(request, slug).ruleset)


def _answers(request: HttpRequest, questions: Questions, rules: Ruleset | None) -> Answers:
    if len(request.body) > MOST_KILOBYTES * 1024:
        raise Failure(413, f"The referee takes {MOST_KILOBYTES} kB of questions at a time.")
    return Answers(answer_all(questions.root, rules))
