"""The tracker's page, the address that it syncs with, and its service worker."""

import json

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.templatetags.static import static
from django.views.decorators.cache import never_cache

from campaign.operations import operation
from campaign.pages import member_view, page
from campaign.visibility import Viewer
from rulebook.refusal import Refusal
from scenarios.engagements import Engagement
from scenarios.tracker import recording
from scenarios.tracker.snapshot import may_enter, own_party, snapshot
from scenarios.views.showing import engagement_or_404


@member_view
def tracker(viewer: Viewer, number: int) -> HttpResponse:
    engagement = engagement_or_404(viewer, number)
    get_token(viewer.request)
    context = {
        "engagement": engagement,
        "battle": engagement.battle,
        "party": own_party(viewer, engagement),
        "snapshot": snapshot(viewer, engagement),
    }
    return page(viewer, "tracker/tracker.html", context)


@never_cache
@member_view
def sync(viewer: Viewer, number: int) -> HttpResponse:
    """Stores any entries that are posted, and answers with the battle as it then stands."""
    request = viewer.request
    if request.GET.get("user") != str(viewer.user.pk):
        return _problem(f"This browser is now signed in as {viewer.user}. Sign in as before to send them.", 403)
    if request.method != "POST":
        get_token(request)  # renews a lost cookie
        if request.GET.get("seen") == str(viewer.campaign.revision):
            return HttpResponse(status=204)
        return JsonResponse(snapshot(viewer, engagement_or_404(viewer, number)))
    engagement = engagement_or_404(viewer, number)
    if not may_enter(viewer, engagement):
        return _problem("Only the players of this battle and the organiser can make entries.", 403)
    if request.content_type != "application/json":  # a form's body has been read already, and cannot be again
        return _problem("The tracker's entries must be sent as JSON.", 422)
    try:
        _store(viewer, engagement, recording.read_batch(request.body))
    except Refusal as refusal:
        return _problem(refusal.message, 422)
    return JsonResponse(snapshot(viewer, engagement))


@never_cache
def worker(request: HttpRequest) -> HttpResponse:
    """A worker may serve only pages below its own address, which a static file's is not."""
    return HttpResponse(f"importScripts({json.dumps(static('js/tracker/worker.js'))});\n", "text/javascript")


def _store(viewer: Viewer, engagement: Engagement, sent: list[recording.Sent]) -> None:
    """A repeat opens no operation, so it does not even make other pages refresh."""
    if recording.unrecorded(engagement.battle, sent):
        party = own_party(viewer, engagement)
        with operation(viewer.campaign, viewer.user, "tracker.enter", player=party.player if party else None) as op:
            recording.record(op, engagement.battle, str(viewer.seat or viewer.user), sent)


def _problem(cause: str, status: int) -> HttpResponse:
    return JsonResponse({"problem": cause}, status=status)
