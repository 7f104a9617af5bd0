"""When phases close, and what the app does for those who are silent when they do."""

from typing import Literal

from pydantic import Field

from rulebook.packs import Entry


class Deadline(Entry):
    """TIME-1: a length in hours, or in days that end `at` a time, or else a weekly time in the timetable's zone."""

    hours: int | None = Field(default=None, ge=1)
    days: int | None = Field(default=None, ge=1)
    weekday: int = Field(default=3, ge=0, le=6)  # 0 is Monday
    at: str = Field(default="20:00", pattern=r"^([01][0-9]|2[0-3]):[0-5][0-9]$")

    @property
    def is_weekly(self) -> bool:
        return not (self.hours or self.days)


class Timetable(Entry):
    """A phase with no deadline stays open until the organiser closes it. A draft of homes has Movement's."""

    zone: str = "UTC"
    movement: Deadline | None = None
    combat: Deadline | None = None
    diplomacy: Deadline | None = None
    close_early: bool = False  # TIME-2: once everybody is ready
    reminder_hours: int = Field(default=24, ge=1)

    def deadline(self, phase: str) -> Deadline | None:
        """For a phase, or for "drafting"."""
        rules = {"drafting": self.movement, "movement": self.movement, "combat": self.combat}
        return (rules | {"diplomacy": self.diplomacy}).get(phase)


class Absence(Entry):
    """TIME-3: what a deadline does about whatever is missing."""

    orders: Literal["hold", "computer"] = "hold"
    sheets: Literal["stand", "organiser"] = "stand"  # a sheet that is unconfirmed or disputed
    prompts: Literal["app", "wait"] = "app"
    away_after: int | None = Field(default=2, ge=1)  # Movement deadlines missed in a row before the computer stands in
    more_days: int = Field(default=7, ge=1)  # where unplayed battles get more time
    spare_heroes: bool = True  # in a battle that is simulated or forfeited
    pays_less: bool = True  # the same


# TIME-1: what a new campaign is offered.
PACES = {
    "fortnightly": Timetable(
        movement=Deadline(days=3), combat=Deadline(days=9), diplomacy=Deadline(days=2), close_early=True
    ),
    "weekly": Timetable(
        movement=Deadline(days=2), combat=Deadline(days=4), diplomacy=Deadline(days=1), close_early=True
    ),
    "when-ready": Timetable(close_early=True),
    "by-hand": Timetable(),
}
