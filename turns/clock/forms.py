"""The organiser's forms for the timetable, and for one deadline."""

from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.http import QueryDict

from accounts.zones import ZoneField
from campaign.forms import MergingForm
from campaign.models import Campaign
from rulebook.refusal import Refusal
from rulebook.settings import Settings
from rulebook.timetable import Absence, Deadline
from turns.clock.adjusting import check_date
from turns.clock.reckoning import instant
from turns.clock.wording import ORDERS, PROMPTS, SHEETS, WEEKDAYS, timed_phases
from turns.describing import unplayed_choices

WALL_TIME = "%Y-%m-%dT%H:%M"
_KINDS = {"none": "No deadline", "days": "After some days", "weekly": "At a weekly time", "hours": "After some hours"}
_NEEDS = {"none": (), "days": ("days", "at"), "weekly": ("weekday", "at"), "hours": ("hours",)}
_PARTS = ("days", "hours", "weekday", "at")
_USUAL_DAYS = {"movement": 3, "combat": 9, "diplomacy": 2}


class _TimeOfDayField(forms.TimeField):
    """Gives "20:00", as the timetable stores it."""

    widget = forms.TimeInput({"type": "time"})

    def clean(self, value: Any) -> str:
        cleaned = super().clean(value)
        return f"{cleaned:%H:%M}" if cleaned else ""


class TimetableForm(MergingForm):
    close_early = forms.BooleanField(label="Close a phase as soon as everybody is ready", required=False)
    reminder_hours = forms.IntegerField(label="Remind players this many hours before", min_value=1, max_value=720)
    orders = forms.ChoiceField(label="A player who has saved no orders", choices=ORDERS)
    away_after = forms.IntegerField(
        label="The computer stands in after this many Movement deadlines missed in a row",
        min_value=1,
        max_value=99,
        required=False,
        help_text="Leave it empty for never. The player can take the seat back at any time.",
    )
    more_days = forms.IntegerField(label="If Combat is extended, by how many days", min_value=1, max_value=90)
    spare_heroes = forms.BooleanField(
        label="A simulated or forfeited battle does heroes no lasting harm", required=False
    )
    pays_less = forms.BooleanField(label="It pays less than playing does", required=False)
    sheets = forms.ChoiceField(label="A data sheet that is not agreed", choices=SHEETS)
    prompts = forms.ChoiceField(label="Rolls and choices that are left in Combat", choices=PROMPTS)

    def __init__(self, data: QueryDict | None, campaign: Campaign) -> None:
        settings = campaign.ruleset.settings
        timetable, self.phases = settings.timetable, timed_phases(settings)
        super().__init__(data, initial={**dict(timetable), **dict(settings.absence), "unplayed": settings.unplayed})
        self.fields["zone"] = ZoneField(
            label="The campaign’s time zone", held=timetable.zone, help_text="Each player can read times in their own."
        )
        self.fields["unplayed"] = forms.ChoiceField(
            label="A battle that is unplayed", choices=unplayed_choices(settings), widget=forms.RadioSelect
        )
        for phase in self.phases:
            self._add_deadline(phase, timetable.deadline(phase))
        for name in ("orders", "away_after"):
            self.fields[name].disabled = not settings.has_map
        self.remember()

    def _add_deadline(self, phase: str, rule: Deadline | None) -> None:
        kind = "none" if rule is None else "hours" if rule.hours else "days" if rule.days else "weekly"
        rule = rule or Deadline()
        fields = {
            "kind": forms.ChoiceField(label=f"{phase.capitalize()} closes", choices=_KINDS, initial=kind),
            "days": forms.IntegerField(
                label="Days", min_value=1, max_value=90, initial=rule.days or _USUAL_DAYS[phase]
            ),
            "hours": forms.IntegerField(label="Hours", min_value=1, max_value=2160, initial=rule.hours or 48),
            "weekday": forms.TypedChoiceField(
                label="Every", choices=list(enumerate(WEEKDAYS)), coerce=int, initial=rule.weekday
            ),
            "at": _TimeOfDayField(label="At", initial=rule.at),
        }
        chosen = self.data.get(f"{phase}-kind", "")
        for part, field in fields.items():
            # A part that the chosen kind does not use is out of sight, so it must not be able to fail.
            if self.is_bound and part in _PARTS and part not in _NEEDS.get(chosen, ()):
                field.disabled = True
            self.fields[f"{phase}-{part}"] = field

    def full_clean(self) -> None:
        super().full_clean()
        for phase in self.phases:
            for part in _PARTS:
                self.fields[f"{phase}-{part}"].disabled = False  # a refused form can be switched to another kind

    @property
    def deadlines(self) -> list[tuple[str, forms.BoundField, dict[str, forms.BoundField]]]:
        return [
            (phase, self[f"{phase}-kind"], {part: self[f"{phase}-{part}"] for part in _PARTS}) for phase in self.phases
        ]

    def applied_to(self, campaign: Campaign) -> Settings:
        now = campaign.ruleset.settings.model_dump()
        given = self.laid_over(TimetableForm(None, campaign).held())
        timetable = {name: given[name] for name in ("zone", "close_early", "reminder_hours")}
        for phase in self.phases:
            kind = given[f"{phase}-kind"]
            timetable[phase] = {part: given[f"{phase}-{part}"] for part in _NEEDS[kind]} or None
        absence = {name: given[name] for name in Absence.model_fields}
        changed = {"timetable": now["timetable"] | timetable, "absence": absence, "unplayed": given["unplayed"]}
        return Settings.model_validate(now | changed)


class _WallTimeField(forms.Field):
    """Gives an instant. Django's own field refuses a time that the clocks skip or repeat."""

    widget = forms.TextInput({"type": "datetime-local"})

    def __init__(self, zone: ZoneInfo, **options: Any) -> None:
        super().__init__(**options)
        self.zone = zone

    def to_python(self, value: Any) -> datetime | None:
        try:
            return instant(datetime.fromisoformat(value).replace(second=0, microsecond=0), self.zone) if value else None
        except (ValueError, OverflowError):
            raise forms.ValidationError("Give a date and a time, like 2027-03-25 20:00.") from None


class NewDateForm(forms.Form):
    """Only asks what a date would be. `ConfirmDateForm` applies it."""

    def __init__(self, data: QueryDict | None, zone: ZoneInfo, suggested: datetime) -> None:
        super().__init__(data, initial={"to": suggested.astimezone(zone).strftime(WALL_TIME)})
        self.fields["to"] = _WallTimeField(zone, label="Any date and time", help_text=f"By the clocks of {zone.key}.")

    def clean_to(self) -> datetime:
        to: datetime = self.cleaned_data["to"]
        try:
            check_date(to)
        except Refusal as refusal:
            raise forms.ValidationError(refusal.message) from None
        return to


class ConfirmDateForm(forms.Form):
    date = forms.DateTimeField()
    was = forms.DateTimeField(required=False)
    paused = forms.BooleanField(required=False)
