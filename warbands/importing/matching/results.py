"""What matching gives."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from rulebook.roster import Roster
from rulebook.ruleset import Ruleset

KEEP = "keep"  # the choice that keeps something under its own name

What = Literal["list", "troop", "item", "trait"]
How = Literal["exact", "guessed", "unknown", "by hand"]
Options = tuple[tuple[str, str], ...]  # value and label


@dataclass(frozen=True)
class Match:
    """One name in the file, and what it was taken for. The same name is matched once, however often it occurs."""

    id: str  # stable, and safe as the name of a form field
    kind: What
    written: str
    chosen: str  # one of `options`, or KEEP
    how: How
    options: Options


@dataclass(frozen=True)
class Matched:
    roster: Roster
    gold: int
    shards: int
    additions: Mapping[str, Any]  # the house rules that hold whatever was kept under its own name
    ruleset: Ruleset  # with those additions
    rating: int
    matches: tuple[Match, ...]
    guesses: tuple[str, ...]
    warnings: tuple[tuple[str, str], ...]  # a sentence, and its rule's id or ""
