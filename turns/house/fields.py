"""The fields that the house rules' forms share."""

import re
from collections.abc import Iterable, Mapping
from string import Template
from typing import Any

from django import forms

from accounts.names import tidy_name
from rulebook.postbattle.effects import literal
from rulebook.warbands.entries import Named
from scenarios.library.fields import AmountField, Prose

MOST_GOLD = 9999
_WORDS = {
    word: f"[{word.replace('_', ' ')}]" for word in ("warrior", "felled_by", "enemy", "enemy_leader", "enemy_list")
}
_PLACEHOLDER = re.compile(r"\[(warrior|felled by|enemy|enemy leader|enemy list)\](?=(\w?))")


def names(entries: Mapping[str, Named]) -> dict[str, str]:
    """By key, in alphabetical order."""
    return {key: entry.name for key, entry in sorted(entries.items(), key=lambda pair: pair[1].name.casefold())}


def description(label: str = "What it does", help_text: str = "") -> Prose:
    return Prose(label, lines=3, most=600, required=False, help_text=help_text)


class Name(forms.CharField):
    def __init__(self, label: str = "Name", **options: Any) -> None:
        super().__init__(label=label, max_length=60, **options)

    def to_python(self, value: Any) -> str:
        return tidy_name(super().to_python(value) or "")


class Ticks(forms.MultipleChoiceField):
    def __init__(self, label: str, choices: Mapping[str, str], help_text: str = "", *, required: bool = False) -> None:
        widget = forms.CheckboxSelectMultiple
        super().__init__(label=label, choices=choices, help_text=help_text, required=required, widget=widget)

    def admit(self, held: Iterable[str]) -> None:
        """What a pack has put there gets a box too, or saving the form would drop it."""
        offered = dict(self.choices)  # type: ignore[arg-type]
        if strangers := {key: key.replace("-", " ").capitalize() for key in held if key not in offered}:
            self.choices = offered | strangers

    def clean(self, value: Any) -> list[str]:
        return sorted(set(super().clean(value)))


class Numbers(forms.CharField):
    """Whole numbers in a row, with commas or spaces between them."""

    def __init__(self, label: str, *, rising: bool = False, **options: Any) -> None:
        super().__init__(label=label, max_length=300, **options)
        self.rising = rising

    def prepare_value(self, value: Any) -> Any:
        return ", ".join(map(str, value)) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[int] | None:
        if not (typed := super().clean(value)):
            return None
        words = re.findall(r"[^\s,;]+", typed)
        if not words or not all(re.fullmatch(r"[0-9]{1,4}", word) for word in words):
            raise forms.ValidationError("Write whole numbers up to 9999 with commas between them, like 2, 5, 9.")
        numbers = [int(word) for word in words]
        if self.rising and (numbers != sorted(set(numbers)) or not numbers[0]):
            raise forms.ValidationError("Start at 1 or more, and make each number higher than the one before.")
        return numbers


class Amount(AmountField):
    """At least 1, or dice. With `as_rolled` it may also be the roll that gave the result."""

    def __init__(self, label: str, *, as_rolled: bool = False, **options: Any) -> None:
        hint = "A number or a roll, like 3 or 2D6." + (" Or write “as rolled”." if as_rolled else "")
        super().__init__(label, help_text=hint, **options)
        self.as_rolled = as_rolled

    def prepare_value(self, value: Any) -> Any:
        return "as rolled" if value == "as-rolled" else value

    def clean(self, value: Any) -> Any:
        if self.as_rolled and (value or "").strip().lower() == "as rolled":
            return "as-rolled"
        amount = super().clean(value)
        if isinstance(amount, int) and not 1 <= amount <= MOST_GOLD:
            raise forms.ValidationError(f"Give an amount from 1 to {MOST_GOLD}.")
        return amount


class Sentence(Prose):
    """Words that the app fills in. People write [warrior], so that any `$` of theirs stays as it is."""

    def __init__(self, label: str, **options: Any) -> None:
        super().__init__(label, lines=2, most=400, **options)

    @staticmethod
    def shown(stored: str) -> str:
        return Template(stored).safe_substitute(_WORDS)

    def clean(self, value: Any) -> str:
        def stored(found: re.Match[str]) -> str:
            word = found[1].replace(" ", "_")
            return f"${{{word}}}" if found[2] else f"${word}"

        return _PLACEHOLDER.sub(stored, literal(super().clean(value)))
