"""Threads that have all read the same state before any of them may write."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection

from campaign.models import Work
from cometfall.audit import findings
from tests.services import PATIENCE


def at_once(*jobs):
    """Each job's result. A job is held at its first write until every other is at its own, or has ended without one."""
    line = Barrier(len(jobs))

    def run(job):
        arrived = []

        def arrive():
            if not arrived:
                arrived.append(True)
                line.wait(PATIENCE)

        def hold(execute, sql, *rest):
            if not sql.lstrip("( ").startswith("SELECT"):
                arrive()
            return execute(sql, *rest)

        try:
            with connection.execute_wrapper(hold):
                return job()
        finally:
            arrive()
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))


def assert_sound(club):
    """No work has failed or is left over, and the audit finds nothing."""
    assert list(Work.objects.exclude(state=Work.State.DONE).values_list("task", "state", "error")) == []
    assert findings(club.campaign) == []


def times_logged(club, words):
    return sum(words in line for line in club.log())
