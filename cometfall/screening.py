"""What every request must pass before a view reads it. docs/limits.md states the figures."""

import logging

from django.conf import settings
from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.db import DataError
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, QueryDict
from django.shortcuts import render

from campaign.typed_text import UNSHOWABLE, showable
from cometfall.middleware import Handler

logger = logging.getLogger(__name__)
LONGEST_ADDRESS = 4000


class Screen:
    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if UNSHOWABLE.search(request.path):
            raise Http404
        if len(request.path) + len(request.META.get("QUERY_STRING", "")) > LONGEST_ADDRESS:
            return _refuse(request, f"An address can have {LONGEST_ADDRESS:,} characters at most.", 414)
        if cause := _too_large(request):
            return _refuse(request, cause)
        try:
            _clean(request.GET)
            _clean(request.POST)
        except RequestDataTooBig:
            return _refuse(request, _too_much_text())
        except TooManyFieldsSent:
            return _refuse(request, f"A form can send {settings.DATA_UPLOAD_MAX_NUMBER_FIELDS:,} fields at most.")
        except TooManyFilesSent:
            return _refuse(request, f"A form can send {settings.DATA_UPLOAD_MAX_NUMBER_FILES} files at most.")
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        """The last resort, for a value that no form stopped and the database cannot hold."""
        if request.method != "POST" or not isinstance(error, DataError | OverflowError):
            return None
        logger.error("A value was too large to store: %s", request.path, exc_info=error, extra={"request": request})
        return _refuse(request, "A number there is too large to keep, or some text too long.")


def _too_large(request: HttpRequest) -> str:
    """Judged by the declared length, before any of the body is read. Django reads no further than that."""
    try:
        size = int(request.META.get("CONTENT_LENGTH") or 0)
    except ValueError:
        return ""
    if size <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        return ""
    if request.content_type != "multipart/form-data":
        return _too_much_text()
    if not request.user.is_authenticated:
        return "You are signed out, and only somebody who is signed in can send a file."
    most = settings.COMETFALL_MOST_UPLOAD_MEGABYTES
    if size > most * 2**20 + settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        return f"That file is about {size / 2**20:,.0f} MB, and this site takes none larger than {most} MB."
    return ""


def _too_much_text() -> str:
    return f"A form can send {settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 2**20} MB of text at most."


def _clean(sent: QueryDict) -> None:
    """In place, so that no reader can get at the raw values. A password is never shown, and must not be altered."""
    cleaned = [
        (showable(name), values if "password" in name else list(map(showable, values))) for name, values in sent.lists()
    ]
    if cleaned != list(sent.lists()):
        sent._mutable = True
        sent.clear()
        for name, values in cleaned:
            sent.setlist(name, values)
        sent._mutable = False


def _refuse(request: HttpRequest, cause: str, status: int = 413) -> HttpResponse:
    if "HX-Request" in request.headers:  # The page shows it as a notice, and keeps what was typed.
        return HttpResponse(f"{cause} Nothing has changed.", "text/plain; charset=utf-8", status=status)
    return render(request, "413.html", {"cause": cause}, status=status)
