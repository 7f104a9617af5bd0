from datetime import timedelta

import pytest
import redis
from celery import Celery, current_app
from django.db import OperationalError
from django.utils import timezone

from campaign import dispatch, ledger
from campaign.models import Player, Work
from campaign.undo import undo
from campaign.work import drain, work_task
from cometfall.tasks import tick
from tests.club import client_of
from tests.services import free_port

TROUBLE = []


@work_task("tests.pay")
def pay(op, player_id):
    ledger.enter(op, ledger.fund_of(Player.objects.get(pk=player_id)), "Income", gold=10)
    if TROUBLE:
        raise TROUBLE.pop()


@work_task("tests.count-to-1000")
def count(op, player_id):
    if Work.objects.count() < 1000:
        op.start_work("tests.count-to-1000", player_id)


def start(club, task="tests.pay"):
    with club.op() as op:
        op.start_work(task, club.players[0].pk)
    return Work.objects.get()


def gold(club):
    return ledger.balance(ledger.fund_of(club.players[0])).gold


def test_a_task_delivered_twice_acts_once(club):
    work = start(club)
    for _ in range(2):
        current_app.tasks["tests.pay"].apply(args=(work.pk,))
    assert (gold(club), Work.objects.get().state) == (10, "done")


def test_a_long_chain_of_tasks_does_not_overflow_the_stack(club):
    start(club, "tests.count-to-1000")
    drain()
    assert Work.objects.filter(state="done").count() == 1000


def test_work_whose_cause_was_undone_is_dropped(club):
    work = start(club)
    with club.op() as op:
        undo(op, work.cause)
    drain()
    assert (gold(club), Work.objects.get().state) == (0, "stale")


def test_a_failure_changes_nothing_and_the_organiser_can_try_again(club):
    TROUBLE.append(ValueError("the comet struck"))
    work = start(club)
    drain()
    organiser = client_of(club.organiser)
    assert gold(club) == 0
    assert "the comet struck" in organiser.get(club.url("turns:organise")).text

    assert client_of(club.players[0]).post(club.url("turns:retry", work.pk)).status_code == 403
    organiser.post(club.url("turns:retry", work.pk))
    assert gold(club) == 10


def test_work_that_found_the_database_busy_stays_pending(club):
    TROUBLE.append(OperationalError("database is locked"))
    start(club)
    drain()
    assert (gold(club), Work.objects.get().state) == (0, "pending")
    drain()
    assert gold(club) == 10


@pytest.fixture
def broker(settings, monkeypatch):
    settings.COMETFALL_WORKER = "broker"

    def use(url):
        app = Celery(broker=url, set_as_current=False, fixups=[])
        app.conf.broker_transport_options = settings.CELERY_BROKER_TRANSPORT_OPTIONS
        monkeypatch.setattr(dispatch, "current_app", app)

    return use


def test_the_tick_sends_again_what_the_broker_never_took(club, broker, redis_url, django_capture_on_commit_callbacks):
    broker(f"redis://127.0.0.1:{free_port()}/0")
    with django_capture_on_commit_callbacks(execute=True):
        start(club)
    broker(redis_url)
    with redis.Redis.from_url(redis_url) as queue:
        tick()
        assert queue.llen("celery") == 0  # a worker may still be at it
        Work.objects.update(enqueued_at=timezone.now() - timedelta(minutes=1))
        tick()
        assert b"tests.pay" in queue.lpop("celery")
