"""Making a roster of a reading, under one campaign's rules."""

from collections.abc import Mapping
from typing import Any

from rulebook.ruleset import Ruleset
from rulebook.warbands.rating import rating
from warbands.importing.matching.desk import MOST_GOLD, MOST_SHARDS, Desk
from warbands.importing.matching.judging import broken_rules
from warbands.importing.matching.lines import from_lines
from warbands.importing.matching.results import KEEP, Match, Matched
from warbands.importing.reading import Reading

__all__ = ["KEEP", "Match", "Matched", "match"]


def match(
    reading: Reading, rules: Ruleset, written: Mapping[str, Any], choices: Mapping[str, str] | None = None
) -> Matched:
    """`written` is the house rules behind `rules`. `choices` overrule the guesses, by `Match.id`.

    The guesses returned include the reading's own. What the reading left out stays with it.
    """
    desk = Desk(rules, choices or {}, guesses=list(reading.guesses))
    roster, ruleset = from_lines(desk, reading, written)
    gold = desk.within(reading.gold or 0, MOST_GOLD, "Gold")
    shards = desk.within(reading.shards or 0, MOST_SHARDS, "Wyrdstone")
    rated = rating(roster, ruleset.catalogue)
    if reading.gold is None:
        desk.guess("The file gives no gold, so the treasury is empty.")
    if reading.rating not in (None, rated):
        desk.warn(f"The file gives a rating of {reading.rating}, and by the rules it is {rated}.", "BAND-3")
    return Matched(
        roster=roster,
        gold=gold,
        shards=shards,
        additions=desk.additions,
        ruleset=ruleset,
        rating=rated,
        matches=tuple(desk.matches.values()),
        guesses=tuple(dict.fromkeys(desk.guesses)),
        warnings=tuple(dict.fromkeys([*broken_rules(roster, ruleset, gold), *desk.warnings])),
    )
