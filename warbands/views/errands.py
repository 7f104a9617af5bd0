"""Showing a roster's errand, on its own page or within another."""

from typing import Any

from django.http import HttpResponse

from campaign.pages import member_view, page
from campaign.views.answering import AnswerForm, answer_posted
from campaign.visibility import Viewer
from warbands import errands
from warbands.models import Roster
from warbands.views.finding import roster_or_404


def answer_form(viewer: Viewer) -> AnswerForm:
    """Bound only to a submit that answers a prompt, so that the page may have other forms."""
    return AnswerForm(viewer.posted if viewer.posted and "prompt" in viewer.posted else None)


def errand_context(viewer: Viewer, roster: Roster, form: AnswerForm, url: str = "") -> dict[str, Any]:
    """For `warbands/_errand.html`: the errand in hand, or else the last to end (of those played at `url`, if given)."""
    ended = roster.errands.filter(**({"sequence__url": url} if url else {})).select_related("sequence")
    errand = errands.unfinished(roster).first() or ended.last()
    if errand is None:
        return {"answer_form": form}
    sequence = errand.sequence
    return {
        "errand": sequence,
        "errand_lines": list(viewer.log().filter(topic=sequence.topic)),
        "errand_player": roster.player,
        "prompt": sequence.prompts.filter(answer__isnull=True).first(),
        "answers": viewer.may_act_for(roster.player) and viewer.sees_secrets_of(roster.player),
        "answer_form": form,
    }


@member_view
def errand(viewer: Viewer, seat: int, number: int) -> HttpResponse:
    roster, form = roster_or_404(viewer, seat, number), answer_form(viewer)
    if done := answer_posted(viewer, form):
        return done
    return page(viewer, "warbands/errand.html", {"roster": roster, **errand_context(viewer, roster, form)})
