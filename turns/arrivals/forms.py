"""The forms of an import."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.http import QueryDict

from campaign.forms import MergingForm
from rulebook.refusal import Refusal
from rulebook.warbands.names import LONGEST_NAME, tidy_name
from turns.arrivals.prospect import Prospect
from warbands.importing.formats import limits, read
from warbands.importing.matching.desk import MOST_GOLD, MOST_SHARDS

MOST_MEGABYTES = limits.BYTES // 2**20


class UploadForm(forms.Form):
    """Gives a `reading`. Any kind of file may be picked: phones grey out the endings that they do not know."""

    file = forms.FileField(
        label="Choose a file",
        required=False,
        error_messages={"empty": "That file is empty."},
        widget=forms.FileInput({"data-most-megabytes": MOST_MEGABYTES}),
    )
    pasted = forms.CharField(
        label="Or paste its text",
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 5, "spellcheck": "false", "autocapitalize": "off"}),
    )

    def clean(self) -> dict[str, Any]:
        """A file goes before a paste, which may be left over from a refusal."""
        file, pasted = self.cleaned_data.get("file"), self.cleaned_data.get("pasted", "")
        if self.errors:
            return self.cleaned_data
        if not file and not pasted.strip():
            raise forms.ValidationError("Choose a file, or paste a roster’s text.")
        if file and file.size > MOST_MEGABYTES * 2**20:
            raise forms.ValidationError(f"A roster file can be {MOST_MEGABYTES} MB at most, and that one is larger.")
        try:
            return self.cleaned_data | {"reading": read(file.read() if file else pasted)}
        except Refusal as refusal:
            raise forms.ValidationError(refusal.message) from None


class FiguresForm(MergingForm):
    name = forms.CharField(label="Warband name", max_length=LONGEST_NAME)
    gold = forms.IntegerField(label="Treasury, in gc", min_value=0, max_value=MOST_GOLD)
    shards = forms.IntegerField(label="Wyrdstone shards", min_value=0, max_value=MOST_SHARDS)

    def __init__(self, data: QueryDict | None, prospect: Prospect) -> None:
        super().__init__(data, initial=figures(prospect))
        if prospect.campaign.ruleset.settings.wheel_of_time:
            self.fields["shards"].widget = forms.HiddenInput()
        self.remember()

    def clean_name(self) -> str:
        try:
            return tidy_name(self.cleaned_data["name"])
        except Refusal as refusal:
            raise forms.ValidationError(refusal.message) from None


def figures(prospect: Prospect) -> dict[str, Any]:
    return {"name": prospect.name, "gold": prospect.gold, "shards": prospect.shards}


class DeclineForm(forms.Form):
    reason = forms.CharField(
        label="Why not?",
        max_length=500,
        help_text="Only the player and the organisers read this.",
        error_messages={"required": "Give a reason, so that the player knows what to mend."},
        widget=forms.Textarea({"rows": 2}),
    )


class MatchForm(forms.Form):
    chosen = forms.ChoiceField(label="Take it for", error_messages={"invalid_choice": "Pick one from the list."})

    def __init__(self, data: QueryDict | None, options: Iterable[tuple[str, Any]], chosen: str = "") -> None:
        super().__init__(data, initial={"chosen": chosen})
        field = self.fields["chosen"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = list(options)
