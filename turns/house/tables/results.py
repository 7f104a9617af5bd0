"""The tables whose rows do things: serious injuries, exploration, and the lesser ones."""

import hashlib
import json
from dataclasses import dataclass
from typing import Any

from django import forms

from rulebook.dice import Dice
from rulebook.house.written import REMOVED, Written, put, struck
from rulebook.postbattle.effects import Row, on_scale
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset
from scenarios.library.fields import number, tick
from turns.house.fields import Name, Sentence, Ticks, names
from turns.house.standing import Standing, as_shipped, found
from turns.house.tables.vocabulary import Fields, Slot, Word

Raw = dict[str, Any]
_EMPTY_ROW: Raw = Row().model_dump(mode="json")


@dataclass(frozen=True)
class Results:
    title: str
    rule: str
    path: tuple[str, ...]  # of its rows
    dice: str = ""  # with none, each row is for one set of matching dice
    of_a_warrior: bool = True

    def rows(self, written: Written) -> dict[int, Raw]:
        return {int(roll): row for roll, row in Standing(written).at(self.path, {}).items()}

    def shipped_rows(self) -> dict[int, Raw]:
        return {int(roll): row for roll, row in as_shipped(self.path, {}).items()}

    def is_changed(self, written: Written, roll: int) -> bool:
        return found(written, (*self.path, str(roll))) is not None

    @property
    def rolls(self) -> list[int]:
        """All that can come up."""
        if not self.dice:
            return [int(str(face) * size) for size in range(2, 7) for face in range(1, 7)]
        return Dice.parse(self.dice).totals

    def span(self, roll: int, starts: list[int]) -> str:
        return Dice.parse(self.dice).span(roll, starts) if self.dice else " ".join(str(roll))

    def word(self, *, new: bool) -> Word:
        def fields(rules: Ruleset) -> Fields:
            hint = "[warrior] stands for his name." if self.of_a_warrior else ""
            own: Fields = self._roll_fields(new=new) if self.dice else {}
            own["name"] = Name(required=self.path[1] in ("serious_injuries", "locations"))
            own["text"] = Sentence("What is said", required=False, help_text=hint)
            if self.path[1] == "serious_injuries":
                own["first_roll_only"] = tick("Rolled again if it comes up among multiple injuries")
            if self.of_a_warrior:
                own["ignored_by"] = Ticks(
                    "Warriors who shrug it off", names(rules.catalogue.rules | rules.catalogue.skills)
                )
            return own

        slot = Slot("What happens", picks_warrior=self.of_a_warrior, rolls_again=self.path[1] == "serious_injuries")
        return Word(self.title, fields=fields, slots={"effects": slot})

    def _roll_fields(self, *, new: bool) -> Fields:
        def possible(roll: int) -> None:
            if roll not in self.rolls:
                raise forms.ValidationError(f"A {self.dice} cannot roll {roll}.")

        fields: Fields = {"least": number(f"From a {self.dice} of", 99999, required=True)}
        if new:
            fields["until"] = number("Up to", 99999, help_text="Empty for that roll alone.")
        for each in fields.values():
            each.validators.append(possible)
        return fields


def results(rules: Ruleset) -> dict[str, Results]:
    tables = rules.tables
    drugs = {
        f"after-{key}": Results(
            f"After {rules.catalogue.items[key].noun}", "POST-9", ("wear", "after_effects", key, "rows"), table.dice
        )
        for key, table in rules.wear.after_effects.items()
    }
    injuries, maps = ("post_battle", "serious_injuries", "rows"), ("post_battle", "maps", "rows")
    return {
        "injuries": Results("Serious injuries", "POST-2", injuries, tables.serious_injuries.dice),
        "exploration": Results("Exploration locations", "POST-7", ("post_battle", "locations"), of_a_warrior=False),
        "maps": Results("The Mordheim map", "POST-7", maps, tables.maps.dice, of_a_warrior=False),
        **drugs,
    }


def whole(row: Raw) -> Raw:
    return Row.model_validate(row).model_dump(mode="json")


def marks(row: Raw) -> dict[str, str]:
    """A fingerprint of each part of a row, by which an old tab tells what was altered in it."""
    return {name: _mark(value) for name, value in whole(row).items()}


def _mark(value: Any) -> str:
    def settled(part: Any) -> Any:
        if isinstance(part, dict):
            return {key: settled(each) for key, each in part.items() if each != "" and each is not None}
        if isinstance(part, list):
            return sorted(part) if all(isinstance(each, str) for each in part) else [settled(each) for each in part]
        return part

    return hashlib.sha256(json.dumps(settled(value), sort_keys=True).encode()).hexdigest()[:12]


def with_row(written: Written, table: Results, roll: int, row: Raw | None) -> Written:
    """None takes the row away. Of a shipped row only the parts that differ are written."""
    path, packs = (*table.path, str(roll)), table.shipped_rows().get(roll)
    if row is None:
        return struck(written, path) if packs is None else put(written, path, REMOVED)
    if packs is None:
        return put(written, path, row)
    new, old = marks(row), marks(packs)
    differing = {name: row.get(name, empty) for name, empty in _EMPTY_ROW.items() if new[name] != old[name]}
    return put(written, path, differing) if differing else struck(written, path)


def changed(written: Written, table: Results, roll: int, sent: Raw, shown: Any) -> Written:
    """The row as it stands now, with the parts that were altered in the form, at the roll that the form gives."""
    rows, row = table.rows(written), dict(sent)
    least = row.pop("least", roll)
    if table.dice and roll not in rows:
        raise Refusal("Somebody has moved or removed this row since you opened the page.")
    if least != roll and least in rows:
        raise Refusal(f"Another row starts at {least}.", field="least")
    before = shown if isinstance(shown, dict) else {}
    altered = {name: row.get(name, _EMPTY_ROW[name]) for name, mark in marks(row).items() if mark != before.get(name)}
    if least != roll:
        written = without(written, table, roll)
    return with_row(written, table, least, rows.get(roll, {}) | altered)


def added(written: Written, table: Results, sent: Raw) -> Written:
    """It takes its rolls from whatever had them, which goes on from the roll after."""
    rows, row = table.rows(written), dict(sent)
    least = row.pop("least")
    if (until := row.pop("until", least)) < least:
        raise Refusal(f"The row starts at {least}, so it cannot end before that.", field="until")
    after = next((roll for roll in table.rolls if roll > until), None)
    if after is not None and after not in rows:
        written = with_row(written, table, after, on_scale(rows, after))
    for covered in (roll for roll in rows if least < roll < (after or until + 1)):
        written = with_row(written, table, covered, None)
    return with_row(written, table, least, row)


def without(written: Written, table: Results, roll: int) -> Written:
    if table.dice and roll == min(table.rows(written)):
        raise Refusal("This row is for the lowest roll, which must give something. Change what it does instead.")
    return with_row(written, table, roll, None)
