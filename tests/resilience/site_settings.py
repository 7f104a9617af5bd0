"""The real settings for the tests' own processes, on the test's database, with a quick tick and the trap."""

import os

from cometfall.settings import *  # noqa: F403
from cometfall.settings import CELERY_BEAT_SCHEDULE, DATABASES, INSTALLED_APPS, STORAGES

DATABASES["default"]["NAME"] = os.environ["TEST_DATABASE_NAME"]
INSTALLED_APPS = [*INSTALLED_APPS, "tests.resilience.trap.Trap"]

COMETFALL_TICK_SECONDS = 0.5
CELERY_BEAT_SCHEDULE = {"tick": CELERY_BEAT_SCHEDULE["tick"] | {"schedule": COMETFALL_TICK_SECONDS}}

STATIC_ROOT = None
STORAGES = STORAGES | {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
