"""The campaign's own scenario table."""

from fractions import Fraction
from typing import Any

from django import forms
from django.http import QueryDict

from campaign.forms import NameField
from rulebook.scenarios.library import Library, Table, chances

_DICE = ("D3", "D6", "D8", "D10", "D12", "D20", "2D6", "3D6", "D66")
_FREE = "A free choice"


class TableForm(forms.Form):
    """It has a field for each total. Unless it was sent to be saved with those dice, it is drawn again for them."""

    name = NameField(label="Name of the table", max_length=60)
    dice = forms.ChoiceField(
        choices={dice: dice for dice in _DICE} | {"": "None: always a free choice"},
        required=False,
        widget=forms.Select({"data-submits": True}),
    )
    drawn_for = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, data: QueryDict | None, library: Library, start: Table) -> None:
        held: dict[str, Any] = {"name": start.name, "dice": start.dice, "choices": list(start.choices)}
        held |= {f"total-{total}": key or "" for total, key in start.results.items()}
        if data is not None:
            held = data.dict() | {"choices": data.getlist("choices")}
        dice = held["drawn_for"] = held["dice"] if held.get("dice") in _DICE else ""
        saving = data is not None and "save" in data
        self.unsaved = saving and data is not None and data.get("drawn_for", "") != dice
        super().__init__(data if saving and not self.unsaved else None, initial=held)
        self._chances = chances(dice) if dice else {}
        scenarios = {scenario.key: scenario.name for scenario in library.pickable()}
        for total in self._chances:
            self.fields[f"total-{total}"] = forms.ChoiceField(
                label=str(total),
                choices={"": _FREE} | scenarios,
                required=False,
                widget=forms.Select({"class": "form-select"}),
                error_messages={"invalid_choice": "That scenario is no longer on offer. Choose another."},
            )
        self.fields["choices"] = forms.MultipleChoiceField(
            label="A free choice may also pick" if dice else "A free choice may pick",
            choices=scenarios,
            required=False,
            widget=forms.CheckboxSelectMultiple,
            help_text="Whatever is on a row above can always be picked." if dice else "",
            error_messages={"invalid_choice": "One of those is no longer on offer. Check them, and save again."},
        )

    @property
    def rows(self) -> list[tuple[forms.BoundField, str]]:
        return [(self[f"total-{total}"], percent(chance)) for total, chance in self._chances.items()]

    def clean(self) -> None:
        if not self.errors and not self.cleaned_data["choices"] and not any(self._results.values()):
            self.add_error("choices", "The table names no scenario, so a free choice would have nothing to pick.")

    def table(self) -> Table:
        given = self.cleaned_data
        return Table(name=given["name"], dice=given["dice"], results=self._results, choices=given["choices"])

    @property
    def _results(self) -> dict[int, str | None]:
        return {total: self.cleaned_data[f"total-{total}"] or None for total in self._chances}


def percent(chance: Fraction) -> str:
    return f"{float(chance):.1%}"
