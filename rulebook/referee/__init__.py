"""Answers rules questions given as JSON, with the functions that resolve a campaign. See docs/referee.md."""

from rulebook.referee.answers import answer, answer_all
from rulebook.referee.reading import read_questions

__all__ = ["answer", "answer_all", "read_questions"]
