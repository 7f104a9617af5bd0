"""These only read numbers. Whether each is allowed is judged under the lock."""

from typing import Any

from django import forms


def _choice(what: str) -> forms.IntegerField:
    sentence = f"Choose {what} from the list."
    return forms.IntegerField(error_messages={"required": sentence, "invalid": sentence})


class GroundForm(forms.Form):
    territory = _choice("a territory")


class SendForm(GroundForm):
    hero = _choice("a hero")


class WarriorForm(forms.Form):
    warrior = _choice("a warrior")


class _Numbers(forms.TypedMultipleChoiceField):
    def valid_value(self, value: Any) -> bool:
        return True


class GiftForm(forms.Form):
    name = forms.CharField(error_messages={"required": "Choose what to give."})
    items = _Numbers(coerce=int, required=False, error_messages={"invalid_choice": "Tick pieces from the list."})
