"""Where errors are written, and what is left out, so that a log can be sent to whoever might help."""

import logging
import os
import re
from contextlib import suppress
from io import TextIOWrapper
from logging.handlers import RotatingFileHandler
from pathlib import Path

from django.http import HttpRequest
from django.urls import Resolver404, resolve

MEGABYTES_A_FILE = 1
OLD_FILES = 4
_HIDDEN = "[hidden]"
_SECRETS = re.compile(
    "|".join(
        [
            r"(/(?:join|seat|watch|calendar|stop-email|password/reset/[\w-]+|webhooks/\d+)/)[\w:-]{12,}",
            r"(://[^\s:/@]*:)[^\s/]+(?=@)",  # a password in an address
            r"([?&](?:code|password)=)[^\s&]+",
            r"()\b[0-9a-f]{64}\b",  # dice secrets
            r"(\bcometfall_)[\w-]{43}",  # an API token
            r"(DETAIL: +).+",  # PostgreSQL quotes the row at fault
        ]
    )
)


class Discreet(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        if token := _token_in(getattr(record, "request", None)):
            text = text.replace(f"/{token}", f"/{_HIDDEN}")
        return _SECRETS.sub(lambda found: found[found.lastindex or 0] + _HIDDEN, text)


def _token_in(request: object) -> str:
    """Covers any route that has one, whatever its address looks like."""
    if isinstance(request, HttpRequest):
        with suppress(Resolver404):
            return str((request.resolver_match or resolve(request.path_info)).kwargs.get("token", ""))
    return ""


class LogFile(RotatingFileHandler):
    """Open only while it writes, since servers and workers share it, and Windows cannot rename an open file."""

    def __init__(self, filename: Path) -> None:
        size = MEGABYTES_A_FILE * 2**20
        super().__init__(filename, "a", size, OLD_FILES, encoding="utf-8", delay=True, errors="backslashreplace")

    def emit(self, record: logging.LogRecord) -> None:
        folder = Path(self.baseFilename).parent
        try:
            folder.mkdir(mode=0o700, exist_ok=True)
        except OSError:  # No data folder, or none to write in. Standard error has the same line.
            return
        super().emit(record)
        stream, self.stream = self.stream, None
        if stream:
            with suppress(OSError):
                stream.close()

    def _open(self) -> TextIOWrapper:
        os.close(os.open(self.baseFilename, os.O_CREAT | os.O_WRONLY, 0o600))
        return super()._open()
