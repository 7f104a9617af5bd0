"""The preview of an import, and all that is decided on it."""

from functools import partial

from django.contrib import messages
from django.http import HttpResponse, QueryDict

from campaign.operations import Operation
from campaign.pages import member_view, page, seat_or_404
from campaign.submits import act, attempt, go
from campaign.visibility import Viewer
from rulebook.refusal import Refusal
from turns.arrivals import joining, obstacles, preparing
from turns.arrivals.forms import DeclineForm, FiguresForm, MatchForm, figures
from turns.arrivals.prospect import Prospect
from turns.arrivals.showing import KINDS, preview_of
from turns.arrivals.views import closed_to
from turns.models.arrivals import RosterImport
from warbands.importing.matching import KEEP

_KINDS = {"save": "import.correct", "send": "import.send", "join": "import.join"}


@member_view
def preview(viewer: Viewer, seat: int) -> HttpResponse:
    row = _import_of(viewer, seat)
    if isinstance(row, HttpResponse):
        return row
    do, here = viewer.request.POST.get("do", ""), row.get_absolute_url()
    if do == "withdraw":
        return act(viewer, "import.withdraw", partial(preparing.withdraw, row=row), then=here, player=row.player)
    if do == "discard":
        then = viewer.url("arrivals:upload", seat)
        return act(viewer, "import.discard", partial(preparing.discard, row=row), then=then, player=row.player)
    declining = DeclineForm(viewer.posted if do == "decline" and viewer.is_organiser else None)
    if declining.is_valid():
        decline = partial(preparing.decline, row=row, **declining.cleaned_data)
        if done := attempt(viewer, "import.decline", decline, then=viewer.url("turns:organise"), form=declining):
            return done
    prospect = Prospect(viewer.campaign, row)
    context = {"player": row.player, "row": row, "declining": declining}
    try:
        shown = preview_of(prospect)
    except Refusal as refusal:  # the house rules have changed under it
        return page(viewer, "arrivals/stranded.html", context | {"cause": refusal.message})
    form = FiguresForm(viewer.posted if do in _KINDS else None, prospect)
    if form.is_valid():
        decide = partial(_decide, viewer=viewer, row=row, form=form, sent=viewer.request.POST)
        # Approving is the organiser's own act, and not one done for the player.
        player = None if row.state == row.State.SENT and viewer.is_organiser else row.player
        if done := attempt(viewer, _KINDS[do], decide, then=here, player=player, form=form):
            return done
    shown |= {
        "prospect": prospect,
        "form": form,
        "locked": row.state == row.State.SENT and not viewer.is_organiser,
        "obstacle": obstacles.lasting(prospect),
        "delay": obstacles.passing(prospect, viewer.turn),
    }
    return page(viewer, "arrivals/preview.html", context | shown)


@member_view
def match_name(viewer: Viewer, seat: int) -> HttpResponse:
    """One name to a page, so that a phone loads one list of choices and not dozens."""
    row = _import_of(viewer, seat)
    if isinstance(row, HttpResponse):
        return row
    try:
        matches = Prospect(viewer.campaign, row).matched.matches
    except Refusal:
        matches = ()
    found = next((each for each in matches if each.id == viewer.request.GET.get("name")), None)
    if found is None:
        return go(viewer.request, row.get_absolute_url())
    options = [(KEEP, "Keep it under its own name"), *found.options]
    form, then = MatchForm(viewer.posted, options, found.chosen), f"{row.get_absolute_url()}#names"

    def choose(op: Operation) -> None:
        preparing.choose(op, row, found.id, form.cleaned_data["chosen"], by_organiser=viewer.is_organiser)

    if form.is_valid() and (done := attempt(viewer, "import.correct", choose, then=then, player=row.player, form=form)):
        return done
    context = {"written": found.written, "kind": KINDS[found.kind], "form": form, "back": then}
    return page(viewer, "arrivals/match.html", context)


def _import_of(viewer: Viewer, seat: int) -> RosterImport | HttpResponse:
    player = seat_or_404(viewer, seat)
    if closed := closed_to(viewer, player):
        return closed
    if row := preparing.under_way(viewer.campaign).filter(player=player).first():
        return row
    if viewer.posted is not None:
        messages.info(viewer.request, preparing.GONE)
    return go(viewer.request, viewer.url("arrivals:upload", seat))


def _decide(op: Operation, viewer: Viewer, row: RosterImport, form: FiguresForm, sent: QueryDict) -> None:
    now = Prospect(op.campaign, preparing.still_under_way(op, row))
    if sent["do"] != "save" and sent.get("seal") != now.seal:
        raise Refusal("The import, or the warband that it replaces, has changed meanwhile. Look it over again.")
    if sent.get("waiting") and now.row.state != row.State.SENT:
        raise Refusal("That import is no longer waiting for the organiser.", "BAND-6")
    row = preparing.correct(op, row, **form.laid_over(figures(now)), by_organiser=viewer.is_organiser)
    if sent["do"] == "send":
        preparing.send(op, row)
    elif sent["do"] == "join":
        joining.join(op, row, by_organiser=viewer.is_organiser)
