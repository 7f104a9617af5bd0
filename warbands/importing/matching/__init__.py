"""Making a roster of a reading, under one campaign's rules."""

from collections.abc import Mapping
from typing import Any

from rulebook.roster import Roster
from rulebook.ruleset import Ruleset
from rulebook.warbands.rating import rating
from warbands.importing.matching.desk import MOST_GOLD, MOST_SHARDS, Desk
from warbands.importing.matching.judging import broken_rules
from warbands.importing.matching.lines import from_lines
from warbands.importing.matching.own import Foreign, from_own
from warbands.importing.matching.results import KEEP, Match, Matched
from warbands.importing.reading import Reading

__all__ = ["KEEP", "Match", "Matched", "match"]


def match(
    reading: Reading, rules: Ruleset, written: Mapping[str, Any], choices: Mapping[str, str] | None = None
) -> Matched:
    """`written` is the house rules behind `rules`. `choices` overrule the guesses, by `Match.id`.

    The guesses returned include the reading's own. What the reading left out stays with it.
    """
    desk, roster, ruleset = _rostered(reading, rules, written, choices or {})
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
        guesses=tuple(dict.fromkeys([*reading.guesses, *desk.guesses])),
        warnings=tuple(dict.fromkeys([*broken_rules(roster, ruleset, gold), *desk.warnings])),
    )


def _rostered(
    reading: Reading, rules: Ruleset, written: Mapping[str, Any], choices: Mapping[str, str]
) -> tuple[Desk, Roster, Ruleset]:
    desk = Desk(rules, choices)
    if reading.own is not None:
        try:
            return desk, *from_own(desk, reading.own, reading.name, written)
        except Foreign as foreign:
            desk = Desk(rules, choices)
            why = f", since {foreign}" if foreign.args else ""
            desk.warn(f"The file was read by its names alone{why}. Its boons and house rules are left out.")
    return desk, *from_lines(desk, reading, written)
