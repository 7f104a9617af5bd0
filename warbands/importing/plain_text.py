"""A roster as text for a forum or a chat: no markup, and no columns that need a fixed font."""

from collections.abc import Iterator

from rulebook.roster import Roster
from rulebook.ruleset import Ruleset
from rulebook.warbands.rating import rating
from rulebook.wording import counted, listed
from warbands.cards import Card, boon_notes, gear_notes, sections


def write(roster: Roster, rules: Ruleset, gold: int | None, shards: int | None) -> str:
    """Gold and shards are None for a reader who may not know them."""
    catalogue = rules.catalogue
    figures = [f"Rating {rating(roster, catalogue)}", counted(roster.models, "model")]
    figures += [] if gold is None else [f"{gold} gc"]
    figures += [] if shards is None else [counted(shards, "shard")]
    blocks = [f"{roster.name} ({catalogue.lists[roster.list_key].name})\n{', '.join(figures)}"]
    for heading, cards in sections(roster, rules):
        blocks += [heading.upper(), *("\n".join(_lines(card)) for card in cards)]
    others = {
        "Stash": ", ".join(note.name for note in gear_notes(roster.stash, catalogue)),
        "Boons": ", ".join(note.name for note in boon_notes(roster)),
        "In captivity": listed(each.name for each in roster.warriors if each.status == "captive"),
    }
    blocks.append("\n".join(f"{heading}: {names}" for heading, names in others.items() if names))
    return "\n\n".join(filter(None, blocks)) + "\n"


def _lines(card: Card) -> Iterator[str]:
    warrior = card.warrior
    facts = [card.type]
    if card.gains_experience:
        facts.append(f"{warrior.experience} XP{' each' if warrior.models > 1 else ''}")
    if warrior.misses:
        facts.append(f"misses {counted(warrior.misses, 'game')}")
    yield f"{warrior.name}: {', '.join(facts)}"
    yield " ".join(f"{stat.short}{stat.value}" for stat in card.stats)
    if card.changes:
        yield f"Changes: {', '.join(card.changes)}"
    for heading, notes in card.notes:
        yield f"{heading}: {', '.join(note.name for note in notes)}"
