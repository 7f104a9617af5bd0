"""A timetable as sentences."""

from datetime import timedelta

from accounts.zones import zone_in_words
from rulebook.settings import Settings
from rulebook.timetable import Deadline
from rulebook.wording import counted

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
ORDERS = {"hold": "Their forces hold their ground", "computer": "The computer moves for them"}
SHEETS = {"stand": "The app settles it from what was filed", "organiser": "It waits for the organiser"}
NEED_A_MAP = ("forfeit", "draw", "defender")  # with no map, an unplayed game lapses under any of these
PROMPTS = {"app": "The app makes them", "wait": "Combat waits for them"}


def timed_phases(settings: Settings) -> tuple[str, ...]:
    return ("movement", "combat", "diplomacy") if settings.has_map else ("combat", "diplomacy")


def timetable_in_words(settings: Settings) -> dict[str, str]:
    """Always the same topics for one campaign, so that a change can be told topic by topic."""
    timetable, absence = settings.timetable, settings.absence
    rules = {phase: timetable.deadline(phase) for phase in timed_phases(settings)}
    deadlines = " ".join(f"{phase.capitalize()}: {_deadline(rule)}." for phase, rule in rules.items())
    early = "A phase closes as soon as everybody is ready." if timetable.close_early else "Off."
    missed = counted(absence.away_after or 0, "Movement deadline")
    away = f" After {missed} missed in a row, the computer stands in." if absence.away_after else ""
    heroes = "Heroes come to no lasting harm" if absence.spare_heroes else "Heroes run the usual risks"
    pay = "it pays less than playing" if absence.pays_less else "it pays as playing does"
    words = {
        "Deadlines": deadlines if any(rules.values()) else "None.",
        "Time zone": f"{zone_in_words(timetable.zone)}.",
        "Closing early": early,
        "Reminders": f"{counted(timetable.reminder_hours, 'hour')} before a deadline.",
        "A player with no orders": f"{ORDERS[absence.orders]}.{away}",
        "A data sheet not agreed in time": f"{SHEETS[absence.sheets]}.",
        "Rolls and choices not made in time": f"{PROMPTS[absence.prompts]}.",
        "A simulated or forfeited battle": f"{heroes}, and {pay}.",
    }
    if not settings.has_map:
        del words["A player with no orders"]
    return words


def _deadline(rule: Deadline | None) -> str:
    if rule is None:
        return "no deadline"
    if rule.hours:
        return counted(rule.hours, "hour")
    if rule.days:
        return f"{counted(rule.days, 'day')}, ending at {rule.at}"
    return f"{WEEKDAYS[rule.weekday]}s at {rule.at}"


def span(length: timedelta) -> str:
    """Rounded down, so that it never promises time that is not there."""
    minutes = int(length.total_seconds() // 60)
    if minutes >= 48 * 60:
        return counted(minutes // (24 * 60), "day")
    if minutes >= 120:
        return counted(minutes // 60, "hour")
    return counted(minutes, "minute") if minutes > 0 else "less than a minute"
