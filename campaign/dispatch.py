"""Telling whoever runs work that there is some."""

import logging
import threading

from celery import current_app
from django.conf import settings

from campaign.models import Work

logger = logging.getLogger(__name__)
wake = threading.Event()  # the embedded worker sleeps on this


def enqueue(work: Work) -> None:
    """Never fails: the work row is committed already, and the tick will offer it again."""
    if settings.COMETFALL_WORKER != "broker":
        wake.set()
        return
    try:
        current_app.send_task(work.task, args=[work.pk], retry=False, ignore_result=True)
    except Exception:
        logger.warning("The broker did not take %s; the next tick will try again.", work.task, exc_info=True)
