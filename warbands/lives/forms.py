from typing import Any

from django import forms
from django.http import QueryDict

from campaign.forms import MergingForm
from campaign.operations import Operation
from warbands.lives import keepsakes
from warbands.models import Warrior

LONGEST_NOTES = 4000


class NotesField(forms.CharField):
    def to_python(self, value: Any) -> str:
        """A browser sends each line's end as two characters, and counts it as one."""
        return (super().to_python(value) or "").replace("\r\n", "\n")


class WarriorForm(MergingForm):
    name = forms.CharField(error_messages={"required": "A name cannot be blank."})
    notes = NotesField(
        required=False,
        max_length=LONGEST_NOTES,
        widget=forms.Textarea({"rows": 5}),
        help_text="A story, a paint scheme or an epitaph. Everyone in the campaign can read it.",
    )

    def __init__(self, posted: QueryDict | None, warrior: Warrior, notes: str, *, may_rename: bool) -> None:
        super().__init__(posted, initial={"name": warrior.name, "notes": notes})
        self.warrior = warrior
        if not may_rename:
            del self.fields["name"]
        self.remember()

    def save(self, op: Operation) -> None:
        altered = self.laid_over(dict.fromkeys(self.held()))
        if altered.get("name") is not None:
            keepsakes.rename(op, self.warrior, altered["name"])
        if altered["notes"] is not None:
            keepsakes.write_notes(op, self.warrior, altered["notes"])
