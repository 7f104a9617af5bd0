"""Reads the environment variables that configure a site. A bad value is refused by name."""

import os
import re
from email.utils import parseaddr
from importlib.util import find_spec
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

import environ
import platformdirs
from django.core.exceptions import ImproperlyConfigured


class MailServer(NamedTuple):
    scheme: str
    host: str
    port: int
    user: str
    password: str
    sender: str


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def data_dir() -> Path:
    chosen = text("COMETFALL_DATA_DIR")
    return Path(chosen).expanduser().absolute() if chosen else platformdirs.user_data_path("cometfall", appauthor=False)


def public_url() -> str:
    """The site's scheme and host as browsers spell them in an Origin header, or "" if it has no fixed address."""
    given = text("COMETFALL_PUBLIC_URL").rstrip("/").lower()
    if not given:
        return ""
    try:
        url = urlsplit(given)
        usual_port = {"http": 80, "https": 443}[url.scheme]
        if url.hostname and not url.username and given == f"{url.scheme}://{url.netloc}":
            return given.removesuffix(f":{url.port}") if url.port == usual_port else given
    except (KeyError, ValueError):
        pass
    raise ImproperlyConfigured(
        "COMETFALL_PUBLIC_URL must be an address with no path, like https://mordheim.example.org."
    )


def redis_url() -> str:
    url = text("REDIS_URL")
    if url and not url.startswith(("redis://", "rediss://")):
        raise ImproperlyConfigured("REDIS_URL must look like redis://HOST:PORT/0.")
    return url


def trusted_proxies() -> list[IPv4Network | IPv6Network]:
    try:
        return [ip_network(each, strict=False) for each in text("COMETFALL_TRUSTED_PROXIES").replace(",", " ").split()]
    except ValueError:
        raise ImproperlyConfigured(
            "COMETFALL_TRUSTED_PROXIES must list addresses or networks, like 127.0.0.1, 172.16.0.0/12."
        ) from None


def mail_server() -> MailServer | None:
    given = text("COMETFALL_EMAIL_URL")
    if not given:
        return None
    try:
        url = urlsplit(given)
        usual_port = {"smtp": 25, "smtp+tls": 587, "smtp+ssl": 465}[url.scheme]
        if url.hostname and url.path in ("", "/") and not (url.query or url.fragment):
            user, password = unquote(url.username or ""), unquote(url.password or "")
            return MailServer(url.scheme, url.hostname, url.port or usual_port, user, password, _mail_sender())
    except (KeyError, ValueError):
        pass
    raise ImproperlyConfigured(
        "COMETFALL_EMAIL_URL must look like smtp+tls://USER:PASSWORD@HOST:PORT, or start with smtp+ssl:// or smtp://. "
        "Write / ? # and % in a password as %2F %3F %23 and %25."
    )


def _mail_sender() -> str:
    sender = text("COMETFALL_EMAIL_FROM")
    if not (sender.isprintable() and re.fullmatch(r"[^@\s]+@[^@\s]+", parseaddr(sender)[1])):
        raise ImproperlyConfigured(
            "COMETFALL_EMAIL_FROM must be the address that email comes from, like club@example.org."
        )
    return sender


def database(folder: Path) -> dict[str, Any]:
    url = text("DATABASE_URL")
    if not url:
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": folder / "cometfall.sqlite3",
            "OPTIONS": {
                # Immediate transactions queue for the write lock; deferred ones fail when they try to upgrade to it.
                "transaction_mode": "IMMEDIATE",
                "timeout": 30,
                # A dozen threads would each keep 2 MB of a file that the system has cached already.
                # Only some builds of SQLite wipe what is deleted, such as a campaign's photographs, unless asked to.
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA cache_size=-512; PRAGMA secure_delete=ON",
            },
        }
    refusal = ImproperlyConfigured("DATABASE_URL must look like postgres://USER:PASSWORD@HOST:PORT/NAME.")
    if not url.startswith(("postgres://", "postgresql://")):
        raise refusal
    if not find_spec("psycopg"):
        raise ImproperlyConfigured(
            "DATABASE_URL needs the PostgreSQL driver: install Cometfall with its `hosted` extra."
        )
    try:
        config: dict[str, Any] = environ.Env.db_url_config(url)
    except ValueError:
        raise refusal from None
    config.setdefault("OPTIONS", {}).setdefault("connect_timeout", 10)
    config["OPTIONS"].setdefault("prepare_threshold", 2)  # only `campaign.prepared` uses a cursor that heeds it
    return config
