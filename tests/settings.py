from cometfall.settings import *  # noqa: F403

COMETFALL_WORKER = "caller"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
