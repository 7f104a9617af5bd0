"""The values of a pack in the game's words, with a name for every key."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rulebook.house import labels
from rulebook.house.effect_words import effects_in_words, in_general
from rulebook.house.shipped import CATALOGUE_SECTIONS
from rulebook.packs import Entry
from rulebook.postbattle.aftermath import CHARACTERISTIC_NAMES
from rulebook.postbattle.effects import Effect
from rulebook.postbattle.tables import Advance
from rulebook.roster import CHARACTERISTICS
from rulebook.ruleset import Ruleset
from rulebook.warbands.entries import Ratio, Recruit, Unit, WarbandList
from rulebook.wording import counted, listed

_KEY = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
_MEANT = {field: shelf for shelf, fields in labels.MEANS.items() for field in fields}
_NO_KEYS = {"icon", "colour", "kind", "category", "slot", "only", "barred", "mutations", "does", "gives", "thresholds"}
_UNSAID = {"key", "name", "ready_made", "given_names", "proper_noun", "plural", "icon"}


def label(field: str) -> str:
    return labels.LABELS.get(field) or field.replace("_", " ")


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


class Phrasing:
    """A later ruleset's names are preferred, and an earlier one's serve for whatever has been removed."""

    def __init__(self, *rulesets: Ruleset) -> None:
        self.names: dict[str, dict[str, str]] = {"items": {}}
        self._races = [race for rules in rulesets for race in rules.catalogue.races.values()]
        for rules in rulesets:
            units = {key: unit for each in rules.catalogue.lists.values() for key, unit in each.units.items()}
            others = {"units": units, "types": rules.terrain.types, "boons": rules.tables.boons}
            shelves = {section: getattr(rules.catalogue, section) for section in CATALOGUE_SECTIONS}
            for shelf, entries in {**shelves, **others, "scenarios": rules.library.scenarios}.items():
                self.names.setdefault(shelf, {}).update((key, each.name) for key, each in entries.items())

    def name(self, key: str, field: str = "") -> str:
        if field not in _NO_KEYS:
            for names in (self.names.get(_MEANT.get(field, field), {}), *self.names.values()):
                if key in names:
                    return names[key]
        return key.replace("-", " ") if _KEY.fullmatch(key) else key

    def follows_race(self, entry: Entry) -> bool:
        """A warrior's maxima are filled in from his race, whose own change is told once."""
        return isinstance(entry, Unit) and any(
            (each.key, each.maxima) == (entry.race, entry.maxima) for each in self._races
        )

    def keyed(self, field: str, key: object) -> str:
        """What one value of the mapping `field` is called."""
        if isinstance(key, int):
            return labels.NUMBERED.get(field, "from a roll of {}").format(key)
        return labels.KEYED.get(field, "{}").format(CHARACTERISTIC_NAMES.get(str(key)) or self.name(str(key), field))

    def value(self, field: str, value: Any) -> str:
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, int):
            return _figure(field, value)
        if not value:
            return "a free choice" if field == "results" else labels.UNSET.get(field, "none")
        if isinstance(value, str):
            return in_general(value) if field in labels.PROSE else self.name(value, field)
        if isinstance(value, Entry):
            return self._entry(field, value)
        if isinstance(value, Mapping):
            return self._mapping(field, value)
        return self._several(field, sorted(value) if isinstance(value, frozenset) else value)

    def facts(self, entry: Entry) -> Iterator[tuple[str, str]]:
        """All that a new entry says, leaving out what goes without saying."""
        for field, value in entry:
            usual = type(entry).model_fields[field].default
            implied = field == "maxima" and self.follows_race(entry)
            if field in _UNSAID or implied or (value == usual and field != "rarity"):
                continue
            if isinstance(entry, WarbandList) and field == "units":  # a list has a page of its own for the rest
                yield from ((each.name, self._in_short(each)) for each in value.values())
            elif isinstance(entry, WarbandList) and field == "equipment":
                yield from ((f"{each.name} equipment", counted(len(each.prices), "item")) for each in value.values())
            elif isinstance(value, Mapping) and all(getattr(each, "name", "") for each in value.values()):
                yield from ((each.name, self._parts(each)) for each in value.values())
            else:
                yield label(field), self.value(field, value)

    def _in_short(self, unit: Unit) -> str:
        return f"{'leader' if unit.leader else unit.kind}, {unit.cost} gc: {self.value('profile', unit.profile)}"

    def _parts(self, entry: Entry) -> str:
        return "; ".join(f"{what}: {value}" for what, value in self.facts(entry))

    def _entry(self, field: str, entry: Entry) -> str:
        match entry:
            case Advance(gives="characteristic"):
                return f"+1 {listed(entry.of, 'or')}" + ", as the player chooses" * entry.chosen
            case Advance():
                return f"a {entry.gives}"
            case Ratio():
                return f"{entry.each} for each {listed((self.name(key, 'units') for key in entry.of), 'or')}"
            case Recruit():
                return f"{entry.models} × {self.name(entry.unit, 'units')} ({self.value('items', entry.items)})"
        name, parts = getattr(entry, "name", ""), self._parts(entry)
        return f"{name} ({parts})" if name and parts else name or parts or "nothing special"

    def _mapping(self, field: str, values: Mapping[Any, Any]) -> str:
        if set(values) == set(CHARACTERISTICS):
            return " ".join(f"{key}{values[key]}" for key in CHARACTERISTICS)
        called = ((self.name(key, field) if isinstance(key, str) else self.keyed(field, key)) for key in values)
        return ", ".join(f"{key} {self.value(field, each)}" for key, each in zip(called, values.values(), strict=True))

    def _several(self, field: str, values: Sequence[Any]) -> str:
        if isinstance(values[0], Effect):
            return effects_in_words(values, self.name)
        if isinstance(values[0], int):
            return ", ".join(map(str, values)) + " gc" * (field in labels.GOLD)
        return ("; or " if isinstance(values[0], tuple) else ", ").join(self.value(field, each) for each in values)


def _figure(field: str, number: int) -> str:
    if field in labels.GOLD:
        return f"{number} gc"
    if field in ("changes", "bonus", "save", "to_hit", "injury", "rarity_bonus"):
        return f"{number:+}"
    return {"rarity": "Rare {}", "range": "{}″"}.get(field, "{}").format(number)
