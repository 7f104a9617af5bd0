"""Hands each question to the kind that it asks for."""

from collections.abc import Iterable
from typing import Any

from rulebook.referee import figures, scoring, turn
from rulebook.referee.question import Answer, Question, check_among, malformed, quoted
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset

_ASKS: dict[str, type[Question]] = {
    "turn": turn.Turn,
    "gauntlet": scoring.Gauntlet,
    "ambuscade": scoring.Ambuscade,
    "margin": scoring.Margin,
    "exploration": figures.Exploration,
    "sale": figures.Sale,
    "advances": figures.Advances,
    "underdog": figures.Underdog,
}


def answer_all(questions: Iterable[Any], rules: Ruleset | None = None) -> list[Answer]:
    """An answer for each question, in order, by the default rules unless others are given."""
    rules = rules or Ruleset()
    return [answer(question, rules) for question in questions]


def answer(question: Any, rules: Ruleset) -> Answer:
    """A malformed question gets `{"error": ...}`, naming the field."""
    try:
        if not isinstance(question, dict):
            raise malformed("question", f'must be an object with an "ask", not {quoted(question)}')
        if "ask" not in question:
            raise malformed("ask", "is missing")
        check_among("ask", question["ask"], _ASKS, "a kind of question")
        return _ASKS[question["ask"]].read(question).answer(rules)
    except Refusal as refusal:
        return {"error": refusal.message}
