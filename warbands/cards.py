"""A warrior as the pages show him."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from rulebook.postbattle.aftermath import CHARACTERISTIC_NAMES
from rulebook.roster import Change, Item, Warrior
from rulebook.ruleset import Ruleset
from rulebook.warbands.catalogue import Catalogue
from rulebook.warbands.entries import Unit
from rulebook.warbands.leaving import RETIRED

_SOURCES = {"advance": "advance", "ruling": "ruling"}
_TRAIT_HEADINGS = {
    "skill": "Skills",
    "spell": "Magic",
    "mutation": "Mutations",
    "injury": "Injuries",
    "other": "Also",
}


class Stat(NamedTuple):
    short: str
    name: str
    value: int | str
    change: int  # since he was hired


class Note(NamedTuple):
    name: str
    text: str


class Box(NamedTuple):
    """One point on the experience track."""

    earned: bool
    advance: bool


def stats(unit: Unit, profile: Mapping[str, int], base: Mapping[str, int]) -> list[Stat]:
    rolled = {"M": unit.random_movement} if unit.random_movement else {}
    return [
        Stat(key, name, rolled.get(key, profile[key]), profile[key] - base[key])
        for key, name in CHARACTERISTIC_NAMES.items()
    ]


def rule_notes(keys: tuple[str, ...], catalogue: Catalogue) -> list[Note]:
    return [Note(catalogue.rules[key].name, catalogue.rules[key].text) for key in keys]


def gear_notes(items: tuple[Item, ...], catalogue: Catalogue) -> list[Note]:
    """Like pieces are counted together. A find or a gift may be in no pack, and so has no words."""
    notes = []
    for (key, material, name), pieces in Counter((item.key, item.material, item.name) for item in items).items():
        entries = (catalogue.items.get(key), catalogue.materials.get(material))
        notes.append(Note(f"{name} × {pieces}" if pieces > 1 else name, " ".join(e.text for e in entries if e)))
    return notes


@dataclass(frozen=True)
class Card:
    warrior: Warrior
    list_key: str
    ruleset: Ruleset

    @property
    def unit(self) -> Unit:
        return self.ruleset.catalogue.unit(self.list_key, self.warrior.unit)

    @property
    def type(self) -> str:
        models = self.warrior.models
        if self.warrior.kind == "henchman":
            return f"{models} {self.unit.called(models)}"
        return "Hero" if (self.warrior.name, self.warrior.kind) == (self.unit.name, "hero") else self.unit.name

    @property
    def stats(self) -> list[Stat]:
        return stats(self.unit, self.warrior.profile, self.warrior.base)

    @property
    def notes(self) -> list[tuple[str, list[Note]]]:
        """Under their headings, all that he carries, has gained and was born with."""
        warrior, catalogue = self.warrior, self.ruleset.catalogue
        found = [("Gear", gear_notes(warrior.items, catalogue))]
        for kind, heading in _TRAIT_HEADINGS.items():
            found.append((heading, [Note(trait.name, trait.text) for trait in warrior.traits if trait.kind == kind]))
        found.append(("Changes", [Note(_change_words(change), "") for change in warrior.changes]))
        found.append(("Rules", rule_notes((*(["leader"] if warrior.leader else []), *self.unit.rules), catalogue)))
        return [(heading, notes) for heading, notes in found if notes]

    @property
    def explained(self) -> list[Note]:
        return [note for _, notes in self.notes for note in notes if note.text]

    @property
    def skill_lists(self) -> list[str]:
        return [self.ruleset.catalogue.skill_lists[key].name for key in self.warrior.skill_lists]

    @property
    def gains_experience(self) -> bool:
        return self.unit.gains_experience

    @property
    def retired(self) -> bool:
        return self.warrior.status == "gone" and RETIRED in self.warrior.traits

    @property
    def track(self) -> list[Box]:
        thresholds = self._thresholds
        return [Box(n <= self.warrior.experience, n in thresholds) for n in range(1, max(thresholds, default=0) + 1)]

    @property
    def next_advance(self) -> int | None:
        reached = max(self.warrior.experience, self.warrior.advanced_to)
        return next((threshold for threshold in self._thresholds if threshold > reached), None)

    @property
    def advances_due(self) -> int:
        return sum(self.warrior.advanced_to < threshold <= self.warrior.experience for threshold in self._thresholds)

    @property
    def _thresholds(self) -> tuple[int, ...]:
        return self.ruleset.tables.thresholds[self.warrior.kind] if self.gains_experience else ()


class GarrisonCard(Card):
    @property
    def gains_experience(self) -> bool:
        """DEF-3, which holds for hired defenders too. A retired group keeps what it had."""
        return False


def _change_words(change: Change) -> str:
    cause = change.label or _SOURCES.get(change.source, "")
    return f"{change.amount:+} {change.characteristic}" + (f" ({cause})" if cause else "")
