"""A roster on paper. It needs no campaign, so a warband drawn up outside one prints the same way."""

from typing import Any

from rulebook.roster import Roster
from rulebook.ruleset import Ruleset
from rulebook.warbands import limits
from rulebook.warbands.rating import rating
from warbands.cards import boon_notes, gear_notes, rule_notes, sections


def print_context(
    value: Roster,
    rules: Ruleset,
    *,
    gold: int | None = None,
    shards: int | None = None,
    caption: str = "",
    back: str = "",
) -> dict[str, Any]:
    """For `warbands/print.html`. Gold or shards that are not given leave a box to fill in.

    `caption` goes under the warband's name, and `back` is the address of the page that the reader came from.
    """
    catalogue = rules.catalogue
    warband_list = catalogue.warband_list(value.list_key)
    groups = sections(value, rules)
    stash = gear_notes(value.stash, catalogue)
    explained = [*stash, *(note for _, cards in groups for card in cards for note in card.explained)]
    return {
        "warband": value,
        "list": warband_list,
        "caption": caption,
        "back": back,
        "gold": gold,
        "shards": shards,
        "rating": rating(value, catalogue),
        "size": limits.size(value, catalogue),
        "most_models": limits.most_models(value, catalogue),
        "sections": groups,
        "captives": [warrior.name for warrior in value.warriors if warrior.status == "captive"],
        "stash": stash,
        "rules": [*rule_notes(warband_list.rules, catalogue), *boon_notes(value)],
        "glossary": sorted({note._replace(name=note.name.partition(" × ")[0]) for note in explained if note.text}),
    }
