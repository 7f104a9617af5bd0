"""The form on which terms for a captive's return are named."""

from collections.abc import Sequence

from django import forms
from django.http import QueryDict

from scenarios.models import Captive

_MOST = 100_000


class TermsForm(forms.Form):
    gold = forms.IntegerField(
        required=False,
        min_value=0,
        max_value=_MOST,
        widget=forms.NumberInput({"class": "form-control", "inputmode": "numeric", "placeholder": "0"}),
        error_messages=dict.fromkeys(
            ("invalid", "min_value", "max_value"), f"Give the price as a whole number from 0 to {_MOST:,}."
        ),
    )

    def __init__(self, data: QueryDict | None, swaps: Sequence[Captive]) -> None:
        super().__init__(data)
        self.swaps = {each.key: each for each in swaps}
        self.fields["swap"] = forms.ChoiceField(
            required=False,
            choices=[("", "Nobody"), *((key, str(each)) for key, each in self.swaps.items())],
            widget=forms.Select({"class": "form-select"}),
            error_messages={"invalid_choice": "That captive can no longer be given in exchange. Choose again."},
        )

    @property
    def terms(self) -> tuple[int, Captive | None]:
        return self.cleaned_data["gold"] or 0, self.swaps.get(self.cleaned_data["swap"])
