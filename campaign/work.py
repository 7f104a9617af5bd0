"""Running pending work, so that a task can be delivered twice or killed and do no harm."""

import logging
import threading
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import cache
from uuid import UUID

from celery import current_app, shared_task
from django.conf import settings
from django.db import InterfaceError, OperationalError, transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.module_loading import autodiscover_modules

from campaign import dispatch, journal
from campaign.batches import in_batches
from campaign.lasting import is_lasting
from campaign.models import Campaign, OperationRecord, Work
from campaign.operations import STEWARD, Operation, operation
from campaign.prepared import first, prepared
from rulebook.refusal import Refusal

logger = logging.getLogger(__name__)
Resolve = Callable[[Operation, UUID], None]
LOST_AFTER = timedelta(seconds=20)
PATIENCE = 2.0  # seconds that a page waits for the work it started, before leaving the rest to polling
_progress = threading.Condition()  # told of each piece of work that this process has run


class _AlreadyDone(Exception):
    pass


def work_task(name: str) -> Callable[[Resolve], Resolve]:
    """Registers `resolve(op, subject id)` as the Celery task that `op.start_work(name, subject id)` starts."""

    def register(resolve: Resolve) -> Resolve:
        def task(work_id: int) -> None:
            _perform(work_id, resolve)

        shared_task(name=name, ignore_result=True)(task)
        return resolve

    return register


def _perform(work_id: int, resolve: Resolve) -> None:
    with taking_up(work_id) as work:
        if work:
            with operation(work.campaign, None, work.task, cause=work.cause) as op:
                op.record.subject = work.subject
                stale = is_stale(work)
                finish(work, Work.State.STALE if stale else Work.State.DONE)
                if not stale:
                    resolve(op, work.subject)


@contextmanager
def taking_up(work_id: int) -> Iterator[Work | None]:
    """The row, if it is still pending. A failure inside is recorded on it."""
    pending = Work.objects.filter(pk=work_id, state=Work.State.PENDING)
    work = pending.select_related("campaign", "cause").first()
    if work is None:
        yield None
        return
    try:
        yield work
    except _AlreadyDone:
        pass
    except (OperationalError, InterfaceError):
        logger.warning("The database was busy or away during %s; the next tick will try again.", work.task)
    except Exception as error:
        logger.exception("%s failed.", work.task)
        with transaction.atomic():
            journal.lock(work.campaign)  # a new revision makes open pages show the failure
            pending.update(state=Work.State.FAILED, error=f"{type(error).__name__}: {error}")


def is_stale(work: Work) -> bool:
    return OperationRecord.objects.filter(pk=work.cause_id).exclude(undone_by=None).exists()


def finish(work: Work, state: Work.State = Work.State.DONE) -> None:
    """Inside `taking_up`, and in the transaction that holds the work's effects. A second delivery stops here."""
    if not Work.objects.filter(pk=work.pk, state=Work.State.PENDING).update(state=state):
        raise _AlreadyDone


def drain(campaign: Campaign | None = None) -> None:
    """Run all pending work, or one campaign's, here and now, and whatever it starts in turn."""
    _find_tasks()
    last = 0
    while work := first(_next(last, campaign, anywhere=campaign is None)):
        last, task = work
        current_app.tasks[task].apply(args=(last,))
        with _progress:
            _progress.notify_all()


@cache
def _find_tasks() -> None:
    autodiscover_modules("tasks")


@prepared
def _next(after: int, campaign: Campaign, *, anywhere: bool = False) -> "QuerySet[Work, tuple[int, str]]":
    pending = Work.objects.filter(state=Work.State.PENDING, pk__gt=after).order_by("pk").values_list("pk", "task")
    return (pending if anywhere else pending.filter(campaign=campaign))[:1]


def offer_lost_work() -> None:
    """Enqueue again what no worker has finished: the message was lost, or the worker died."""
    lost = list(Work.objects.filter(state=Work.State.PENDING, enqueued_at__lt=timezone.now() - LOST_AFTER))
    Work.objects.filter(pk__in=[work.pk for work in lost]).update(enqueued_at=timezone.now())
    for work in lost:
        dispatch.enqueue(work)


def retry(op: Operation, work_id: int) -> None:
    failed = Work.objects.filter(campaign=op.campaign, pk=work_id, state=Work.State.FAILED)
    work = failed.first()
    if work is None:
        raise Refusal("That has been tried again already.")
    failed.update(state=Work.State.PENDING, enqueued_at=timezone.now())
    op.send_for(work)
    op.log(f"{op.actor} had the app try a failed step again.")


def follow_undo(op: Operation, changed: Collection[OperationRecord]) -> None:
    """UNDO-5, once these operations have been marked as undone, or as in force again.

    Work whose cause is undone does nothing. Work whose cause stands is done, unless a task that stands has done it.
    """
    causes = {record.pk for record in changed} | {record.cause_id for record in changed if record.cause_id}
    concerned = [
        work
        for some in in_batches(sorted(causes))
        for work in Work.objects.filter(cause__in=some).select_related("cause").order_by("pk")
    ]
    if not concerned:
        return
    tasks = OperationRecord.objects.filter(
        campaign=op.campaign, number__gt=min(each.cause.number for each in concerned)
    )
    done = set(tasks.filter(undone_by=None).exclude(cause=None).values_list("cause", "kind", "subject"))
    for work in concerned:
        row, unfinished = Work.objects.filter(pk=work.pk), work.state in (Work.State.PENDING, Work.State.FAILED)
        if work.task == STEWARD:
            if work.cause.undone_by_id:
                row.delete()
        elif work.cause.undone_by_id:
            if unfinished:
                row.update(state=Work.State.STALE)
        elif not unfinished and not is_lasting(work.cause) and (work.cause_id, work.task, work.subject) not in done:
            row.update(state=Work.State.PENDING, enqueued_at=timezone.now())
            op.send_for(work)


def settle(campaign: Campaign) -> None:
    """Give the worker a moment, so that the next page usually shows the result rather than a wait."""
    if settings.COMETFALL_WORKER == "caller":
        drain()
        return
    until, pause = time.monotonic() + PATIENCE, 0.005
    while _next(0, campaign) and time.monotonic() < until:
        with _progress:  # a worker in another process cannot wake this one, so it also looks, less and less often
            _progress.wait(pause)
        pause = min(pause * 1.5, 0.05)
