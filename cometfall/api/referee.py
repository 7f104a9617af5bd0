"""Rules questions, as `cometfall referee` takes them."""

from typing import Annotated, Any

from django.http import HttpRequest
from ninja import Body, Router
from pydantic import ConfigDict, Field, RootModel, WithJsonSchema

from cometfall.api.access import reader
from cometfall.api.errors import Failure
from rulebook.referee import answer_all
from rulebook.ruleset import Ruleset

MOST_QUESTIONS = 100
MOST_KILOBYTES = 100  # a turn's cost grows faster than its size
router = Router(tags=["The referee"])

_TURN = {
    "ask": "turn",
    "players": {"red": "reikland", "blue": "undead"},
    "initiative": ["red", "blue"],
    "territories": {
        "a": {"type": "urban", "owner": "red"},
        "b": {"type": "park", "owner": "blue", "enhancements": ["totem"]},
    },
    "borders": [["a", "b"]],
    "forces": {
        "blades": {"player": "red", "kind": "warband", "at": "a", "models": 9},
        "ghouls": {"player": "blue", "kind": "defence", "at": "b", "models": 6},
    },
    "orders": [{"force": "blades", "to": "b"}],
    "winners": {"b": "red"},
}
EXAMPLES: list[Any] = [
    {"ask": "underdog", "gap": 80},
    {"ask": "sale", "shards": 5, "warriors": 11},
    {"ask": "exploration", "dice": [2, 2, 5, 6]},
    {"ask": "advances", "kind": "hero", "from": 8, "to": 14},
    {"ask": "margin", "size": 500, "difference": 120},
    {"ask": "ambuscade", "attacker": {"gold": 30, "shards": 1}, "defender": {"symbols": 1, "artefacts": 1}},
    {"ask": "gauntlet", "warbands": ["red", "blue"], "exits": ["red", "blue", "red"], "duels_won": ["blue"]},
    _TURN,
]
# The referee reads each question itself, so that a malformed one spoils no other.
_QUESTION = {"type": "object", "required": ["ask"], "properties": {"ask": {"type": "string"}}}


class Questions(RootModel[list[Any]]):
    """An array of questions, each with an `ask`. The example has one of every kind."""

    model_config = ConfigDict(json_schema_extra={"examples": [EXAMPLES]})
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
