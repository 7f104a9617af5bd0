from django.core.paginator import Paginator
from django.http import Http404, HttpResponse

from campaign.pages import member_view, page
from campaign.visibility import Viewer
from turns.dice.reading import purposes, seen_by
from turns.dice.records import Seal, as_python, hidden_seal, recomputed, sealed_turns, turn_seals

ROLLS_A_PAGE = 50
TURNS_A_PAGE = 12
_LAST_TURN = 32767  # that the column holds


@member_view
def secrets(viewer: Viewer) -> HttpResponse:
    leaf = Paginator(sealed_turns(viewer.campaign), TURNS_A_PAGE).get_page(viewer.request.GET.get("page"))
    seals = [*turn_seals(viewer.campaign, list(leaf)).values(), hidden_seal(viewer.campaign)]
    return page(viewer, "dice/all.html", {"seals": seals, "leaf": leaf})


@member_view
def secret(viewer: Viewer, turn: int, edition: int) -> HttpResponse:
    if (seal := turn_seals(viewer.campaign, [min(turn, _LAST_TURN)]).get((turn, edition))) is None:
        raise Http404
    return _rolls_of(viewer, seal)


@member_view
def hidden(viewer: Viewer) -> HttpResponse:
    return _rolls_of(viewer, hidden_seal(viewer.campaign), is_hidden=True)


def _rolls_of(viewer: Viewer, seal: Seal, is_hidden: bool = False) -> HttpResponse:
    """The verdict covers every roll that the reader may see, and not only this page of them."""
    found = seen_by(viewer, seal.rolls).select_related("operation")
    rolls = sorted(found, key=lambda roll: roll.pk)  # asked for this order, SQLite would read every roll ever made
    due = {roll.pk: recomputed(roll, seal.secret) for roll in rolls if seal.secret and not roll.real}
    wrong = [roll for roll in rolls if roll.pk in due and due[roll.pk] != roll.faces]
    only_wrong = bool(wrong) and viewer.request.GET.get("show") == "wrong"
    shown = Paginator(wrong if only_wrong else rolls, ROLLS_A_PAGE).get_page(viewer.request.GET.get("page"))
    told = purposes(viewer, list(shown))
    context = {
        "seal": seal,
        "is_hidden": is_hidden,
        "checked": len(due),
        "wrong": len(wrong),
        "only_wrong": only_wrong,
        "shown": shown,
        "rows": [(roll, told.get(roll.pk, ""), due.get(roll.pk)) for roll in shown],
        "example": next((as_python(roll, seal.secret) for roll in shown if due.get(roll.pk)), ""),
    }
    return page(viewer, "dice/secret.html", context)
