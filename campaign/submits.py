"""Turning a submit into one operation, and sending its reader on."""

import hashlib
import json
from collections.abc import Callable
from datetime import timedelta
from urllib.parse import urlsplit

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import timezone
from django.utils.html import format_html
from django.utils.http import url_has_allowed_host_and_scheme
from django_htmx.http import HttpResponseClientRedirect

from campaign.arriving import carry_over
from campaign.models import OperationRecord, Player, Status
from campaign.operations import Operation, Repeated, operation
from campaign.templatetags.cometfall import why
from campaign.visibility import Viewer
from campaign.work import settle
from rulebook.refusal import Refusal

_DOUBLE_TAP = timedelta(seconds=2)
JUST_DONE = 21  # the level of a message that is never shown: it lets the next page offer "Take back"
Change = Callable[[Operation], object]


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
    back, key = came_from(request, viewer.campaign.get_absolute_url()), one_time_key(request)
    try:
        with operation(viewer.campaign, viewer.user, kind, player=player, key=key, result=then or back) as op:
            if staged:
                require_same_stage(op, request.POST.get("stage"))
            change(op)
    except Repeated as repeated:
        return answer_repeat(request, repeated.first)
    except Refusal as refusal:
        sentence = format_html("{} {}", refusal.message, why(refusal.rule)) if refusal.rule else refusal.message
        if form is not None:
            form.add_error(refusal.field if refusal.field in form.fields else None, sentence)
        else:
            messages.error(request, sentence)
        return None
    messages.add_message(request, JUST_DONE, f"{op.record.pk} {back}")
    if op.left_work:
        settle(viewer.campaign)
    carry_over(viewer, op)
    return go(request, op.record.result)


def answer_repeat(request: HttpRequest, first: OperationRecord) -> HttpResponse:
    """A double tap needs no remark. A form sent again later came from an old page, and was meant."""
    if timezone.now() - first.at > _DOUBLE_TAP:
        messages.warning(request, "That form had been sent already, so nothing more was done. This page is up to date.")
    return go(request, first.result)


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


def require_same_stage(op: Operation, stage: str | None, since: str = "you opened that page") -> None:
    if stage is None or stage == op.campaign.stage(op.turn):
        return
    now = f"is now in {op.turn}" if op.campaign.status == Status.RUNNING else "is no longer being played"
    raise Refusal(f"The campaign has moved on since {since}: it {now}. Nothing was changed.", "TRN-2")
