from typing import Any

from django import forms
from django.http import QueryDict

from campaign.forms import MergingForm, UploadField
from campaign.operations import Operation
from rulebook.ruleset import Ruleset
from territories.editor import amending, file_format
from territories.forms import NameForm
from territories.models import Territory
from territories.rulings import current

_GONE = "That territory is no longer on the map."


def _per_cent(label: str) -> forms.Field:
    off = "That spot is off the picture."
    return forms.FloatField(
        label=label, min_value=0, max_value=100, error_messages={"min_value": off, "max_value": off}
    )


def _kind(rules: Ruleset) -> forms.Field:
    return forms.ChoiceField(label="Type", choices=[(key, each.name) for key, each in rules.terrain.types.items()])


def _reason() -> forms.Field:
    return forms.CharField(max_length=300, required=False, help_text="Every player sees this in the chronicle.")


def _details(row: Territory) -> dict[str, Any]:
    return {"name": row.name, "kind": row.kind, "is_key": row.is_key, "is_home": row.is_home}


class DetailsForm(NameForm, MergingForm):
    def __init__(self, posted: QueryDict | None, row: Territory, rules: Ruleset, *, started: bool) -> None:
        super().__init__(posted, initial=_details(row), auto_id=f"details-{row.pk}-%s")
        self.fields["kind"] = _kind(rules)
        self.fields["is_key"] = forms.BooleanField(label="A key territory", required=False)
        self.fields["is_home"] = forms.BooleanField(label="A home, dealt first", required=False, disabled=started)
        if started:
            self.fields["reason"] = _reason()
        self.remember()

    def amend(self, op: Operation, territory: Territory) -> None:
        details = self.laid_over(_details(current(op, territory)))
        amending.amend(op, territory, **details, reason=self.cleaned_data.get("reason", ""))


class BorderForm(forms.Form):
    def __init__(self, posted: QueryDict | None, row: Territory, others: list[Territory], *, started: bool) -> None:
        super().__init__(posted, auto_id=f"border-{row.pk}-%s")
        by_id = {str(other.pk): other for other in others}
        self.fields["other"] = forms.TypedChoiceField(
            choices=[(key, other.name) for key, other in by_id.items()],
            coerce=by_id.__getitem__,
            error_messages={"required": "Choose a territory.", "invalid_choice": _GONE},
        )
        if started:
            self.fields["reason"] = _reason()


class PointForm(forms.Form):
    across = _per_cent("Across, %")
    down = _per_cent("Down, %")


class NewPointForm(PointForm):
    def __init__(self, posted: QueryDict | None, rules: Ruleset) -> None:
        super().__init__(posted, auto_id="add-%s")
        self.fields["kind"] = _kind(rules)


class FileForm(forms.Form):
    file = UploadField(file_format.MOST_MEGABYTES, ".json,application/json", label="Map file")
