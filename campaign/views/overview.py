"""The front page, and the small pages that hold a campaign's others together."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.models import User
from campaign.models import Organiser, Player
from campaign.pages import member_view, page
from campaign.visibility import Viewer, campaigns_of


def index(request: HttpRequest) -> HttpResponse:
    if not isinstance(request.user, User):
        return render(request, "campaign/welcome.html")
    seats = {player.campaign_id: player for player in Player.objects.filter(user=request.user)}
    organised = set(Organiser.objects.filter(user=request.user).values_list("campaign", flat=True))
    rows = [
        {"campaign": each, "turn": each.current_turn(), "seat": seats.get(each.pk), "organises": each.pk in organised}
        for each in campaigns_of(request.user).order_by("-created_at")
    ]
    return render(request, "campaign/index.html", {"rows": rows})


@member_view
def revision(viewer: Viewer) -> HttpResponse:
    """What open pages poll: 204 while nothing has changed since the revision that they saw."""
    now = str(viewer.campaign.revision)
    return HttpResponse(status=204) if viewer.request.GET.get("seen") == now else HttpResponse(now, "text/plain")


@member_view
def more(viewer: Viewer) -> HttpResponse:
    return page(viewer, "campaign/more.html")
