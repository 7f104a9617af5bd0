"""TIME-1, TIME-4 and TIME-5: when a deadline falls. Instants go in and come out in UTC, where arithmetic is safe."""

from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from rulebook.timetable import Deadline, Timetable

HOUR, DAY, WEEK = timedelta(hours=1), timedelta(days=1), timedelta(weeks=1)
_BEFORE = {"combat": "movement", "diplomacy": "combat", "movement": "diplomacy"}


def instant(wall: datetime, zone: ZoneInfo) -> datetime:
    """When the zone's clocks show this. If they skip it or show it twice, the reading that gives more time."""
    return max(wall.replace(tzinfo=zone, fold=fold).astimezone(UTC) for fold in (0, 1))


def falls_due(timetable: Timetable, phase: str, opened: datetime) -> datetime | None:
    rule, zone = timetable.deadline(phase), ZoneInfo(timetable.zone)
    if rule is None:
        return None
    if rule.hours:
        return _minute(opened) + rule.hours * HOUR
    if rule.days:
        return _after_days(opened, rule.days, time.fromisoformat(rule.at), zone)
    return _first(
        _minute(opened) + _least_time(timetable, phase, rule), time.fromisoformat(rule.at), zone, rule.weekday
    )


def retimed(timetable: Timetable, phase: str, opened: datetime, now: datetime) -> datetime | None:
    """Under a new timetable a length still counts from the opening, but nobody is caught without notice."""
    rule = timetable.deadline(phase)
    if rule is None or rule.is_weekly:
        return falls_due(timetable, phase, now)
    due = falls_due(timetable, phase, opened)
    assert due is not None
    if rule.hours:
        return max(due, _minute(now) + min(DAY, rule.hours * HOUR))
    return max(due, _after_days(now, 1, time.fromisoformat(rule.at), ZoneInfo(timetable.zone)))


def extended(due: datetime, days: int, zone: ZoneInfo, now: datetime) -> datetime:
    """At the same time of day. The days count from now if the deadline has gone by."""
    return _after_days(max(due, now), days, due.astimezone(zone).time(), zone)


def resumed(due: datetime, paused: datetime, now: datetime) -> datetime:
    """The time that was left, and at least an hour."""
    return _minute(now) + max(due - _minute(paused), HOUR)


def _after_days(start: datetime, days: int, at: time, zone: ZoneInfo) -> datetime:
    """An hour's grace, so that a phase that opens a little late does not cost the campaign a day."""
    wall = _minute(start).astimezone(zone).replace(tzinfo=None) + days * DAY - HOUR
    day = wall.date() if wall.time() <= at else wall.date() + DAY
    return instant(datetime.combine(day, at), zone)


def _first(earliest: datetime, at: time, zone: ZoneInfo, weekday: int) -> datetime:
    day = earliest.astimezone(zone).date() - DAY  # a time that the clocks skip may spill over midnight
    while day.weekday() != weekday or instant(datetime.combine(day, at), zone) < earliest:
        day += DAY
    return instant(datetime.combine(day, at), zone)


def _least_time(timetable: Timetable, phase: str, rule: Deadline) -> timedelta:
    """A day, or less where the timetable means the phase to be short, as on a club night."""
    before = timetable.deadline(_BEFORE.get(phase, ""))
    if before is None and phase == "combat":  # with no map, Combat follows Diplomacy
        before = timetable.diplomacy
    if before is None or not before.is_weekly:
        return DAY
    usual = (_into_the_week(rule) - _into_the_week(before)) % WEEK or WEEK
    return min(DAY, usual / 2)


def _into_the_week(rule: Deadline) -> timedelta:
    at = time.fromisoformat(rule.at)
    return timedelta(days=rule.weekday, hours=at.hour, minutes=at.minute)


def _minute(moment: datetime) -> datetime:
    """Pages show minutes, and the deadline that is shown is the one that is enforced."""
    return moment.astimezone(UTC).replace(second=0, microsecond=0)
