from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import path
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from campaign.visibility import campaigns_of
from cometfall import urls
from cometfall.demo import sample


def front(request: HttpRequest) -> HttpResponse:
    campaign = sample.latest()
    others = campaigns_of(request.user).exclude(pk=campaign.pk) if request.user.is_authenticated else ()
    context = {"sample": campaign, "turn": campaign.current_turn(), "seat": sample.seat(campaign), "others": others}
    return render(request, "demo/front.html", context)


@csrf_exempt  # Anybody may be either visitor, so there is nothing to forge.
@require_POST
def enter(request: HttpRequest, name: str) -> HttpResponse:
    login(request, sample.visitor(name))
    return HttpResponseRedirect(sample.latest().get_absolute_url(), status=303)


urlpatterns = [
    path("", front),
    path("demo/organiser/", enter, {"name": sample.ORGANISER}, name="demo-organiser"),
    path("demo/player/", enter, {"name": sample.PLAYER}, name="demo-player"),
    *urls.urlpatterns,
]
