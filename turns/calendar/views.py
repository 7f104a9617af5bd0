from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from scenarios.models.dates import CalendarFeed
from turns.calendar.feed import calendar_of


@require_safe
@cache_control(private=True, no_cache=True)
def feed(request: HttpRequest, token: str) -> HttpResponse:
    """A calendar program cannot sign in, so the address is the credential."""
    found = get_object_or_404(CalendarFeed.objects.select_related("user"), token=token, user__is_active=True)
    content = calendar_of(found.user, request.build_absolute_uri)
    return HttpResponse(content, "text/calendar; charset=utf-8", headers={"X-Robots-Tag": "noindex"})
