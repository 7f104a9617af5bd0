"""From a form of the house rules to the one operation that changes them."""

from collections.abc import Callable

from django.contrib import messages
from django.forms import BaseForm
from django.http import HttpResponse, QueryDict

from campaign.operations import Operation
from campaign.submits import attempt
from campaign.visibility import Viewer
from rulebook.house.written import Path, Unsound, Written
from turns.house.writing import rewrite


def save(
    viewer: Viewer,
    edit: Callable[[Written], Written],
    said: str,
    then: str,
    form: BaseForm | None = None,
    field_at: Callable[[Path], str | None] = lambda path: None,
) -> HttpResponse | None:
    """`edit` is given the house rules as they stand under the lock. A refusal gives None."""
    changed = False

    def change(op: Operation) -> None:
        nonlocal changed
        written = edit(op.campaign.house_rules)
        if changed := written != op.campaign.house_rules:
            try:
                rewrite(op, written)
            except Unsound as fault:
                fault.field = field_at(fault.path)
                raise

    if done := attempt(viewer, "house.change", change, then=then, form=form):
        messages.success(viewer.request, said if changed else "Nothing was changed.")
    return done


def pressed(viewer: Viewer) -> str:
    """Which of a page's lone buttons sent the request, if its form did not."""
    return viewer.posted.get("do", "") if viewer.posted else ""


def typed(viewer: Viewer) -> QueryDict | None:
    return None if pressed(viewer) else viewer.posted
