"""An import as its preview shows it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from campaign import ledger
from rulebook.roster import Item, Trait, Warrior
from rulebook.warbands.rating import rating, rating_receipt
from rulebook.wording import counted
from turns.arrivals.prospect import Prospect
from turns.arrivals.succession import namesake, succeeded
from warbands.afresh import unwilling_defenders
from warbands.cards import gear_notes, sections
from warbands.importing.matching import KEEP, Match

KINDS = {"list": "Warband list", "troop": "Type of warrior", "item": "Item", "trait": "Skill, spell, injury or rule"}


class Name(NamedTuple):
    match: Match
    kind: str
    taken_for: str  # empty if it is kept under its own name


def preview_of(prospect: Prospect) -> dict[str, Any]:
    matched, roster = prospect.matched, prospect.roster
    catalogue, left_out = matched.ruleset.catalogue, list(prospect.reading.left_out)
    names = [
        Name(each, KINDS[each.kind], "" if each.chosen == KEEP else dict(each.options).get(each.chosen, each.written))
        for each in matched.matches
    ]
    if matched.ruleset.settings.wheel_of_time and (shards := prospect.reading.shards):
        left_out.append(f"{counted(shards, 'shard')}: there is no wyrdstone in the Wheel of Time.")
    return {
        "list": catalogue.warband_list(roster.list_key),
        "sections": sections(roster, matched.ruleset),
        "stash": gear_notes(roster.stash, catalogue),
        "receipt": rating_receipt(roster, catalogue),
        "doubtful": [each for each in names if each.match.how != "exact"],
        "certain": [each for each in names if each.match.how == "exact"],
        "guesses": matched.guesses,
        "left_out": left_out,
        "warnings": [*matched.warnings, *_risen(prospect)],
        "unwilling": unwilling_defenders(prospect.row.player, roster.list_key, catalogue),
        "exchange": _exchange(prospect),
    }


def _risen(prospect: Prospect) -> list[tuple[str, str]]:
    """A file that is older than the last battle would bring back its dead."""
    old = prospect.before
    if old is None:
        return []
    dead = tuple(each for each in old.warriors if each.status == "dead" and not namesake(each, old.active))
    risen = (each for each in prospect.roster.active if namesake(each, dead))
    return [(f"{each.name} died in this campaign, and is in the file.", "BAND-6") for each in risen]


def _exchange(prospect: Prospect) -> dict[str, Any] | None:
    """The warband that it replaces, beside it."""
    row, old, new = prospect.replaced, prospect.before, prospect.roster
    if row is None or old is None or row.treasury is None:
        return None
    held, rules = ledger.balance(row.treasury), prospect.campaign.ruleset
    rows = [
        ("Rating", rating(old, rules.catalogue), prospect.matched.rating),
        ("Models", old.models, new.models),
        ("Treasury, in gc", held.gold, prospect.gold),
        *([] if rules.settings.wheel_of_time else [("Shards", held.shards, prospect.shards)]),
    ]
    after = succeeded(old, new, remembering=False)
    changed = [(each.name, _changes(was, each)) for each in after.active if (was := namesake(each, old.active))]
    changed.append(("The stash", list(_gained_and_lost(old.stash, new.stash))))
    return {
        "rows": rows,
        "changed": [(name, "; ".join(changes)) for name, changes in changed if changes],
        "leaving": [each.name for each in old.active if not namesake(each, new.active)],
        "joining": [each.name for each in new.active if not namesake(each, old.active)],
    }


def _changes(was: Warrior, now: Warrior) -> list[str]:
    """So that whoever approves it need not compare two rosters by eye."""
    before, after = (
        {"models": each.models, "experience": each.experience, **each.profile, "games to miss": each.misses}
        for each in (was, now)
    )
    moved = [f"{label} {figure} to {after[label]}" for label, figure in before.items() if figure != after[label]]
    return [*moved, *_gained_and_lost((*was.items, *was.traits), (*now.items, *now.traits))]


def _gained_and_lost(was: Sequence[Item | Trait], now: Sequence[Item | Trait]) -> Iterator[str]:
    before, after = Counter(each.name for each in was), Counter(each.name for each in now)
    for verb, names in (("gains", after - before), ("loses", before - after)):
        if names:
            yield f"{verb} {', '.join(name if n == 1 else f'{name} × {n}' for name, n in names.items())}"
