from datetime import UTC, datetime
from typing import Any
from zoneinfo import ZoneInfo

from django import forms

from scenarios.dates.meetings import Meeting


class DateForm(forms.Form):
    """A date as the reader's own clock shows it."""

    day = forms.DateField(
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
        error_messages={"required": "Choose a day.", "invalid": "That is not a day. Write it like 2027-03-25."},
    )
    time = forms.TimeField(
        widget=forms.TimeInput({"type": "time"}, "%H:%M"),
        error_messages={"required": "Choose a time.", "invalid": "That is not a time. Write it like 19:30."},
    )
    place = forms.CharField(
        max_length=120, required=False, help_text="Optional. Everybody in the campaign can read it."
    )

    def __init__(self, data: Any, zone: ZoneInfo, earlier: Meeting | None) -> None:
        initial: dict[str, object] = {"time": "19:00"}
        if earlier:
            local = earlier.at.astimezone(zone)
            initial = {"day": local.date(), "time": local.time(), "place": earlier.fixture.place}
        super().__init__(data, initial=initial)
        self.zone = zone

    def clean_place(self) -> str:
        return " ".join("".join(each if each.isprintable() else " " for each in self.cleaned_data["place"]).split())

    def clean(self) -> dict[str, Any]:
        """Of an hour that the clocks go through twice, the first is meant."""
        given = self.cleaned_data
        if "day" in given and "time" in given:
            typed = datetime.combine(given["day"], given["time"].replace(second=0, microsecond=0))
            try:
                given["at"] = typed.replace(tzinfo=self.zone).astimezone(UTC)
                shown = given["at"].astimezone(self.zone).replace(tzinfo=None)
            except OverflowError:
                self.add_error("day", "That day is out of reach. Check the year.")
            else:
                if shown != typed:
                    self.add_error("time", f"There is no {typed:%H:%M} on that day in {self.zone}: the clocks skip it.")
        return given
