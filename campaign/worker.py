"""The embedded worker: threads in the web process, for pending work and for each task that beat would send."""

import logging
import threading
from collections.abc import Callable
from functools import partial

from celery import current_app
from django.conf import settings
from django.db import close_old_connections
from django.utils.module_loading import autodiscover_modules

from campaign.dispatch import wake
from campaign.work import drain

logger = logging.getLogger(__name__)


def start() -> None:
    """Daemons, because work cut off by stopping the server is rolled back and runs at the next start."""
    autodiscover_modules("tasks")
    loops: dict[str, tuple[Callable[[], None], threading.Event]] = {"worker": (drain, wake)}
    for name in settings.CELERY_BEAT_SCHEDULE:
        loops[name] = (partial(_apply, f"cometfall.{name}"), threading.Event())
    for name, arguments in loops.items():
        threading.Thread(target=_repeat, args=arguments, name=f"cometfall-{name}", daemon=True).start()


def _apply(task: str) -> None:
    current_app.tasks[task].apply(throw=True)


def _repeat(job: Callable[[], None], alarm: threading.Event) -> None:
    while True:
        alarm.clear()
        try:
            close_old_connections()
            job()
        except Exception:
            logger.exception("Background work failed; the next tick will try again.")
        alarm.wait(settings.COMETFALL_TICK_SECONDS)
