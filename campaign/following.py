"""Saving a phone the second trip, when a submit leads back to the page that it came from."""

from copy import copy
from urllib.parse import urlsplit

from django.http import HttpRequest, HttpResponse, QueryDict
from django.urls import Resolver404, resolve
from django.utils.datastructures import MultiValueDict

from campaign.submits import came_from


def with_its_page(request: HttpRequest, answer: HttpResponse) -> HttpResponse:
    """The page itself, in place of a redirect that htmx would only follow.

    A plain form keeps its redirect, so that reloading does not send it again. So does an address with escapes
    in it, since only a request of its own is screened.
    """
    if request.method != "POST" or "HX-Request" not in request.headers or answer.status_code != 303:
        return answer
    address = urlsplit(answer["Location"])
    if answer["Location"] != came_from(request, "") or "%" in answer["Location"]:
        return answer
    try:
        match = resolve(address.path)
    except Resolver404:
        return answer
    if not getattr(match.func, "is_member_view", False):
        return answer
    reading = copy(request)
    reading.method, reading.resolver_match = "GET", match
    reading.path = reading.path_info = address.path
    reading.META = request.META | {"REQUEST_METHOD": "GET", "PATH_INFO": address.path, "QUERY_STRING": address.query}
    reading.GET, reading.POST = QueryDict(address.query), QueryDict()
    reading._files = MultiValueDict()  # type: ignore[attr-defined]
    page: HttpResponse = match.func(reading, *match.args, **match.kwargs)
    return page
