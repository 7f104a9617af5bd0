"""The site's settings, cut off from the real site's data, database, workers and mail."""

import os

from cometfall import environment

os.environ["COMETFALL_DATA_DIR"] = str(environment.data_dir() / "demo")
for _name in ("DATABASE_URL", "REDIS_URL", "COMETFALL_SECRET_KEY", "COMETFALL_EMAIL_URL"):
    os.environ.pop(_name, None)

from cometfall.settings import *  # noqa: E402, F403

COMETFALL_DEMO = True
ROOT_URLCONF = "cometfall.demo.urls"
# Browsers share cookies between ports, and a visit here should sign nobody out of the real site.
SESSION_COOKIE_NAME = "demo-session"
