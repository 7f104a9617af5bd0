import random
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from campaign.moments import spelled
from rulebook.timetable import PACES, Timetable
from turns.clock.reckoning import extended, falls_due, resumed, retimed

LONDON = ZoneInfo("Europe/London")
THURSDAYS = {"weekday": 3, "at": "20:00"}


def utc(text):
    return datetime.fromisoformat(f"2027-{text}").replace(tzinfo=UTC)


def london(**rules):
    return Timetable(zone="Europe/London", **rules)


@pytest.mark.parametrize(
    ("rule", "opened", "due"),
    [
        (THURSDAYS, "03-22 09:00", "03-25 20:00"),
        (THURSDAYS, "03-25 20:00:14", "04-01 19:00"),
        (THURSDAYS, "03-24 20:00:14", "03-25 20:00"),
        (THURSDAYS, "03-24 20:01", "04-01 19:00"),
        ({"hours": 48}, "03-27 12:00:40", "03-29 12:00"),
        ({"days": 2}, "03-26 20:00:14", "03-28 19:00"),
        ({"days": 2}, "10-29 19:00", "10-31 20:00"),
        ({"days": 2}, "01-04 03:17", "01-06 20:00"),
        ({"days": 2}, "01-04 21:00", "01-06 20:00"),
        ({"days": 2}, "01-04 21:01", "01-07 20:00"),
        ({"days": 1, "at": "23:45"}, "01-05 00:10", "01-05 23:45"),
        ({"weekday": 6, "at": "01:30"}, "03-24 12:00", "03-28 01:30"),  # skipped: 02:30 BST
        ({"weekday": 6, "at": "01:30"}, "10-27 12:00", "10-31 01:30"),  # repeated: the second, in GMT
        ({"weekday": 6, "at": "01:30"}, "10-31 00:45", "11-07 01:30"),
    ],
)
def test_when_a_deadline_falls(rule, opened, due):
    """TIME-1: in 2027 London's clocks go forward on 28 March and back on 31 October, both at 01:00 UTC."""
    assert falls_due(london(movement=rule), "movement", utc(opened)) == utc(due)


def test_a_draft_has_movements_deadline_and_a_phase_may_have_none():
    """TIME-1."""
    timetable, now = london(movement={"hours": 5}), utc("01-04 10:00")
    assert (falls_due(timetable, "drafting", now), falls_due(timetable, "combat", now)) == (utc("01-04 15:00"), None)


def test_a_club_nights_combat_is_short_unless_half_of_it_has_gone():
    """TIME-1, TIME-5."""
    night = london(movement={"weekday": 3, "at": "19:00"}, combat={"weekday": 3, "at": "23:00"})
    assert falls_due(night, "combat", utc("01-07 21:00")) == utc("01-07 23:00")
    assert falls_due(night, "combat", utc("01-07 21:01")) == utc("01-14 23:00")


@pytest.mark.parametrize(("pace", "days"), [("weekly", 7), ("fortnightly", 14)])
def test_a_pace_does_not_drift_in_a_year_of_late_ticks(pace, days):
    """TIME-1."""
    timetable, now = PACES[pace].model_copy(update={"zone": "Europe/London"}), utc("01-07 20:00")
    for phase in ("movement", "combat", "diplomacy") * (364 // days):
        now = falls_due(timetable, phase, now + timedelta(seconds=75))
        assert f"{now.astimezone(LONDON):%H:%M}" == "20:00"
    assert now == utc("01-07 20:00") + timedelta(days=364)


def test_a_weekly_deadline_is_always_between_one_and_eight_days_off():
    """TIME-1, TIME-5: in zones whose clocks change at midnight, by half an hour, or far from Greenwich."""
    chance = random.Random(6)
    for _ in range(2000):
        zone = chance.choice(["America/Santiago", "Australia/Lord_Howe", "America/Nuuk", "Pacific/Kiritimati"])
        rule = {"weekday": chance.randrange(7), "at": f"{chance.choice([0, 1, 2, 20, 23]):02}:15"}
        opened = utc("01-01 00:00") + timedelta(minutes=chance.randrange(365 * 24 * 60))
        due = falls_due(Timetable(zone=zone, movement=rule), "movement", opened)
        assert timedelta(days=1) <= due - opened <= timedelta(days=8, hours=1)


def test_extending_and_resuming():
    """TIME-4: an extension keeps the hour across a clock change, and counts from now once the deadline has gone by."""
    due = utc("03-25 20:00")
    assert extended(due, 7, LONDON, utc("03-23 08:00")) == utc("04-01 19:00")
    assert extended(due, 7, LONDON, utc("04-20 08:00")) == utc("04-27 19:00")
    assert resumed(due, utc("03-24 20:00:50"), utc("04-10 09:00:10")) == utc("04-11 09:00")
    assert resumed(due, utc("03-25 19:58"), utc("04-10 09:00")) == utc("04-10 10:00")


@pytest.mark.parametrize(
    ("rule", "due"),
    [
        ({"days": 8}, "01-12 20:00"),
        ({"days": 1}, "01-10 20:00"),
        ({"hours": 48}, "01-10 12:00"),
        ({"hours": 2}, "01-09 14:00"),
        (THURSDAYS, "01-14 20:00"),
    ],
)
def test_a_new_timetable_counts_from_the_opening_but_gives_notice(rule, due):
    """TIME-4."""
    assert retimed(london(combat=rule), "combat", utc("01-04 20:00"), utc("01-09 12:00")) == utc(due)


def test_a_zone_with_no_letters_is_still_named():
    assert spelled(utc("03-25 20:00"), ZoneInfo("Asia/Dubai")) == "Friday 26 March, 00:00 UTC+04"
