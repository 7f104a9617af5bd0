"""The fields that the scenario editor's forms share."""

import re
from string import Template
from typing import Any

from django import forms

from rulebook.dice import Dice
from rulebook.postbattle.effects import literal
from rulebook.refusal import Refusal

_PLACEHOLDER = re.compile(r"\[(total|side)\](?=(\w?))")


class Prose(forms.CharField):
    def __init__(self, label: str, *, lines: int = 4, most: int = 2000, **options: Any) -> None:
        super().__init__(label=label, max_length=most, widget=forms.Textarea({"rows": lines}), **options)

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class DiceField(forms.CharField):
    def __init__(self, label: str = "Dice", **options: Any) -> None:
        widget = forms.TextInput({"autocapitalize": "characters", "autocomplete": "off"})
        super().__init__(label=label, max_length=20, widget=widget, **options)

    def clean(self, value: Any) -> str:
        typed = super().clean(value)
        try:
            return str(Dice.parse(typed)) if typed else ""
        except Refusal as refusal:
            raise forms.ValidationError(refusal.message) from refusal


class AmountField(DiceField):
    """A whole number or dice. Left empty, it is None."""

    def clean(self, value: Any) -> Any:
        if re.fullmatch(r"\s*-?[0-9]{1,9}\s*", value or ""):
            return int(value)
        try:
            return super().clean(value) or None
        except forms.ValidationError:
            raise forms.ValidationError("Write a number, or a roll like D3, 2D6 or D6x10.") from None


class Reading(forms.CharField):
    """What a set-up roll reports. People write [total] and [side], so that any `$` of theirs stays as it is."""

    def __init__(self, label: str, **options: Any) -> None:
        super().__init__(label=label, max_length=300, required=False, **options)

    @staticmethod
    def shown(template: str) -> str:
        return Template(template).safe_substitute(total="[total]", side="[side]")

    @staticmethod
    def stored(typed: str) -> str:
        return _PLACEHOLDER.sub(lambda found: f"${{{found[1]}}}" if found[2] else f"${found[1]}", literal(typed))


def number(label: str, most: int, least: int = 0, help_text: str = "", *, required: bool = False) -> forms.IntegerField:
    return forms.IntegerField(
        label=label,
        min_value=least,
        max_value=most,
        required=required,
        help_text=help_text,
        widget=forms.NumberInput({"inputmode": "numeric"} if least >= 0 else None),
    )


def tick(label: str, help_text: str = "") -> forms.BooleanField:
    return forms.BooleanField(label=label, required=False, help_text=help_text)


def choice(label: str, choices: dict[str, str], help_text: str = "") -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=choices, required="" not in choices, help_text=help_text)
