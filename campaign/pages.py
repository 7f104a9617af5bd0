"""What every campaign page shares: finding out who is looking, and rendering for them."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import patch_cache_control

from accounts.models import User
from campaign.arriving import viewer_at
from campaign.following import with_its_page
from campaign.gold_marks import in_gold_marks, typed_in
from campaign.models import Campaign, Player
from campaign.operations import keyed
from campaign.submits import answer_repeat, came_from, go, one_time_key
from campaign.visibility import Viewer

P = ParamSpec("P")
View = Callable[..., HttpResponse]
_LAST_CAMPAIGN = "last-campaign"


def member_view(view: Callable[Concatenate[Viewer, P], HttpResponse]) -> View:
    """For a URL with a `slug`. The view is given the viewer in place of the request."""

    def find_viewer(request: HttpRequest, slug: str, *args: Any, **kwargs: Any) -> HttpResponse:
        if not isinstance(request.user, User):
            if _sent_by_script(request):
                return _in_words("You are signed out. Sign in from a new tab, then send this again. Nothing is lost.")
            back = request.get_full_path() if request.method == "GET" else came_from(request)
            return go(request, redirect_to_login(back).url)
        viewer = viewer_at(request, request.user, slug, key := one_time_key(request))
        if viewer is None:
            raise Http404
        if not viewer.is_member:
            if viewer.was_member:
                raise PermissionDenied("You no longer have a place in this campaign. Ask its organiser for a seat.")
            raise Http404
        if request.session.get(_LAST_CAMPAIGN) != slug and request.method == "GET" and "seen" not in request.GET:
            request.session[_LAST_CAMPAIGN] = slug
        # Answered before the view runs, since a repeat may no longer pass its checks.
        if viewer.is_repeating:
            return answer_repeat(request, keyed(viewer.campaign, key).get())
        return finished(view(viewer, *args, **kwargs), viewer)

    @wraps(view)
    def explain(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            return with_its_page(request, find_viewer(request, *args, **kwargs))
        except PermissionDenied as denial:
            if _sent_by_script(request):
                return _in_words(str(denial))
            raise

    explain.is_member_view = True  # type: ignore[attr-defined]
    return explain


def organiser_view(view: Callable[Concatenate[Viewer, P], HttpResponse]) -> View:
    @wraps(view)
    def check(viewer: Viewer, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        if not viewer.is_organiser:
            raise PermissionDenied("Only an organiser of this campaign can do that.")
        return view(viewer, *args, **kwargs)

    return member_view(check)


def finished(response: HttpResponse, viewer: Viewer) -> HttpResponse:
    """In the campaign's own coin, and kept out of shared caches."""
    if response.get("Content-Type", "").startswith("text/html") and viewer.ruleset.settings.wheel_of_time:
        _show_gold_marks(response, viewer.campaign)
    if not response.has_header("Cache-Control"):
        patch_cache_control(response, private=True, no_cache=True)
    return response


def last_campaign(request: HttpRequest) -> dict[str, Any]:
    """Context that keeps the reader's campaign at hand on a page outside it, such as the rules."""
    if isinstance(user := request.user, User) and (slug := request.session.get(_LAST_CAMPAIGN)):
        viewer = viewer_at(request, user, slug)
        if viewer and viewer.is_member:
            return {"viewer": viewer, "campaign": viewer.campaign}
    return {}


def seat_or_404(viewer: Viewer, seat: int) -> Player:
    player = next((player for player in viewer.players if player.seat == seat), None)
    if player is None:
        raise Http404
    return player


def page(viewer: Viewer, template: str, context: dict[str, Any] | None = None) -> HttpResponse:
    """A submit that ends in a page, not a redirect, was refused."""
    status = 422 if viewer.request.method == "POST" else 200
    shared = {"viewer": viewer, "campaign": viewer.campaign}
    return render(viewer.request, template, shared | (context or {}), status=status)


def _show_gold_marks(response: HttpResponse, campaign: Campaign) -> None:
    if response.content:
        response.content = in_gold_marks(response.text, typed_in(campaign))


def _sent_by_script(request: HttpRequest) -> bool:
    return request.method == "POST" and "HX-Request" in request.headers


def _in_words(cause: str) -> HttpResponse:
    """The page shows this as a notice, and stays as it is with all that was typed."""
    return HttpResponse(cause, "text/plain; charset=utf-8", status=403)
