"""What every campaign page shares: finding the viewer, rendering, and turning a submit into one operation."""

import hashlib
import json
from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec
from urllib.parse import urlsplit

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.forms import BaseForm
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404, render
from django.utils.cache import patch_cache_control
from django.utils.html import format_html
from django.utils.http import url_has_allowed_host_and_scheme
from django_htmx.http import HttpResponseClientRedirect

from accounts.models import User
from campaign.models import Campaign, OperationRecord, Player, Status
from campaign.operations import Operation, Repeated, operation
from campaign.templatetags.cometfall import why
from campaign.visibility import Viewer, campaigns_of
from campaign.work import settle
from rulebook.refusal import Refusal

P = ParamSpec("P")
View = Callable[..., HttpResponse]
Change = Callable[[Operation], object]
_LAST_CAMPAIGN = "last-campaign"


def member_view(view: Callable[Concatenate[Viewer, P], HttpResponse]) -> View:
    """For a URL with a `slug`. The view is given the viewer in place of the request."""

    def find_viewer(request: HttpRequest, slug: str, *args: Any, **kwargs: Any) -> HttpResponse:
        if not isinstance(request.user, User):
            if _sent_by_script(request):
                return _in_words("You are signed out. Sign in from a new tab, then send this again. Nothing is lost.")
            back = request.get_full_path() if request.method == "GET" else came_from(request)
            return go(request, redirect_to_login(back).url)
        viewer = Viewer(request, request.user, get_object_or_404(Campaign, slug=slug))
        if not viewer.is_member:
            if viewer.was_member:
                raise PermissionDenied("You no longer have a place in this campaign. Ask its organiser for a seat.")
            raise Http404
        if request.session.get(_LAST_CAMPAIGN) != slug and request.method == "GET" and "seen" not in request.GET:
            request.session[_LAST_CAMPAIGN] = slug
        # Answered before the view runs, since a repeat may no longer pass its checks.
        if (key := one_time_key(request)) and (
            first := OperationRecord.objects.filter(campaign=viewer.campaign, key=key).first()
        ):
            return go(request, first.result)
        response = view(viewer, *args, **kwargs)
        if not response.has_header("Cache-Control"):
            patch_cache_control(response, private=True, no_cache=True)
        return response

    @wraps(view)
    def explain(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            return find_viewer(request, *args, **kwargs)
        except PermissionDenied as denial:
            if _sent_by_script(request):
                return _in_words(str(denial))
            raise

    return explain


def organiser_view(view: Callable[Concatenate[Viewer, P], HttpResponse]) -> View:
    @wraps(view)
    def check(viewer: Viewer, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        if not viewer.is_organiser:
            raise PermissionDenied("Only an organiser of this campaign can do that.")
        return view(viewer, *args, **kwargs)

    return member_view(check)


def last_campaign(request: HttpRequest) -> dict[str, Any]:
    """Context that keeps the reader's campaign at hand on a page outside it, such as the rules."""
    if isinstance(user := request.user, User):
        campaign = campaigns_of(user).filter(slug=request.session.get(_LAST_CAMPAIGN)).first()
        if campaign:
            return {"viewer": Viewer(request, user, campaign), "campaign": campaign}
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


def attempt(
    viewer: Viewer,
    kind: str,
    change: Change,
    *,
    then: str = "",
    player: Player | None = None,
    form: BaseForm | None = None,
    staged: bool = False,
) -> HttpResponse | None:
    """Run `change` as one operation, and go to `then`, or back to the page that the form was on.

    A refusal gives None, with its sentence on `form` or else in a notice. `player` is the seat for which it is done.
    `staged` refuses a form that was opened in an earlier phase. `change` may set `op.record.result` to go elsewhere.
    """
    request = viewer.request
    if request.method != "POST":
        return None
    if player and not viewer.may_act_for(player):
        raise PermissionDenied(f"Only {player} or an organiser can do that.")
    try:
        with operation(viewer.campaign, viewer.user, kind, player=player, key=one_time_key(request)) as op:
            if staged:
                _require_same_stage(op, request.POST.get("stage"))
            op.record.result = then or came_from(request, viewer.campaign.get_absolute_url())
            change(op)
    except Repeated as repeated:
        return go(request, repeated.first.result)
    except Refusal as refusal:
        sentence = format_html("{} {}", refusal.message, why(refusal.rule)) if refusal.rule else refusal.message
        if form is not None:
            form.add_error(refusal.field if refusal.field in form.fields else None, sentence)
        else:
            messages.error(request, sentence)
        return None
    settle(viewer.campaign)
    return go(request, op.record.result)


def act(
    viewer: Viewer, kind: str, change: Change, *, then: str = "", player: Player | None = None, staged: bool = False
) -> HttpResponse:
    """`attempt` for a button, which has nothing typed to keep: a refusal goes back to its page with a notice."""
    done = attempt(viewer, kind, change, then=then, player=player, staged=staged)
    return done or go(viewer.request, came_from(viewer.request, viewer.campaign.get_absolute_url()))


def go(request: HttpRequest, url: str) -> HttpResponse:
    """A redirect. htmx follows one to the same page and updates it in place; any other page is loaded afresh."""
    if "HX-Request" in request.headers and url != came_from(request):
        return HttpResponseClientRedirect(url)
    return HttpResponseRedirect(url, status=303)


def came_from(request: HttpRequest, otherwise: str = "/") -> str:
    address = request.headers.get("HX-Current-URL") or request.headers.get("Referer") or ""
    parts = urlsplit(address) if url_has_allowed_host_and_scheme(address, {request.get_host()}) else None
    if parts is None or not parts.path.startswith("/") or parts.path.startswith("//"):
        return otherwise
    return (f"{parts.path}?{parts.query}" if parts.query else parts.path)[:300]


def one_time_key(request: HttpRequest) -> str:
    """The same form sent with other values is another request, such as a second button on a page gone back to."""
    if not request.POST.get("once"):
        return ""
    sent = sorted((name, values) for name, values in request.POST.lists() if name != "csrfmiddlewaretoken")
    return hashlib.sha256(json.dumps([request.user.pk, request.path, sent]).encode()).hexdigest()


def _sent_by_script(request: HttpRequest) -> bool:
    return request.method == "POST" and "HX-Request" in request.headers


def _in_words(cause: str) -> HttpResponse:
    """The page shows this as a notice, and stays as it is with all that was typed."""
    return HttpResponse(cause, "text/plain; charset=utf-8", status=403)


def _require_same_stage(op: Operation, stage: str | None) -> None:
    if stage is None or stage == op.campaign.stage(op.turn):
        return
    now = f"is now in {op.turn}" if op.campaign.status == Status.RUNNING else "is no longer being played"
    raise Refusal(f"The campaign has moved on since you opened that page: it {now}. Nothing was changed.", "TRN-2")
