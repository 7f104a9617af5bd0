"""The front page, and the small pages that hold a campaign's others together."""

from django.db.models import Exists, OuterRef
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.models import User
from campaign.arriving import revision_for
from campaign.models import Organiser, Player, Turn
from campaign.pages import member_view, page
from campaign.visibility import Viewer, campaigns_of


def index(request: HttpRequest) -> HttpResponse:
    if not isinstance(request.user, User):
        return render(request, "campaign/welcome.html")
    seats = {player.campaign_id: player for player in Player.objects.filter(user=request.user)}
    organised = set(Organiser.objects.filter(user=request.user).values_list("campaign", flat=True))
    campaigns = list(campaigns_of(request.user).order_by("-created_at"))
    later = Turn.objects.filter(campaign=OuterRef("campaign"), number__gt=OuterRef("number"))
    turns = {turn.campaign_id: turn for turn in Turn.objects.filter(~Exists(later), campaign__in=campaigns)}
    rows = [
        {"campaign": each, "turn": turns.get(each.pk), "seat": seats.get(each.pk), "organises": each.pk in organised}
        for each in campaigns
    ]
    return render(request, "campaign/index.html", {"rows": rows})


def revision(request: HttpRequest, slug: str) -> HttpResponse:
    """What open pages poll: 204 while nothing has changed since the revision that they saw.

    Most requests are these, so a plain member is answered from one query. Anybody else goes through the usual door.
    """
    now = revision_for(request.user, slug) if isinstance(request.user, User) else None
    return member_view(revision_of)(request, slug) if now is None else _since_seen(request, now)


def revision_of(viewer: Viewer) -> HttpResponse:
    return _since_seen(viewer.request, viewer.campaign.revision)


def _since_seen(request: HttpRequest, now: int) -> HttpResponse:
    headers = {"Cache-Control": "private, no-cache"}
    if request.GET.get("seen") == str(now):
        return HttpResponse(status=204, headers=headers)
    return HttpResponse(str(now), "text/plain", headers=headers)


@member_view
def more(viewer: Viewer) -> HttpResponse:
    return page(viewer, "campaign/more.html")
