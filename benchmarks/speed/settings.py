"""The real settings. Tasks run in the request that starts them, so that its time includes them."""

from cometfall.settings import *  # noqa: F403

COMETFALL_WORKER = "caller"
ROOT_URLCONF = "benchmarks.speed.urls"
