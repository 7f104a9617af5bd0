"""Real servers, workers, beat and Redis, killed at the worst moment."""

import os
import shutil
import signal
import sys
from functools import partial
from uuid import uuid4

import httpx
import pytest
from django.conf import settings
from django.db import connection

from campaign.models import LedgerLine, Work
from scenarios.models import Battle
from tests.club import client_of
from tests.resilience.together import assert_sound, times_logged
from tests.resilience.trap import CAUGHT
from tests.services import COMETFALL, ROOT, free_port, served_url
from tests.war import War
from turns import phases

pytestmark = [pytest.mark.both_databases, pytest.mark.django_db(transaction=True)]
SERVE = (*COMETFALL, "serve", "--port", "0", "--no-browser")
CELERY = (sys.executable, "-m", "celery", "-A", "cometfall")
WORKER = (*CELERY, "worker", "--pool=solo", "--loglevel=INFO", "--without-mingle", "--without-gossip")


@pytest.fixture
def war():
    """Ilse and Otto are to meet in Rook Alley, and Karl to take the Pit."""
    war = War(unplayed="draw")
    for player, to in zip(war.players, (2, 2, 5), strict=True):
        war.order(player, to)
    return war


@pytest.fixture
def start(war, launch):
    """`start(command, NAME=value)` runs one of the site's processes on this test's database."""
    site = {
        "PYTHONPATH": ROOT,
        "DJANGO_SETTINGS_MODULE": "tests.resilience.site_settings",
        "DATABASE_URL": os.environ.get("DATABASE_URL", ""),
        "TEST_DATABASE_NAME": connection.settings_dict["NAME"],
        "COMETFALL_SECRET_KEY": settings.SECRET_KEY,
    }
    return lambda command, **env: launch(command, site | env)


class Organiser:
    """At the pages of a real server."""

    def __init__(self, war, server):
        self.war, self.site, self.token = war, served_url(server), "t" * 32
        cookies = {name: cookie.value for name, cookie in client_of(war.organiser).cookies.items()}
        self.send = partial(
            httpx.request, cookies=cookies | {"csrftoken": self.token}, timeout=60, trust_env=False, verify=False
        )

    def close_phase(self):
        form = {"csrfmiddlewaretoken": self.token, "once": uuid4().hex, "stage": self.war.stage}
        assert self.send("POST", self.site + self.war.url("turns:close-phase"), data=form).status_code == 303

    def read_pages(self):
        for page in ("/healthz", self.war.url("turns:home"), self.war.url("turns:organise")):
            assert self.send("GET", self.site + page).status_code == 200, page


def kill(program):
    program.process.kill()
    program.process.wait()


def caught(program):
    program.wait_until(lambda: CAUGHT in program.output)


def pending():
    return list(Work.objects.filter(state=Work.State.PENDING).values_list("task", flat=True))


def reach(war, stage, program):
    program.wait_until(lambda: war.stage == stage and not pending())


def assert_one_whole_turn(war):
    """Karl's Skaven collect 8 gc from the riverfront, and 6 gc from the Pit."""
    assert (war.stage, Battle.objects.count(), war.position(war.karl)) == ("2-movement", 1, 5)
    assert (LedgerLine.objects.filter(reason="Income").count(), war.fund(war.karl)) == (3, 14)
    assert (times_logged(war, "Karl collected"), times_logged(war, "Turn 2 began")) == (1, 1)
    assert_sound(war)


def test_an_embedded_server_killed_mid_task_finishes_the_turn_when_it_is_started_again(war, start):
    """TRN-2, DIP-1."""
    server = start(SERVE, TRAP="turns.open-diplomacy")
    greta = Organiser(war, server)
    greta.close_phase()
    reach(war, "1-combat", server)
    greta.read_pages()
    with war.op() as op:  # not by a page, whose reply may have a session to save behind the trapped task's lock
        phases.close_phase(op)
    caught(server)
    greta.read_pages()
    kill(server)
    assert (war.stage, war.fund(war.karl), pending()) == ("1-combat", 0, ["turns.open-diplomacy"])

    server = start(SERVE)
    reach(war, "1-diplomacy", server)
    Organiser(war, server).close_phase()
    reach(war, "2-movement", server)
    assert_one_whole_turn(war)


@pytest.mark.skipif(os.name != "posix", reason="Redis and Celery workers need a POSIX system.")
def test_a_hosted_turn_outlasts_a_killed_worker_and_a_redis_that_stops_or_hangs(war, start, tmp_path):
    """TRN-2, MOV-6, DIP-1."""
    program, port = shutil.which("redis-server") or pytest.skip("Redis is missing: install redis-server."), free_port()

    def start_redis():
        redis = start([program, "--bind", "127.0.0.1", "--port", str(port), "--save", ""])
        redis.wait_until(lambda: "Ready to accept connections" in redis.output)
        return redis

    redis, hosted = start_redis(), partial(start, REDIS_URL=f"redis://127.0.0.1:{port}/0")
    server = hosted(SERVE)
    hosted([*CELERY, "beat"])
    greta = Organiser(war, server)
    greta.close_phase()
    worker = hosted(WORKER, TRAP="turns.close-movement")
    caught(worker)
    kill(worker)
    greta.read_pages()
    assert (war.position(war.karl), pending()) == (9, ["turns.close-movement"])
    worker = hosted(WORKER, TRAP="turns.open-diplomacy", RELEASE=tmp_path / "release")
    reach(war, "1-combat", worker)

    redis.process.send_signal(signal.SIGSTOP)  # it keeps its connections, and answers none of them
    try:
        greta.close_phase()
        greta.read_pages()
        assert pending() == ["turns.close-combat"]
    finally:
        redis.process.send_signal(signal.SIGCONT)

    caught(worker)
    kill(redis)  # with a message in hand that the worker can no longer acknowledge
    (tmp_path / "release").touch()
    reach(war, "1-diplomacy", worker)
    greta.close_phase()
    greta.read_pages()
    assert pending() == ["turns.close-diplomacy"]
    start_redis()  # empty, so only beat's tick can bring the work back
    reach(war, "2-movement", worker)
    assert_one_whole_turn(war)
