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
    "csp.middleware.CSPMiddleware",  # First, so that every answer carries the policy.
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "cometfall.middleware.answer_health_checks",
    "cometfall.middleware.allow_own_addresses",
    "cometfall.middleware.assume_https",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "cometfall.api.errors.answer_in_json",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "cometfall.screening.Screen",
]
ROOT_URLCONF = "cometfall.urls"
WSGI_APPLICATION = "cometfall.wsgi.application"

# Data

DATABASES = {"default": environment.database(COMETFALL_DATA_DIR) | {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
CACHES = {
    "default": {
        # Every copy of the server must count the same failed sign-ins.
        "BACKEND": "cometfall.caching.RedisOrMemory" if _REDIS_URL else "django.core.cache.backends.locmem.LocMemCache",
        "LOCATION": _REDIS_URL,
        "OPTIONS": {"MAX_ENTRIES": 20_000},  # Or trying a few hundred other names would push a name's count out.
    }
}

# Limits: see screening.py

DATA_UPLOAD_MAX_MEMORY_SIZE = 3 * 2**20
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5000
DATA_UPLOAD_MAX_NUMBER_FILES = 5
COMETFALL_MOST_UPLOAD_MEGABYTES = 200

# Pages

LANGUAGE_CODE = "en-gb"
USE_I18N = False  # The app speaks only English, and looking for translations slows every page.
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
FORM_RENDERER = "cometfall.widgets.Renderer"
MESSAGE_TAGS = {message_levels.ERROR: "danger"}  # Bootstrap's word for it.

STATIC_URL = "/static/"
STATIC_ROOT: Path | None = COMETFALL_DATA_DIR / "static-cache"
STATICFILES_DIRS = [root / "static" for root in _CHECKOUT]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "whitenoise.storage.CompressedManifestStaticFilesStorage"},
}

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
SECURE_SSL_REDIRECT = _HTTPS
SECURE_SSL_HOST = urlsplit(COMETFALL_PUBLIC_URL).netloc if _HTTPS else None
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if _HTTPS else 0
# These two would bind a club's other subdomains to https, and list its domain in browsers. That is not ours to do.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
COMETFALL_TRUSTED_PROXIES = environment.trusted_proxies()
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
ACCOUNT_ADAPTER = "campaign.invitations.InvitingAdapter"
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_LOGIN_METHODS = {"username"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "email"]
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_UNIQUE_EMAIL = False  # A parent and child may share one.
# A whole club arrives from one address, so the tight limit is on the name; the rest only stop scripts.
ACCOUNT_RATE_LIMITS = {"login_failed": "100/5m/ip,10/5m/key", "login": "300/m/ip", "signup": "120/m/ip"}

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
CELERY_BROKER_CONNECTION_MAX_RETRIES = None  # Or a worker would give up on Redis after 100 tries, and exit.
# Work is a database row and every task may be delivered twice, so acknowledge only what has finished.
CELERY_TASK_ACKS_LATE = True
CELERY_TASK_REJECT_ON_WORKER_LOST = True
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_HIJACK_ROOT_LOGGER = False  # A worker's errors belong in the same file, with the same secrets left out.
# The tick picks up a failed enqueue, so a page need not wait for a broker that is down.
CELERY_TASK_PUBLISH_RETRY = False
# With ack_emulation, a worker that loses Redis mid-task crashes in putting its message back. The tick resends it.
CELERY_BROKER_TRANSPORT_OPTIONS = {
    "ack_emulation": False,
    "socket_connect_timeout": 2,
    "socket_timeout": 2,
    "max_retries": 0,
}
COMETFALL_TICK_SECONDS = 15
CELERY_BEAT_SCHEDULE = {
    name: {"task": f"cometfall.{name}", "schedule": COMETFALL_TICK_SECONDS, "options": {"expires": 60}}
    for name in ("tick", "post", "mail", "backup")
}
CELERY_BEAT_SCHEDULER = "cometfall.beat:Scheduler"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "dated": {
            "class": "cometfall.error_log.Discreet",
            "format": "{asctime} {levelname} {name}: {message}",
            "style": "{",
        }
    },
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": "dated"},
        "file": {
            "class": "cometfall.error_log.LogFile",
            "filename": COMETFALL_DATA_DIR / "logs" / "cometfall.log",
            "formatter": "dated",
            "level": "WARNING",
        },
    },
    "root": {"handlers": ["console", "file"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # Refusals, missing pages and a short queue are everyday events, not news for whoever runs the server.
        "django.request": {"level": "ERROR"},
        "waitress.queue": {"level": "ERROR"},
        # It would log each address that it calls, and a Discord webhook's is a credential.
        "httpx": {"level": "WARNING"},
    },
}
