"""The embedded worker: one background thread in the web process."""

import logging
import threading

from django.db import close_old_connections

from campaign.dispatch import wake
from campaign.work import drain

logger = logging.getLogger(__name__)
TICK_SECONDS = 15


def start() -> None:
    """A daemon, because work cut off by stopping the server is rolled back and runs at the next start."""
    threading.Thread(target=_run, name="cometfall-worker", daemon=True).start()


def _run() -> None:
    while True:
        wake.clear()
        try:
            close_old_connections()
            drain()
        except Exception:
            logger.exception("Pending work could not be read; the next tick will try again.")
        wake.wait(TICK_SECONDS)
