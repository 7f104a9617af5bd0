"""Replies that a browser saves under a name."""

from django.http import HttpResponse
from django.utils.http import content_disposition_header


def file_reply(content: str | bytes, content_type: str, name: str, *, inline: bool = False) -> HttpResponse:
    """The name may hold any character. An `inline` file is shown, and has the name when the reader saves it."""
    disposition = content_disposition_header(as_attachment=not inline, filename=name)
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})
