"""One set of settings for both ways to run. Importing it writes nothing; docs/running.md lists the variables."""

from pathlib import Path
from urllib.parse import urlsplit

from csp.constants import NONE, SELF
from django.contrib.messages import constants as message_levels
from django.http.request import split_domain_port
from django.utils.functional import SimpleLazyObject

from cometfall import environment
from cometfall.secret import stored_secret_key

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside this package, where Django finds them by itself.
_CHECKOUT = [] if (_PACKAGE / "templates").is_dir() else [_PACKAGE.parent]
_REDIS_URL = environment.redis_url()

COMETFALL_DATA_DIR = environment.data_dir()
COMETFALL_PUBLIC_URL = environment.public_url()
# Who runs pending work: "thread" (embedded), "broker" (Celery workers), or "caller" (tests drain it themselves).
COMETFALL_WORKER = "broker" if _REDIS_URL else "thread"
# `cometfall serve` fills these in. Under any other server they stay unknown.
COMETFALL_LISTEN_HOST = ""
COMETFALL_LISTEN_PORT = 0

DEBUG = environment.text("COMETFALL_DEBUG") == "1"
# Lazy, so that a command which signs nothing needs no data folder.
SECRET_KEY = environment.text("COMETFALL_SECRET_KEY") or SimpleLazyObject(lambda: stored_secret_key(COMETFALL_DATA_DIR))

INSTALLED_APPS = [
    "cometfall",
    "turns",
    "scenarios",
    "territories",
    "warbands",
    "campaign",
    "accounts",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "allauth",
    "allauth.account",
    "crispy_bootstrap5",
    "crispy_forms",
    "django_htmx",
    "template_partials",
]
MIDDLEWARE = [
    "cometfall.middleware.answer_health_checks",
    "cometfall.middleware.allow_own_addresses",
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
]
ROOT_URLCONF = "cometfall.urls"
WSGI_APPLICATION = "cometfall.wsgi.application"

# Data

DATABASES = {"default": environment.database(COMETFALL_DATA_DIR) | {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
if _REDIS_URL:
    # Every copy of the server must count the same failed sign-ins.
    CACHES = {"default": {"BACKEND": "django.core.cache.backends.redis.RedisCache", "LOCATION": _REDIS_URL}}

# Pages

LANGUAGE_CODE = "en-gb"
TIME_ZONE = "UTC"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [root / "templates" for root in _CHECKOUT],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["campaign.templatetags.cometfall", "template_partials.templatetags.partials"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]
CRISPY_ALLOWED_TEMPLATE_PACKS = CRISPY_TEMPLATE_PACK = "bootstrap5"
MESSAGE_TAGS = {message_levels.ERROR: "danger"}  # Bootstrap's word for it.

STATIC_URL = "/static/"
STATIC_ROOT: Path | None = COMETFALL_DATA_DIR / "static-cache"
STATICFILES_DIRS = [root / "static" for root in _CHECKOUT]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "whitenoise.storage.CompressedManifestStaticFilesStorage"},
}
MEDIA_ROOT = COMETFALL_DATA_DIR / "uploads"  # No address of its own: a view that checks visibility serves these.

# Security

# The machine's own names and addresses join this list as they are asked for: see middleware.allow_own_addresses.
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
ALLOWED_HOSTS += environment.text("COMETFALL_ALLOWED_HOSTS").replace(",", " ").split()
if COMETFALL_PUBLIC_URL:
    ALLOWED_HOSTS.append(split_domain_port(urlsplit(COMETFALL_PUBLIC_URL).netloc)[0])
    CSRF_TRUSTED_ORIGINS = [COMETFALL_PUBLIC_URL]

# On a club's network the site is plain http, where browsers drop Secure cookies and complain of the COOP header.
_HTTPS = COMETFALL_PUBLIC_URL.startswith("https://")
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _HTTPS
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if _HTTPS else None
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if _HTTPS else None
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

# Accounts

AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "/"
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60  # A campaign lasts months, and a phone should stay signed in throughout.
ACCOUNT_ADAPTER = "accounts.adapter.AccountAdapter"
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_LOGIN_METHODS = {"username"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "email"]
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_UNIQUE_EMAIL = False  # A parent and child may share one.
# A whole club arrives from one address, so the tight limit is on the name; the rest only stop scripts.
ACCOUNT_RATE_LIMITS = {"login_failed": "10/5m/key", "login": "300/m/ip", "signup": "120/m/ip"}

# Email

_mail = environment.mail_server()
COMETFALL_SENDS_EMAIL = _mail is not None
EMAIL_TIMEOUT = 10
if _mail:
    EMAIL_HOST, EMAIL_PORT = _mail.host, _mail.port
    EMAIL_HOST_USER, EMAIL_HOST_PASSWORD = _mail.user, _mail.password
    EMAIL_USE_TLS, EMAIL_USE_SSL = _mail.scheme == "smtp+tls", _mail.scheme == "smtp+ssl"
    DEFAULT_FROM_EMAIL = _mail.sender

# Tasks

CELERY_BROKER_URL = _REDIS_URL or "memory://"
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
# Work is a database row and every task may be delivered twice, so acknowledge only what has finished.
CELERY_TASK_ACKS_LATE = True
CELERY_TASK_REJECT_ON_WORKER_LOST = True
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_TASK_IGNORE_RESULT = True
# The tick picks up a failed enqueue, so a page need not wait for a broker that is down.
CELERY_TASK_PUBLISH_RETRY = False
CELERY_BROKER_TRANSPORT_OPTIONS = {"socket_connect_timeout": 2, "max_retries": 0}
COMETFALL_TICK_SECONDS = 15
CELERY_BEAT_SCHEDULE = {
    name: {"task": f"cometfall.{name}", "schedule": COMETFALL_TICK_SECONDS, "options": {"expires": 60}}
    for name in ("tick", "post", "mail")
}
CELERY_BEAT_SCHEDULER = "celery.beat:Scheduler"  # In memory: the tick needs no file to remember when it last ran.

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"dated": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "dated"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # Refusals, missing pages and a short queue are everyday events, not news for whoever runs the server.
        "django.request": {"level": "ERROR"},
        "waitress.queue": {"level": "ERROR"},
        # It would log each address that it calls, and a Discord webhook's is a credential.
        "httpx": {"level": "WARNING"},
    },
}
