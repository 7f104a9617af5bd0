"""Which type of warrior each line is, and whether he serves as a hero, a henchman or a hired sword."""

from collections.abc import Mapping
from dataclasses import dataclass

from rulebook.roster import Kind
from rulebook.warbands.entries import Unit, WarbandList
from warbands.importing.matching.desk import Desk
from warbands.importing.matching.names import Found, Index, aliases, among, words
from warbands.importing.matching.results import KEEP
from warbands.importing.reading import Line

_HIRED = "hired:"


@dataclass(frozen=True)
class Troop:
    """A line, and its type unless that is to be kept under its own name."""

    line: Line
    unit: Unit | None


def unit_index(units: Mapping[str, Unit], section: str = "units") -> Index:
    proper = {key: unit for key, unit in units.items() if not unit.imported}
    others = {key: [key, *aliases()[section].get(key, ())] for key in proper}
    return Index({key: [unit.name, unit.plural] for key, unit in proper.items()}, others)


class Troops:
    def __init__(self, desk: Desk, warband_list: WarbandList | None) -> None:
        self.desk, self.list = desk, warband_list
        self.units = {
            key: unit for key, unit in (warband_list.units if warband_list else {}).items() if not unit.imported
        }
        self.swords = {key: sword for key, sword in desk.catalogue.hired_swords.items() if not sword.imported}
        self.own, self.hired = unit_index(self.units), unit_index(self.swords, "hired_swords")
        self.options = (
            *((key, unit.name) for key, unit in self.units.items()),
            *((_HIRED + key, f"{sword.name} (hired sword)") for key, sword in self.swords.items()),
        )

    def of(self, line: Line) -> Troop:
        # A choice made under one list says nothing about another.
        scope = _HIRED if line.role == "hired-sword" else self.list.key if self.units and self.list else ""
        chosen = self.desk.decide("troop", line.troop, self._find(line), self.options, scope).chosen
        if chosen == KEEP:
            return Troop(line, None)
        return Troop(line, self.units.get(chosen) or self.swords[chosen.removeprefix(_HIRED)])

    def _find(self, line: Line) -> Found | None:
        hired = self.hired.find(line.troop)
        hired = hired and hired._replace(key=_HIRED + hired.key)
        if line.role == "hired-sword":
            return hired
        if own := self.own.find(line.troop) or self._shortened(line.troop):
            return own
        # Other lists have Ogres and Pit Fighters of their own.
        return hired if line.role is None or (self.units and line.models == 1) else None

    def _shortened(self, troop: str) -> Found | None:
        """Such as "Captain" for the one type whose name ends so, or "Skaven Night Runner" with its list's name."""
        given, prefix = words(troop), set(words(self.list.name) if self.list else ())
        if not given:
            return None
        keys = [key for key, unit in self.units.items() if words(unit.name)[-len(given) :] == given]
        if len(keys) == 1:
            return Found(keys[0], False)
        found = self.own.exactly(" ".join(word for word in troop.split() if not set(words(word)) <= prefix))
        return found and found._replace(sure=False)


def is_vehicle(line: Line) -> bool:
    return among(line.troop, aliases()["vehicles"])


def role_of(desk: Desk, line: Line, unit: Unit) -> Kind:
    """A henchman's type among the heroes is a promoted henchman, if he could be one."""
    who = line.name or line.troop
    if unit.kind != "henchman":
        if line.role not in (None, unit.kind):
            role = unit.kind.replace("-", " ")
            desk.guess(f"{who} is marked as a {line.role.replace('-', ' ')}, but the {unit.name} is a {role}.")
        return unit.kind
    if line.role != "hero" and not line.promoted:
        return "henchman"
    if not unit.gains_experience or (line.models > 1 and not line.promoted):
        why = f"there are {line.models} of them" if unit.gains_experience else f"no {unit.name} ever becomes one"
        desk.guess(f"{who}: marked as a hero, but {why}, so they were taken for henchmen.")
        return "henchman"
    if not line.promoted:
        desk.guess(f"{who} is listed among the heroes, so was taken for a promoted {unit.name}.")
    return "hero"
