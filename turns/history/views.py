"""Taking back one's own action, and the organiser's undo and rewind."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_POST

from campaign.models import OperationRecord
from campaign.operations import Operation
from campaign.pages import member_view, organiser_view, page
from campaign.paging import page_number
from campaign.submits import attempt, came_from, go
from campaign.undo import Plan, back_to
from campaign.visibility import Viewer
from rulebook.refusal import Refusal
from turns import rewinding, taking_back
from turns.history.actions import Actions
from turns.history.corrections.base import reason_field

ACTIONS_A_PAGE = 15
LINES_AN_ACTION = 8  # in a list; its own page has them all
OWN_ACTIONS = 15
POINTS_A_PAGE = 30
SHORT_LIST = 3  # of actions, which needs no summary
_MOVED_ON = "More has happened since you opened this page, so nothing was undone. Read the list again, then confirm."


@dataclass(frozen=True)
class Listing:
    """The numbers of the actions that a preview shows."""

    reversed: list[int]
    restored: list[int]

    @property
    def mark(self) -> str:
        return hashlib.sha256(repr(self).encode()).hexdigest()[:20]


class ConfirmForm(forms.Form):
    reason = reason_field()
    listed = forms.CharField(required=False)  # the mark of the list that was read


@member_view
def mine(viewer: Viewer) -> HttpResponse:
    actions = Actions(viewer)
    # Only an organiser can open an action's own page. A player's actions are short in any case.
    told = actions.told(actions.latest_own(OWN_ACTIONS), LINES_AN_ACTION if viewer.is_organiser else None)
    causes = taking_back.obstacles(viewer.campaign, [each.record for each in told], viewer.user)
    rows = [(each, "" if each.undone else cause) for each, cause in zip(told, causes, strict=True)]
    return page(viewer, "history/mine.html", {"rows": rows})


@require_POST
@member_view
def take_back(viewer: Viewer, number: int) -> HttpResponse:
    record = OperationRecord.objects.filter(campaign=viewer.campaign, number=number, actor=viewer.user).first()
    if record is None:
        raise PermissionDenied("You can take back only what you did yourself.")
    # Not the page that offered this, which the action may have made: a deal's, for one.
    back = viewer.request.POST.get("back", "")
    then = back if back.startswith(viewer.campaign.get_absolute_url()) else viewer.url("history:mine")
    if done := attempt(
        viewer, "undo.take-back", partial(rewinding.take_back, record=record), then=then[:300], player=viewer.seat
    ):
        messages.success(viewer.request, "Taken back.")
    return done or go(viewer.request, came_from(viewer.request, then))


@organiser_view
def everything(viewer: Viewer) -> HttpResponse:
    actions, words = Actions(viewer), viewer.request.GET.get("q", "").replace("\0", "").strip()
    numbers = actions.latest(page_number(viewer.request.GET.get("page")) * ACTIONS_A_PAGE + 1, words)
    context = {"words": words, "uncounted": True, **_paged(actions, numbers)}
    return page(viewer, "history/actions.html", context)


@organiser_view
def undo(viewer: Viewer, number: int) -> HttpResponse:
    actions = Actions(viewer)
    get_object_or_404(OperationRecord, campaign=viewer.campaign, number=number)
    if (number := actions.root_of(number)) not in actions.known(since=number):
        raise Http404
    record = OperationRecord.objects.get(campaign=viewer.campaign, number=number)
    context = {"action": actions.told([number])[0], "why_not": rewinding.why_not_undo(record)}

    if context["why_not"]:
        return page(viewer, "history/undo.html", context)
    plan = partial(rewinding.plan_to_undo, record)
    return _confirm(viewer, "undo", plan, lambda op, reason: rewinding.undo(op, record, reason), context, number)


@organiser_view
def points(viewer: Viewer) -> HttpResponse:
    number = page_number(viewer.request.GET.get("page"))
    latest = list(islice(rewinding.points(viewer.campaign), number * POINTS_A_PAGE + 1))
    leaf = Paginator(latest, POINTS_A_PAGE).get_page(number)
    return page(viewer, "history/points.html", {"points": leaf, "leaf": leaf, "uncounted": True})


@organiser_view
def rewind(viewer: Viewer, stage: str) -> HttpResponse:
    point = next((point for point in rewinding.points(viewer.campaign) if point.stage == stage), None)
    if point is None:
        messages.error(viewer.request, "The campaign has not reached that phase, or has been rewound past it.")
        return go(viewer.request, viewer.url("history:points"))

    plan = partial(back_to, viewer.campaign, point.number)
    return _confirm(viewer, "rewind", plan, lambda op, reason: rewinding.rewind(op, point, reason), {"point": point})


def _confirm(
    viewer: Viewer,
    verb: str,
    make_plan: Callable[[], Plan | None],
    reverse: Callable[[Operation, str], None],
    context: dict[str, Any],
    besides: int = 0,
) -> HttpResponse:
    """Shows what would be reversed, and reverses it only if under the lock the list is still the one that was read."""
    form = ConfirmForm(viewer.posted)

    def listing(actions: Actions, plan: Plan | None) -> Listing:
        swept = [each for each in actions.known_among(plan.undone if plan else []) if each != besides]
        return Listing(swept, actions.known_among(plan.restored if plan else []))

    def change(op: Operation) -> None:
        if listing(Actions(viewer), make_plan()).mark != form.cleaned_data["listed"]:
            raise Refusal(_MOVED_ON)
        reverse(op, form.cleaned_data["reason"])

    if form.is_valid() and (
        done := attempt(viewer, f"undo.{verb}", change, then=viewer.url("history:actions"), form=form)
    ):
        said = "The campaign is rewound." if verb == "rewind" else "That is undone."
        messages.success(viewer.request, f"{said} If that was a mistake too, it can be undone from this list.")
        return done
    actions, plan = Actions(viewer), make_plan()
    now = listing(actions, plan)
    shown = {
        "form": form,
        "holds_still": True,  # polling would change the list, and its mark, under somebody who has read it
        "listing": now,
        "summary": actions.summary(now.reversed) if len(now.reversed) > SHORT_LIST else None,
        "reopens": plan and any(each.closes_phase for each in plan.undone),
        "seats": rewinding.seats_affected(plan),
        **_paged(actions, now.reversed + now.restored),
    }
    return page(viewer, f"history/{verb}.html", context | shown)


def _paged(actions: Actions, numbers: list[int]) -> dict[str, Any]:
    leaf = Paginator(numbers, ACTIONS_A_PAGE).get_page(actions.viewer.request.GET.get("page"))
    return {"leaf": leaf, "actions": actions.told(list(leaf), LINES_AN_ACTION)}
