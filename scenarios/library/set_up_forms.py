"""A scenario's special rules and set-up rolls."""

from typing import Any

from django import forms

from campaign.forms import NameField
from rulebook.scenarios.entries import Scenario, Section, SetUpRoll
from scenarios.library.entry_forms import EntryForm, RowsForm, free_key
from scenarios.library.fields import DiceField, Prose, Reading, choice, number

ROLLED_BY = {
    "once": "Once, for the whole game",
    "each-side": "By each side",
    "roll-off": "As a roll-off, on a D6 each",
    "each-defender": "A D6 for each defending hero or group",
}
_USUAL_READING = {"each-side": "[side]: [total].", "roll-off": "[side] wins."}


class SectionForm(EntryForm):
    noun, shelf, model = "special rule", "sections", Section
    groups = {"": ("title", "text")}

    title = NameField(label="Title", max_length=60)
    text = Prose("The rule", lines=7)


class RollForm(RowsForm):
    noun, shelf, model = "set-up roll", "rolls", SetUpRoll
    groups = {"": ("name", "by", "dice", "needs", "text")}
    rows_heading = "Results by total"
    rows_help = (
        "Optional: these replace the sentence above. A row holds from its total up to the next row’s. "
        "Empty a row to remove it."
    )

    name = NameField(label="What it is for", max_length=60, help_text="For example: Barrels to place.")
    by = choice("How it is rolled", ROLLED_BY)
    dice = DiceField(initial="D6", help_text="Such as D6, 2D6 or D3+1.")
    needs = number("A defender starts on the table on", 6, 2, "Only for the roll by each defending hero or group.")
    text = Reading(
        "What the players are told",
        help_text="[total] stands for the roll, and [side] for who rolled it or won the roll-off. It can be empty.",
    )

    def clean(self) -> None:
        given, rows = self.cleaned_data, dict(self._filled_rows())
        if given.get("by") in ("roll-off", "each-defender"):
            if given.get("dice", "D6") != "D6":
                self.add_error("dice", "This kind of roll is always made on a D6.")
            if rows:
                self.add_error("by", "This kind of roll has no total, so it cannot have results by total.")
        if given.get("by") == "roll-off" and "[total]" in given.get("text", ""):
            self.add_error("text", "A roll-off has no total. [side] stands for its winner.")
        if given.get("by") == "once" and any("[side]" in each.get("text", "") for each in (given, *rows.values())):
            self.add_error("by", "A roll that is made once belongs to no side, so its text cannot hold [side].")
        seen = set()
        for n, row in rows.items():
            if not row["text"]:
                self.add_error(f"text-{n}", "Say what this result is, or empty the row.")
            if row["on"] is not None and row["on"] in seen:
                self.add_error(f"on-{n}", f"Another row is for {row['on']} already.")
            seen.add(row["on"])
        self._check_totals({n: row["on"] for n, row in rows.items()})

    def _row_fields(self) -> dict[str, forms.Field]:
        return {"on": number("From", 99_999, -9999), "text": Reading("Result")}

    def _read(self, entry: SetUpRoll) -> dict[str, Any]:
        return dict(entry) | {"text": Reading.shown(entry.text)}

    def _read_rows(self, entry: SetUpRoll) -> list[dict[str, Any]]:
        return [{"on": least, "text": Reading.shown(text)} for least, text in sorted(entry.rows.items())]

    def _written(self, scenario: Scenario, old: SetUpRoll | None) -> dict[str, Any]:
        given = self.cleaned_data
        return {name: given[name] for name in ("name", "by", "dice", "needs") if given[name]} | {
            "key": old.key if old else free_key("roll", scenario.rolls),
            "text": Reading.stored(given["text"] or _USUAL_READING.get(given["by"], "[total].")),
            "rows": {row["on"]: Reading.stored(row["text"]) for _, row in self._filled_rows()},
        }
