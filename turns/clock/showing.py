"""The clock as one reader sees it."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.utils import timezone

from campaign.moments import spelled, zone_of
from campaign.visibility import Viewer
from turns.clock import adjusting, keeping
from turns.clock.announcing import if_missed
from turns.clock.forms import WALL_TIME
from turns.clock.reckoning import extended
from turns.clock.wording import span
from turns.models.clock import Countdown


@dataclass(frozen=True)
class Face:
    viewer: Viewer
    clock: Countdown

    @property
    def is_overdue(self) -> bool:
        return self.viewer.campaign.overdue == self.clock.stage

    @property
    def closes_early(self) -> bool:
        """TIME-2."""
        has_people = any(not player.computer and not player.withdrawn for player in self.viewer.players)
        return self.viewer.ruleset.settings.timetable.close_early and self.viewer.turn is not None and has_people

    @property
    def left(self) -> str:
        return span(self._left)

    @property
    def is_near(self) -> bool:
        return self._left < timedelta(hours=self.viewer.ruleset.settings.timetable.reminder_hours)

    @property
    def _left(self) -> timedelta:
        return self.clock.due - timezone.now() if self.clock.due else timedelta.max

    @property
    def if_missed(self) -> str:
        settings = self.viewer.ruleset.settings
        if self.clock.had_more_time and settings.unplayed == "more-time":
            settings = settings.model_copy(update={"unplayed": "simulate"})
        return if_missed(settings, self.clock.phase)

    @property
    def on_resuming(self) -> datetime | None:
        return adjusting.on_resuming(self.viewer.campaign, self.clock)

    @property
    def offset(self) -> int:
        """Of the zone that the deadline is shown in, in minutes."""
        offset = zone_of(self.viewer.campaign, self.viewer.user).utcoffset(
            self._local(self.clock.due or timezone.now())
        )
        return int(offset.total_seconds() // 60) if offset else 0

    def later(self, days: int) -> datetime:
        """The deadline with this many days more, at its usual hour in the campaign's zone."""
        now = timezone.now()
        due = (self.on_resuming if self.clock.paused_at else self.clock.due) or now.replace(minute=0)
        return extended(due.replace(second=0, microsecond=0), days, zone_of(self.viewer.campaign), now)

    @property
    def suggestions(self) -> list[tuple[str, str]]:
        """Labels, and the dates as the reader would type them."""
        more = "more" if self.clock.due and not self.is_overdue else "from now"
        dates = {f"A day {more}": self.later(1), f"A week {more}": self.later(7)}
        usual = self.clock.usual
        if usual and usual != self.clock.due and usual > timezone.now():
            dates[f"Back to {spelled(usual, zone_of(self.viewer.campaign, self.viewer.user))}"] = usual
        return [(label, self._local(date).strftime(WALL_TIME)) for label, date in dates.items()]

    def _local(self, moment: datetime) -> datetime:
        return moment.astimezone(zone_of(self.viewer.campaign, self.viewer.user))


def face_for(viewer: Viewer) -> Face | None:
    """None unless a stage is open."""
    campaign, turn = viewer.campaign, viewer.turn
    if not keeping.is_under_way(campaign) or (turn and turn.closing):
        return None
    return Face(viewer, keeping.countdown(campaign, turn) or keeping.unstarted(campaign, turn))
