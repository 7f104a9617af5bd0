"""The real settings, with a throw-away data folder, no background thread and nothing to collect."""

import atexit
import os
import shutil
import tempfile

_folder = tempfile.mkdtemp(prefix="cometfall-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
os.environ["COMETFALL_DATA_DIR"] = _folder
for _name in ("REDIS_URL", "COMETFALL_PUBLIC_URL", "COMETFALL_ALLOWED_HOSTS", "COMETFALL_DEBUG", "COMETFALL_EMAIL_URL"):
    os.environ.pop(_name, None)

from cometfall.settings import *  # noqa: E402, F403
from cometfall.settings import COMETFALL_DATA_DIR, DATABASES, STORAGES  # noqa: E402

COMETFALL_WORKER = "caller"
COMETFALL_LISTEN_HOST = "127.0.0.1"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
ACCOUNT_RATE_LIMITS = False

STATIC_ROOT = None
STORAGES = STORAGES | {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
WHITENOISE_AUTOREFRESH = WHITENOISE_USE_FINDERS = True

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A file, not memory, so that threads in a test lock each other out as they do in the product.
    DATABASES["default"]["TEST"] = {"NAME": str(COMETFALL_DATA_DIR / "test.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
