"""What every correction shares: a reason, and a headline that gives it."""

from collections.abc import Iterable
from typing import ClassVar

from django import forms
from django.http import QueryDict

from campaign.models import Campaign, Status
from campaign.operations import Operation
from rulebook.refusal import Refusal

NO_CHANGE = "That would change nothing. Alter at least one thing."


def reason_field() -> forms.CharField:
    return forms.CharField(
        max_length=300,
        help_text="Every player sees this in the chronicle.",
        error_messages={"required": "Give a reason. Every player will see it in the chronicle."},
    )


def one_of(label: str, choices: Iterable[tuple[object, str]], blank: str = "Choose…") -> forms.ChoiceField:
    gone = "That is no longer on offer. Choose again."
    return forms.ChoiceField(label=label, choices=[("", blank), *choices], error_messages={"invalid_choice": gone})


def why_shut(campaign: Campaign) -> str:
    if campaign.status == Status.FINISHED:
        return "The campaign is over, so its figures stay as they ended. Undo its ending to correct them."
    return "" if campaign.status == Status.RUNNING else "This can be corrected once the first turn has begun."


class Correction(forms.Form):
    """A page may hold several, and only the one whose `name` was sent is bound."""

    name: ClassVar[str]
    title: ClassVar[str]
    advice = ""

    def __init__(self, posted: QueryDict | None, fields: dict[str, forms.Field]) -> None:
        sent = posted if posted and posted.get("correct") == self.name else None
        super().__init__(sent, auto_id=f"{self.name}-%s")
        self.fields.update(fields, reason=reason_field())

    def carry_out(self, op: Operation) -> None:
        if shut := why_shut(op.campaign):
            raise Refusal(shut)
        if op.turn and op.turn.closing:
            raise Refusal(f"{op.turn.get_phase_display()} is being resolved. Send this again in a moment.")
        said = self.change(op)
        op.log(
            f"{op.actor} {said}. Reason: {self.cleaned_data['reason']}", icon="gavel", headline=True, topic=self.topic
        )

    def change(self, op: Operation) -> str:
        """Makes the change, and says what it was in words that follow the organiser's name."""
        raise NotImplementedError

    @property
    def topic(self) -> str:
        return ""
