"""What email and Discord share: one sender at an outlet at a time, and what follows when sending fails.

Every write here is a short one of its own, so no lock is held while a message is on the network.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from campaign.models import Campaign
from campaign.models.news import Outgoing, Outlet

logger = logging.getLogger(__name__)
State = Outgoing.State
LEASE = timedelta(minutes=5)  # far longer than one message can take, so it runs out only if its worker was killed
FIRST_WAIT = timedelta(minutes=1)
LONGEST_WAIT = timedelta(hours=1)
GIVE_UP_AFTER = timedelta(days=2)


def ready() -> QuerySet[Outlet]:
    """Outlets with something to send now, and nobody sending it."""
    waiting = Outgoing.objects.filter(outlet=OuterRef("pk"), state=State.WAITING)
    return _free().filter(Exists(waiting)).select_related("campaign", "user").order_by("ready_at")


@contextmanager
def taking(outlet: Outlet) -> Iterator[list[Outgoing]]:
    """What waits there, for this worker alone: nothing, if another came first. A fault here stops no other outlet."""
    now = timezone.now()
    if not _free().filter(pk=outlet.pk).update(taken_until=now + LEASE):
        yield []
        return
    try:
        waiting = outlet.outgoing.filter(state=State.WAITING)
        waiting.filter(expires__lte=now).update(state=State.DROPPED)
        yield list(waiting.select_related("notice"))
    except Exception as error:
        # Its message could hold an address, so only its kind and place are logged.
        logger.error("Sending news failed with %s.", type(error).__name__, exc_info=_without_message(error))
        try_later(outlet, f"Cometfall could not send it ({type(error).__name__}).")
    finally:
        Outlet.objects.filter(pk=outlet.pk, taken_until=now + LEASE).update(taken_until=None)


def mark(items: list[Outgoing], state: Outgoing.State) -> None:
    if items:
        Outgoing.objects.filter(pk__in=[item.pk for item in items]).update(state=state)


@transaction.atomic
def sent(outlet: Outlet, items: list[Outgoing], rest: timedelta) -> None:
    mark(items, State.SENT)
    _update(outlet, ready_at=timezone.now() + rest, failures=0, trouble="")


def hold(outlet: Outlet, wait: timedelta) -> None:
    """The other end has asked for a pause, which is no failure."""
    _update(outlet, ready_at=timezone.now() + wait)


@transaction.atomic
def try_later(outlet: Outlet, trouble: str) -> None:
    now, wait = timezone.now(), min(FIRST_WAIT * 2 ** min(outlet.failures, 10), LONGEST_WAIT)
    _update(outlet, ready_at=now + wait, failures=outlet.failures + 1, trouble=trouble)
    outlet.outgoing.filter(state=State.WAITING, at__lt=now - GIVE_UP_AFTER).update(state=State.FAILED)


@transaction.atomic
def give_up(outlet: Outlet, items: list[Outgoing], trouble: str) -> None:
    mark(items, State.FAILED)
    _update(outlet, ready_at=timezone.now() + FIRST_WAIT, trouble=trouble)


def troubled(campaign: Campaign) -> QuerySet[Outlet]:
    return Outlet.objects.filter(campaign=campaign).exclude(trouble="").select_related("user").order_by("pk")


@transaction.atomic
def try_again(campaign: Campaign) -> None:
    """At the organiser's word: what was given up waits again, and back-off ends."""
    now, outlets = timezone.now(), troubled(campaign).filter(closed=False)
    Outgoing.objects.filter(outlet__in=outlets, state=State.FAILED).update(state=State.WAITING, at=now)
    outlets.update(ready_at=now, failures=0, trouble="")


def _free() -> QuerySet[Outlet]:
    now = timezone.now()
    return Outlet.objects.filter(Q(taken_until=None) | Q(taken_until__lte=now), closed=False, ready_at__lte=now)


def _update(outlet: Outlet, **values: object) -> None:
    Outlet.objects.filter(pk=outlet.pk).update(**values)


def _without_message(error: Exception) -> Exception:
    return RuntimeError("(message withheld)").with_traceback(error.__traceback__)
