"""What the recruiting pages send. The rules check what it means."""

from typing import Any

from django import forms

_UNCLEAR = "That form did not say what to do. Reload the page, and try again."


def _number(what: str) -> forms.IntegerField:
    return forms.IntegerField(required=False, error_messages={"invalid": f"{what} must be a whole number."})


class NameForm(forms.Form):
    name = forms.CharField(required=False)


class RecruitForm(NameForm):
    do = forms.ChoiceField(
        choices=[(what, what) for what in ("hire", "sword", "favour", "recruit", "prisoner", "veterans", "own-dice")],
        error_messages=dict.fromkeys(["required", "invalid_choice"], _UNCLEAR),
    )
    unit = forms.CharField(required=False)
    models = _number("The number of models")
    kit = _number("The choice of gear")
    group = _number("The group")
    price = _number("The price")

    def given(self, field: str, otherwise: Any) -> Any:
        return otherwise if self.cleaned_data[field] is None else self.cleaned_data[field]


class DismissForm(forms.Form):
    models = forms.IntegerField(error_messages=dict.fromkeys(["required", "invalid"], "Say how many are to go."))
