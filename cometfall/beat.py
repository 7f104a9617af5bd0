"""Celery's scheduler, with a sign of life for a health check to read."""

from contextlib import suppress
from typing import Any

from celery import beat
from django.conf import settings


class Scheduler(beat.Scheduler):
    """In memory: the tick needs no file to remember when it last ran."""

    def tick(self, *args: Any, **kwargs: Any) -> Any:
        with suppress(OSError):  # Deadlines must fire even where beat has no data folder.
            (settings.COMETFALL_DATA_DIR / "last_beat").touch()
        return super().tick(*args, **kwargs)
