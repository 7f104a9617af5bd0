from typing import Any, NamedTuple

from django import forms
from django.http import HttpRequest

from campaign import pictures
from campaign.forms import MergingForm, UploadField
from rulebook.refusal import Refusal
from turns.models import BattleReport, ReportPhotograph
from turns.story.reports import MOST_PHOTOGRAPHS, Shot, prepare_photograph
from warbands.lives.forms import NotesField

LONGEST_REPORT = 10_000
_NUMBERS = range(1, MOST_PHOTOGRAPHS + 1)
_WORDS = ("name", "message", "shared")


class Slot(NamedTuple):
    """The place for one photograph."""

    number: int
    held: ReportPhotograph | None
    fields: list[forms.BoundField]
    is_open: bool


class PhotographField(UploadField):
    """Optional, and gives the picture with its thumbnail."""

    def __init__(self, label: str) -> None:
        accept = "image/jpeg,image/png,image/webp,image/gif,image/bmp"
        super().__init__(pictures.MOST_MEGABYTES, accept, label=label, required=False)

    def clean(self, data: Any, initial: Any = None) -> Any:
        try:
            return prepare_photograph(super().clean(data, initial)) if data else None
        except Refusal as refusal:
            raise forms.ValidationError(refusal.message) from None


class ReportForm(MergingForm):
    name = forms.CharField(label="Title", max_length=80, required=False)
    message = NotesField(
        label="What happened",
        required=False,
        max_length=LONGEST_REPORT,
        widget=forms.Textarea({"rows": 12}),
        help_text=f"Plain text, up to {LONGEST_REPORT:,} characters. Everyone in the campaign can read it.",
    )
    shared = forms.BooleanField(
        label="Show it on the shared link too",
        required=False,
        help_text="If the campaign has a read-only link, whoever holds it sees your words and photographs.",
    )

    def __init__(self, request: HttpRequest, report: BattleReport | None) -> None:
        posted, files = (request.POST, request.FILES) if request.method == "POST" else (None, None)
        super().__init__(posted, files, initial={name: getattr(report or BattleReport(), name) for name in _WORDS})
        self.photographs = {row.number: row for row in report.photographs.all()} if report else {}
        for number in _NUMBERS:
            caption = held.name if (held := self.photographs.get(number)) else ""
            self.fields[f"caption_{number}"] = forms.CharField(
                label="Caption", max_length=120, required=False, initial=caption
            )
        self.remember()
        for number in _NUMBERS:
            if number in self.photographs:
                self.fields[f"remove_{number}"] = forms.BooleanField(label="Remove this photograph", required=False)
            label = "Replace it with" if number in self.photographs else "Picture"
            self.fields[f"picture_{number}"] = PhotographField(label)

    def clean(self) -> None:
        for number in _NUMBERS:
            picture = f"picture_{number}"
            missing = number not in self.photographs and picture not in self.errors and not self.cleaned_data[picture]
            if missing and self.cleaned_data.get(f"caption_{number}"):
                self.add_error(picture, "Choose the picture that goes with this caption, or empty the caption.")

    def slots(self) -> list[Slot]:
        """Those in use are unfolded, with the first that is free."""
        free, found = next((number for number in _NUMBERS if number not in self.photographs), 0), []
        for number in _NUMBERS:
            names = (f"{part}_{number}" for part in ("picture", "caption", "remove"))
            fields = [self[name] for name in names if name in self.fields]
            in_use = number in self.photographs or any(field.errors or field.value() for field in fields)
            found.append(Slot(number, self.photographs.get(number), fields, in_use or number == free))
        return found

    def words(self) -> dict[str, Any]:
        """Only what was altered, so that an old tab keeps what is newer."""
        return {name: value for name, value in self.laid_over(dict.fromkeys(_WORDS)).items() if value is not None}

    def shots(self) -> list[Shot]:
        sent, captions = self.cleaned_data, self.laid_over({f"caption_{number}": None for number in _NUMBERS})
        return [
            Shot(number, sent[f"picture_{number}"], captions[f"caption_{number}"], sent.get(f"remove_{number}", False))
            for number in _NUMBERS
        ]
