"""One matching in progress: what has been decided, what is to be reported, and what the house rules must gain."""

import hashlib
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

from rulebook.house.written import REMOVED
from rulebook.ruleset import Ruleset
from rulebook.warbands.catalogue import Catalogue
from warbands.importing.matching.names import Found, bare_words, plain, tidy
from warbands.importing.matching.results import KEEP, How, Match, Options, What

MOST_GOLD = 99_999
MOST_SHARDS = 9_999
MOST_EXPERIENCE = 999
MOST_MODELS = 99
MOST_FIGURE = 20  # of a characteristic
LONGEST_TEXT = 2_000
_LONGEST_STEM = 26


@dataclass
class Desk:
    rules: Ruleset
    choices: Mapping[str, str]
    matches: dict[str, Match] = field(default_factory=dict)
    guesses: list[str] = field(default_factory=list)
    warnings: list[tuple[str, str]] = field(default_factory=list)
    additions: dict[str, Any] = field(default_factory=dict)

    @property
    def catalogue(self) -> Catalogue:
        return self.rules.catalogue

    def guess(self, sentence: str) -> None:
        self.guesses.append(sentence)

    def warn(self, sentence: str, rule: str = "") -> None:
        self.warnings.append((sentence, rule))

    def decide(self, kind: What, written: str, found: Found | None, options: Options, scope: str = "") -> Match:
        """The player's choice if there is one, or else what was found. `scope` tells apart two uses of one name."""
        name = f"{kind}-{hashlib.sha256(f'{scope}/{plain(written)}'.encode()).hexdigest()[:10]}"
        if name not in self.matches:
            labels, chosen = dict(options), found.key if found else KEEP
            how: How = "unknown" if not found else "exact" if found.sure else "guessed"
            if (choice := self.choices.get(name, chosen)) != chosen and (choice == KEEP or choice in labels):
                chosen, how = choice, "by hand"
            if how == "guessed":
                self.guess(f"“{written}” was taken for {labels[chosen]}.")
            self.matches[name] = Match(name, kind, written, chosen, how, options)
        return self.matches[name]

    def within(self, figure: int, most: int, what: str, least: int = 0) -> int:
        held = max(least, min(figure, most))
        if held != figure:
            self.warn(f"{what} must be from {least} to {most:,}, so {held:,} was used.")
        return held

    def name(self, written: str, otherwise: str) -> str:
        name = tidy(written)
        if name != tidy(written, LONGEST_TEXT):
            self.guess(f"A long name was shortened to “{name}”.")
        return (name.capitalize() if name == REMOVED else name) or otherwise  # house rules would take it for an order


def spare_key(name: str, taken: Collection[str]) -> str:
    """The prefix keeps it clear of every key that the rules give a meaning to, now or in a later release."""
    stem = "-".join(word for word in bare_words(name) if word.isascii())[:_LONGEST_STEM].strip("-")
    key = f"imported-{stem or hashlib.sha256(name.encode()).hexdigest()[:8]}"
    return next(each for n in range(1, len(taken) + 2) if (each := key if n == 1 else f"{key}-{n}") not in taken)
