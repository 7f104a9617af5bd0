"""A side's warriors as the battle pack lists them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from rulebook.roster import CHARACTERISTICS, Item
from rulebook.ruleset import Ruleset
from rulebook.scenarios.forces import Fighter, Force, Lineup
from rulebook.warbands.catalogue import Catalogue
from rulebook.warbands.entries import Unit
from warbands.cards import Note, gear_notes, rule_notes

# Special rules that matter only between battles, or that a profile shows already.
_OFF_THE_TABLE = frozenset(
    (
        *("reikland-discipline", "middenheim-brawn", "marienburg-wealth", "dark-offerings", "sigmars-own"),
        *("bound-to-the-vampire", "shunned", "distasteful-company", "grudgebearers", "incomparable-miners"),
        *("pack", "runts", "always-hungry", "cook", "seeker", "no-armour", "slayers-oath"),
    )
)


class Entry(NamedTuple):
    fighter: Fighter
    profile: list[int | str]
    gear: list[Note]
    rules: list[Note]


@dataclass(frozen=True)
class Listing:
    entries: list[Entry]
    rules: list[tuple[Force, Note]]  # those of a whole list
    boons: list[Note]

    @property
    def notes(self) -> Iterator[Note]:
        for entry in self.entries:
            yield from (note._replace(name=note.name.partition(" × ")[0]) for note in entry.gear)
            yield from entry.rules


def listing(side: Lineup, rules: Ruleset) -> Listing:
    catalogue, boons = rules.catalogue, rules.tables.boons
    entries = [
        _entry(each, _unit(catalogue, force, each), catalogue) for force in side.forces for each in force.fighters
    ]
    entries += [_entry(extra, _unit(catalogue, side.forces[0], extra), catalogue) for extra in side.extras]
    lists = {force.list_key: force for force in reversed(side.forces) if force.list_key in catalogue.lists}
    shared = [(force, note) for key, force in lists.items() for note in _rules(catalogue.lists[key].rules, catalogue)]
    carried = dict.fromkeys(key for force in side.warbands for key in force.boons if key in boons)
    return Listing(entries, shared, [Note(boons[key].name, boons[key].text) for key in carried])


def glossary(listings: list[Listing]) -> list[Note]:
    """Each thing once, whoever has it."""
    return sorted({note for each in listings for note in each.notes if note.text})


def _unit(catalogue: Catalogue, force: Force, fighter: Fighter) -> Unit | None:
    """An old battle may name a type of warrior that the campaign's lists have since lost."""
    units = catalogue.lists[force.list_key].units if force.list_key in catalogue.lists else {}
    return units.get(fighter.unit_key) or catalogue.hired_swords.get(fighter.unit_key)


def _entry(fighter: Fighter, unit: Unit | None, catalogue: Catalogue) -> Entry:
    rolled = {"M": unit.random_movement} if unit and unit.random_movement else {}
    items = tuple(Item(0, gear.key, gear.name, material=gear.material, text=gear.text) for gear in fighter.gear)
    leads = (unit.leader_rule if unit else "leader",) if fighter.leader else ()
    gained = {trait.key for trait in fighter.traits}
    born_with = _rules((*leads, *(key for key in fighter.qualities if key not in gained)), catalogue)
    return Entry(
        fighter,
        [rolled.get(key, fighter.profile[key]) for key in CHARACTERISTICS],
        gear_notes(items, catalogue),
        [_in_place(note) for note in (*born_with, *(Note(trait.name, trait.text) for trait in fighter.traits))],
    )


def _in_place(note: Note) -> Note:
    """These differ from one warrior to the next, so a shared glossary could not tell whose is which."""
    return Note(f"{note.name} ({note.text.rstrip('.')})", "") if note.name in ("Leader", "Hatred") else note


def _rules(keys: tuple[str, ...], catalogue: Catalogue) -> list[Note]:
    return rule_notes(tuple(key for key in keys if key in catalogue.rules and key not in _OFF_THE_TABLE), catalogue)
