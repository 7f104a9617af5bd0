"""BattleScribe's tree of selections, and what hangs from one warrior or from the stash."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from rulebook.roster import CHARACTERISTICS, Change
from warbands.importing.formats import limits
from warbands.importing.formats.records import Record
from warbands.importing.formats.words import folded, quoted
from warbands.importing.reading import Piece

Sort = Literal["items", "skills", "spells", "mutations", "injuries", "rules"]

_GRADE = re.compile(r" ?\((?:[12][a-c]|core)\)$", re.IGNORECASE)
_STEP = re.compile(rf"([+-][1-9]) ?({'|'.join(CHARACTERISTICS)})", re.IGNORECASE)
_MATERIAL = re.compile(r"(gromril|ithilmar|obsidian|dark ?steel) weapons?", re.IGNORECASE)
_CHARACTERISTICS = {folded(name): name for name in CHARACTERISTICS}
_EXPERIENCE, _PROMOTED = "d769-0d85-e810-df60", "534a-6ec6-5d82-da7f"
# The selections that only hold others, by their folded names.
_HOLDERS: dict[Sort, re.Pattern[str]] = {
    "items": re.compile(r".*equipment.*|tradingpost|(handtohand|melee|missile|ranged)?weapons|armou?r|miscellaneous"),
    "skills": re.compile(r".*skills"),
    "spells": re.compile(r".*spells|.*magic|prayers.*|necromancy|.*rituals"),
    "mutations": re.compile(r"mutations?|blessings.*"),
    "injuries": re.compile(r".*injuries|.*injury(table|chart)|seriousinjury"),
    "rules": re.compile(r"characteristic(in|de)creases|advances|advancements?|.*characteristics|specialrules"),
}
_INJURY = re.compile(r"madness.*|bitteren?mity|.*wound|smashedleg.*|blindedinoneeye|hardened|horriblescars")


def ungraded(name: str) -> str:
    return _GRADE.sub("", name) or name


class Selection:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.name = ungraded(record.text("name", needed=True))
        self.key = folded(self.name)
        record.place = f"the selection {quoted(self.name)}"
        self.type = record.text("type").casefold()
        self.number = record.count("number", most=limits.GOLD)
        self.entry = record.text("entryId").rpartition("::")[2]
        self.children = [Selection(child) for child in record.records("selections")]

    def descendants(self) -> Iterator["Selection"]:
        for child in self.children:
            yield child
            yield from child.descendants()

    def categories(self) -> set[str]:
        """Their ids and their folded names."""
        listed = self.record.records("categories")
        return {mark for each in listed for mark in (each.text("entryId"), folded(each.text("name")))}

    def profile_types(self) -> set[str]:
        return {folded(each.text("typeName", "profileTypeName")) for each in self.record.records("profiles")}

    def profile(self) -> dict[str, int] | None:
        """His race's maximum is a “Model” profile too."""
        for profile in self.record.records("profiles"):
            is_model = folded(profile.text("typeName", "profileTypeName")) == "model"
            if is_model and not re.search(r"\bmax", profile.text("name"), re.IGNORECASE):
                values = {each.text("name"): each.raw("$text", "value") for each in profile.records("characteristics")}
                return Record(values, self.record.place, self.record.remarks).profile()
        return None


def cost(record: Record, type_id: str) -> int | None:
    found = [each for each in record.records("costs") if each.text("typeId", "costTypeId") == type_id]
    return found[0].number("value", most=limits.GOLD, least=-limits.GOLD) if found else None


@dataclass
class Belongings:
    """Everything beneath some selections, sorted, with the numbers as they are written."""

    experience: int = 0
    promoted: bool = False
    gold: int | None = None
    shards: int | None = None
    items: list[Piece] = field(default_factory=list)
    changes: list[tuple[Change, int]] = field(default_factory=list)  # and how many times
    names: dict[Sort, list[str]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def gather(self, selections: list[Selection], sort: Sort = "rules", cause: str = "") -> "Belongings":
        """`cause` is the injury, mutation or item that they hang from."""
        for selection in selections:
            if selection.number and selection.key not in ("dummyentry", "grade"):
                self._take(selection, sort, cause)
        return self

    def _take(self, selection: Selection, sort: Sort, cause: str) -> None:
        key, number = selection.key, selection.number
        if note := selection.record.prose("customName", "customNotes"):
            self.notes.append(f"{selection.name}: {note}")
        if selection.entry == _EXPERIENCE or key == "experience":
            self.experience += number
        elif selection.entry == _PROMOTED or key == "promoted":
            self.promoted = True
        elif key in ("variablegoldcost", "gold"):
            if not cause:  # Under an item, it is the rolled part of the price.
                self.gold = (self.gold or 0) + number
        elif key == "wyrdstone":
            self.shards = (self.shards or 0) + number
        elif step := _STEP.fullmatch(selection.name):
            self.changes.append((_change(_CHARACTERISTICS[folded(step[2])], int(step[1]), sort, cause), number))
        elif holds := _holds(selection):
            sort = holds
        else:
            self._keep(selection, _sort(selection, sort))
            return
        self.gather(selection.children, sort, cause)

    def _keep(self, selection: Selection, sort: Sort) -> None:
        children, left = selection.children, selection.number
        if sort == "items":
            free = selection.key == "freedagger"
            name, paid = ("Dagger", 0) if free else (selection.name, None)
            for child in selection.children:
                if material := _MATERIAL.fullmatch(child.name):
                    self.items.append(Piece(name, improved := min(left, child.number), material[1].capitalize(), paid))
                    left -= improved
                    children = [other for other in children if other is not child]
            self.items.append(Piece(name, left, paid=paid))
        else:
            self.names.setdefault(sort, []).append(selection.name)
        self.gather(children, sort, selection.name)


def _holds(selection: Selection) -> Sort | None:
    if selection.profile_types() - {"model"}:
        return None
    return next((sort for sort, names in _HOLDERS.items() if names.fullmatch(selection.key)), None)


def _sort(selection: Selection, held_as: Sort) -> Sort:
    """Outside any holder, New Recruit's name for its group may tell; failing that, its profile or its price."""
    if held_as != "rules":
        return held_as
    for group in reversed(selection.record.text("group").split("::")):
        if sort := next((sort for sort, names in _HOLDERS.items() if names.fullmatch(folded(group))), None):
            return sort
    types = selection.profile_types()
    if "magic" in types:
        return "spells"
    if any("weapon" in each or "armo" in each for each in types) or selection.key == "freedagger":
        return "items"
    if _INJURY.fullmatch(selection.key) or any(re.match("-[1-9]", child.name) for child in selection.children):
        return "injuries"
    return "rules"


def _change(characteristic: str, amount: int, sort: Sort, cause: str) -> Change:
    if cause and sort != "injuries":
        source: Literal["mutation", "item", "other"] = "other"
        if sort in ("mutations", "items"):
            source = "mutation" if sort == "mutations" else "item"
        return Change(characteristic, amount, source, cause)
    return Change(characteristic, amount, "injury" if cause or amount < 0 else "advance", cause)
