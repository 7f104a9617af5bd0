"""The generator's forms. The options and the calculator are sent by GET, so that a link holds them."""

import re
from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import QueryDict

from rulebook.generator.game import LARGEST_SIZE, WIZARDS, Game, Terms
from rulebook.generator.points import QUARTERS, Feats, Score, check_feats, halved, score
from rulebook.generator.terrain import LENGTHS
from rulebook.refusal import Refusal
from scenarios.generator.drawing import Army

ARMIES = (Army("Red", "crimson"), Army("Blue", "blue"))
# What a link means by an option that it leaves out, so these can never change.
DEFAULTS = {"steps": "all", "size": "2000", "feet": "6", "wizards": "both"}
_LONGEST_SEED = 40
_MOST_STANDARDS = 30


def _choice(label: str, choices: Sequence[tuple[Any, str]]) -> forms.ChoiceField:
    problem = f"“{label}” must be one of the choices on its list."
    return forms.ChoiceField(
        label=label,
        choices=choices,
        widget=forms.Select({"class": "form-select"}),
        error_messages=dict.fromkeys(["required", "invalid_choice"], problem),
    )


def _number(label: str, least: int, most: int) -> forms.IntegerField:
    problem = f"“{label}” needs a whole number from {least} to {most:,}."
    return forms.IntegerField(
        label=label,
        required=bool(least),
        min_value=least,
        max_value=most,
        widget=forms.NumberInput({"class": "form-control", "inputmode": "numeric"}),
        error_messages=dict.fromkeys(["required", "invalid", "min_value", "max_value"], problem),
    )


class OptionsForm(forms.Form):
    steps = _choice("Roll for", [("all", "Everything"), ("terrain", "Terrain")])
    feet = _choice("Table", [(feet, f"{feet}' × 4'") for feet in LENGTHS])
    size = _number("Points a side", 1, LARGEST_SIZE)
    wizards = _choice("Wizards", list(zip(WIZARDS, ("Both sides", "Red only", "Blue only", "Neither"), strict=True)))
    seed = forms.CharField(
        required=False,  # the view rolls one
        max_length=_LONGEST_SEED,
        widget=forms.TextInput({"class": "form-control", "autocapitalize": "none", "autocomplete": "off"}),
        error_messages={"max_length": f"A seed has at most {_LONGEST_SEED} characters."},
    )

    @property
    def terms(self) -> Terms:
        given = self.cleaned_data
        return Terms(given["size"], int(given["feet"]), given["wizards"])


class UnitsField(forms.CharField):
    """The points of several units, such as "120 + 85"."""

    def __init__(self, label: str, army: Army) -> None:
        widget = forms.TextInput({"class": "form-control", "inputmode": "tel", "placeholder": "120 + 85"})
        super().__init__(label=label, required=False, widget=widget)
        self.army = army

    def clean(self, value: Any) -> list[int]:
        """A comma needs a space after it, or "1,200" could be one unit or two."""
        units = [unit for unit in re.split(r",\s|[\s+]", super().clean(value)) if unit]
        if wrong := next((unit for unit in units if not re.fullmatch(r"[0-9]{1,5}", unit)), None):
            raise forms.ValidationError(
                f"{self.label}, for {self.army.name}: “{wrong[:20]}” is not a unit's points. Write them like 1200 + 85."
            )
        return [int(unit) for unit in units]


class PointsForm(forms.Form):
    def __init__(self, asked: QueryDict, game: Game, armies: Sequence[Army]) -> None:
        super().__init__(asked if "count" in asked else None)
        self.game, self.armies = game, armies
        self.score: Score | None = None
        self.columns = [(army, self._ask(side, army)) for side, army in enumerate(armies)]

    def _ask(self, side: int, army: Army) -> list[forms.BoundField]:
        def tick(label: str) -> forms.BooleanField:
            return forms.BooleanField(
                label=label, required=False, widget=forms.CheckboxInput({"class": "form-check-input"})
            )

        fields: dict[str, forms.Field] = {
            f"mission-{place}": tick(f"{'The second ' if mission.second else ''}{mission.kind.name} met")
            for place, mission in enumerate(self.game.missions[side], 1)
        }
        fields |= {
            "general": tick("Enemy general eliminated"),
            "eliminated": UnitsField("Enemy units eliminated", army),
            "weakened": UnitsField("Enemy units at half strength", army),
            "quarters": _number("Quarters held", 0, QUARTERS),
            "standards": _number("Standards captured", 0, _MOST_STANDARDS),
        }
        self.fields |= {f"{name}-{side}": field for name, field in fields.items()}
        return [self[f"{name}-{side}"] for name in fields]

    def clean(self) -> None:
        if self.errors:
            return
        feats, names = [self._feats(side) for side in (0, 1)], [army.name for army in self.armies]
        try:
            check_feats(self.game, feats, names)
        except Refusal as refusal:
            raise forms.ValidationError(refusal.message) from refusal
        self.score = score(self.game.terms.size, feats, names)

    def _feats(self, side: int) -> Feats:
        def given(name: str) -> Any:
            return self.cleaned_data[f"{name}-{side}"]

        return Feats(
            (given("mission-1"), given("mission-2")),
            sum(given("eliminated")),
            halved(given("weakened")),
            given("general"),
            given("quarters") or 0,
            given("standards") or 0,
        )


class TableForm(forms.Form):
    """A battle's: a zone, or else the dice that lay its table out."""

    zone = forms.CharField(required=False)
    how = forms.CharField(required=False)
    dice = forms.CharField(required=False)


def complaints(form: forms.Form) -> list[str]:
    return list(dict.fromkeys(error for errors in form.errors.values() for error in map(str, errors)))
