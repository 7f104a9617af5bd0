"""What a roster has kept under its own name, and matching that by hand."""

from functools import partial

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse

from campaign.models import Status
from campaign.operations import Operation
from campaign.pages import member_view, page
from campaign.submits import attempt
from campaign.visibility import Viewer
from turns.arrivals import joining, rematching
from turns.arrivals.forms import MatchForm
from turns.arrivals.showing import KINDS
from warbands import rosters
from warbands.models import Roster
from warbands.views.finding import roster_or_404


@member_view
def kept(viewer: Viewer, seat: int, number: int) -> HttpResponse:
    row = roster_or_404(viewer, seat, number)
    if row.kind != Roster.Kind.WARBAND or not row.founded:
        raise Http404
    # Once the campaign has started it could make a relic of a spoon, so it is the organiser's to do.
    may_match = viewer.is_organiser or (row.player == viewer.seat and viewer.campaign.status == Status.MUSTERING)
    if viewer.posted is not None and not may_match:
        raise PermissionDenied("Only an organiser can match a name, or its own player before the campaign starts.")
    value, catalogue, here = rosters.read(row), viewer.ruleset.catalogue, viewer.request.path
    unknown, offers = (
        rematching.kept_on(value, catalogue),
        partial(rematching.options, roster=value, rules=viewer.ruleset),
    )
    asked = next((each for each in unknown if may_match and each.id == viewer.request.GET.get("name")), None)
    if asked is None:
        names = [(each, KINDS[each.kind], each.kind != "troop" or bool(offers(each))) for each in unknown]
        context = {"roster": row, "list": catalogue.warband_list(row.list_key), "names": names, "may_match": may_match}
        return page(viewer, "arrivals/kept.html", context)
    form = MatchForm(viewer.posted, [("", "Choose…"), *offers(asked)])

    def change(op: Operation) -> None:
        joining.rematch(op, row, asked, form.cleaned_data["chosen"], by_organiser=viewer.is_organiser)

    if form.is_valid() and (done := attempt(viewer, "import.match", change, then=here, form=form)):
        return done
    shown = {"written": asked.name, "kind": KINDS[asked.kind], "note": "Profiles stay as they are."}
    return page(viewer, "arrivals/match.html", shown | {"form": form, "back": here})
