"""Somebody's deadlines and games, in all their campaigns, as an iCalendar file."""

from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta

from django.db.models import Q
from django.utils import timezone
from icalendar import Calendar, Event

from accounts.models import User
from campaign.models import Status
from campaign.visibility import campaigns_of
from scenarios.dates.diary import dated, played_by
from scenarios.models import Battle
from turns.clock import keeping

Absolute = Callable[[str], str]
_PLAYED = [Battle.Ending.AGREED, Battle.Ending.RULED, Battle.Ending.STOOD, Battle.Ending.CONTESTED]
_KEPT = timedelta(days=180)


def calendar_of(user: User, absolute: Absolute) -> bytes:
    """`absolute` turns a path into a whole address."""
    calendar = Calendar()
    calendar.add("version", "2.0")
    calendar.add("prodid", "-//Cometfall//Campaign calendar//EN")
    calendar.add("x-wr-calname", "Cometfall")
    calendar.add("x-published-ttl", "PT1H")
    for event in (*_deadlines(user, absolute), *_games(user, absolute)):
        calendar.add_component(event)
    return bytes(calendar.to_ical())


def _deadlines(user: User, absolute: Absolute) -> Iterator[Event]:
    """Only the open stage has one, since the next depends on when it closes."""
    for campaign in campaigns_of(user).filter(status__in=[Status.DRAFTING, Status.RUNNING]).order_by("slug"):
        turn = campaign.current_turn()
        if due := keeping.due(campaign, turn):
            what = f"{turn.get_phase_display()} closes (turn {turn.number})" if turn else "the choice of homes closes"
            name = f"deadline-{campaign.pk}-{campaign.stage(turn)}"
            event = _event(name, f"{campaign}: {what}", due, absolute(campaign.get_absolute_url()))
            event.add("transp", "TRANSPARENT")
            yield event


def _games(user: User, absolute: Absolute) -> Iterator[Event]:
    """A game that was played stays for a while. One that will never be is dropped."""
    now = timezone.now()
    unsettled = Q(campaign__status=Status.RUNNING) & ~Q(state=Battle.State.SETTLED)
    played = Q(ending__in=_PLAYED, fixture__at__lte=now)
    for meeting in dated(played_by(user), unsettled | played, Q(fixture__at__gt=now - _KEPT)):
        battle, fixture = meeting.battle, meeting.fixture
        sides = " against ".join(player.name for player in meeting.players)
        summary = f"{battle.campaign}: {battle.name}, {sides}{'' if meeting.agreed else ' (not yet agreed)'}"
        event = _event(f"battle-{battle.pk}", summary, meeting.at, absolute(battle.get_absolute_url()))
        event.add("dtend", meeting.ends.astimezone(UTC))
        event.add("status", "CONFIRMED" if meeting.agreed else "TENTATIVE")
        event.add("sequence", 2 * fixture.number + meeting.agreed)  # it must rise with a new date, and a new status
        if fixture.place:
            event.add("location", fixture.place)
        yield event


def _event(name: str, summary: str, start: datetime, url: str) -> Event:
    """In UTC, which every calendar turns into its own zone."""
    event = Event()
    event.add("uid", f"{name}@cometfall")
    event.add("dtstamp", timezone.now())
    event.add("dtstart", start.astimezone(UTC))
    event.add("summary", "".join(each if each.isprintable() else " " for each in summary))
    event.add("url", url)
    event.add("description", url)  # not every calendar shows the URL
    return event
