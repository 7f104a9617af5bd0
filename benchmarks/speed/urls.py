"""The site, and the floor that every time is a multiple of."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.template import engines
from django.urls import path

from cometfall.urls import urlpatterns as site

_ONE_LINE = engines["django"].from_string("<p>Hello, {{ user }}.</p>")


@login_required
def floor(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_ONE_LINE.render({}, request))


urlpatterns = [path("floor/", floor), *site]
