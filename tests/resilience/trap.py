"""Holds the task named in TRAP, with its changes written and not committed, until the file named in RELEASE exists."""

import os
import time
from datetime import timedelta
from importlib import import_module
from pathlib import Path

from celery import current_task
from django.apps import AppConfig
from django.db.backends.signals import connection_created

CAUGHT = "The trap has caught"


class Trap(AppConfig):
    name = "tests.resilience"

    def ready(self):
        work = import_module("campaign.work")
        work.LOST_AFTER, work.PATIENCE = timedelta(seconds=0.5), 0.1
        connection_created.connect(_lay)


def _lay(connection, **kwargs):
    if _catch not in connection.execute_wrappers:
        connection.execute_wrappers.insert(0, _catch)


def _catch(execute, sql, *rest):
    result = execute(sql, *rest)
    # An operation writes its log after everything else that it changes.
    if sql.startswith('INSERT INTO "campaign_logentry"') and current_task and current_task.name == os.getenv("TRAP"):
        os.write(2, f"{CAUGHT} {current_task.name}.\n".encode())
        while not Path(os.getenv("RELEASE", "never")).exists():
            time.sleep(0.05)
    return result
