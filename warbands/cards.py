"""A warrior as the pages show him."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rulebook.postbattle.aftermath import CHARACTERISTIC_NAMES
from rulebook.roster import Item, Roster, Warrior
from rulebook.ruleset import Ruleset
from rulebook.warbands.catalogue import Catalogue
from rulebook.warbands.entries import HiredSword, Unit
from rulebook.warbands.lives import cause_of, parting
from rulebook.wording import counted

_KINDS = {"hero": "Heroes", "henchman": "Henchmen", "hired-sword": "Hired swords"}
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


class Trace(NamedTuple):
    """How a characteristic came to be what it is."""

    stat: Stat
    base: int
    steps: list[tuple[int, str]]  # by how much, and why


class Box(NamedTuple):
    """One point on the experience track."""

    number: int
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
    """Like pieces are counted together. A find or a gift may be in no pack, and so has only its own words."""
    notes = []
    alike = Counter((item.key, item.material, item.name, item.text) for item in items)
    for (key, material, name, own), pieces in alike.items():
        entries = (catalogue.items.get(key), catalogue.materials.get(material))
        words = dict.fromkeys([*(entry.text for entry in entries if entry), own])
        notes.append(Note(f"{name} × {pieces}" if pieces > 1 else name, " ".join(filter(None, words))))
    return notes


def boon_notes(roster: Roster) -> list[Note]:
    """Some boons are only book-keeping, and have no words."""
    worded = (boon for boon in roster.boons.values() if isinstance(boon, Mapping) and "name" in boon)
    return [Note(boon["name"], boon.get("text", "")) for boon in worded]


@dataclass(frozen=True)
class Card:
    warrior: Warrior
    list_key: str
    ruleset: Ruleset

    @cached_property
    def unit(self) -> Unit:
        return self.ruleset.catalogue.unit(self.list_key, self.warrior.unit)

    @property
    def type(self) -> str:
        models = self.warrior.models
        if self.warrior.kind == "henchman":
            return f"{models} {self.unit.called(models)}"
        return (
            self.warrior.kind.replace("-", " ").capitalize() if self.warrior.name == self.unit.name else self.unit.name
        )

    @cached_property
    def stats(self) -> list[Stat]:
        return stats(self.unit, self.warrior.profile, self.warrior.base)

    @cached_property
    def traces(self) -> list[Trace]:
        """Changes that cancel out are traced too."""
        changes, base = self.warrior.all_changes, self.warrior.base
        return [
            Trace(stat, base[stat.short], steps)
            for stat in self.stats
            if (steps := [(each.amount, cause_of(each)) for each in changes if each.characteristic == stat.short])
        ]

    @cached_property
    def changes(self) -> list[str]:
        """For example "+2 WS (advance)"."""
        totals: Counter[tuple[str, str]] = Counter()
        for change in self.warrior.all_changes:
            totals[change.characteristic, cause_of(change)] += change.amount
        return [f"{amount:+} {short} ({cause})" for (short, cause), amount in totals.items() if amount]

    @cached_property
    def notes(self) -> list[tuple[str, list[Note]]]:
        """Under their headings, all that he carries, has gained and was born with."""
        warrior, catalogue = self.warrior, self.ruleset.catalogue
        found = [("Gear", gear_notes(warrior.items, catalogue))]
        for kind, heading in _TRAIT_HEADINGS.items():
            found.append((heading, [Note(trait.name, trait.text) for trait in warrior.traits if trait.kind == kind]))
        found.append(("Rules", [*self._standing, *rule_notes(self.unit.rules, catalogue)]))
        return [(heading, notes) for heading, notes in found if notes]

    @property
    def _standing(self) -> Iterator[Note]:
        """What follows from his place in the warband."""
        unit, catalogue = self.unit, self.ruleset.catalogue
        if self.warrior.leader:
            yield from rule_notes((unit.leader_rule,), catalogue)
        if unit.upkeep:
            rates = unit.upkeep_alongside if isinstance(unit, HiredSword) else {}
            dearer = "".join(f" {gold} gc beside any {catalogue.races[race].name}." for race, gold in rates.items())
            yield Note(f"Upkeep {unit.upkeep} gc", f"Due after each battle fought.{dearer}")
        if unit.spell_list and not any(trait.kind == "spell" for trait in self.warrior.traits):
            magic = catalogue.spell_lists[unit.spell_list]
            yield Note(magic.name, f"{counted(unit.starting_spells, magic.noun)} still to be rolled.")

    @cached_property
    def explained(self) -> list[Note]:
        return [note for _, notes in self.notes for note in notes if note.text]

    @cached_property
    def skill_lists(self) -> list[str]:
        return [self.ruleset.catalogue.skill_lists[key].name for key in self.warrior.skill_lists]

    @property
    def gains_experience(self) -> bool:
        return self.unit.gains_experience

    @cached_property
    def fate(self) -> str:
        """Empty while he is with the warband."""
        if self.warrior.status == "active":
            return ""
        cause = parting(self.warrior)
        return cause.name if cause else self.warrior.status.capitalize()

    @property
    def track(self) -> list[Box]:
        thresholds = self._thresholds
        points = range(1, max(thresholds, default=0) + 1)
        return [Box(point, point <= self.warrior.experience, point in thresholds) for point in points]

    @cached_property
    def next_advance(self) -> int | None:
        reached = max(self.warrior.experience, self.warrior.advanced_to)
        return next((threshold for threshold in self._thresholds if threshold > reached), None)

    @cached_property
    def advances_due(self) -> int:
        return sum(self.warrior.advanced_to < threshold <= self.warrior.experience for threshold in self._thresholds)

    @cached_property
    def _thresholds(self) -> tuple[int, ...]:
        return self.ruleset.tables.thresholds[self.warrior.kind] if self.gains_experience else ()


class GarrisonCard(Card):
    @property
    def gains_experience(self) -> bool:
        """DEF-3, which holds for hired defenders too. A retired group keeps what it had."""
        return False


def sections(roster: Roster, ruleset: Ruleset) -> list[tuple[str, list[Card]]]:
    """Those who are with the warband, under their headings, the leader first."""
    present = sorted(roster.active, key=lambda warrior: not warrior.leader)
    return [
        (heading, cards)
        for kind, heading in _KINDS.items()
        if (cards := [Card(warrior, roster.list_key, ruleset) for warrior in present if warrior.kind == kind])
    ]
