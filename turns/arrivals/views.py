"""Choosing a seat, and sending a file for it."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse

from campaign.files import file_reply
from campaign.models import Player, Status
from campaign.operations import Operation
from campaign.pages import member_view, page, seat_or_404
from campaign.submits import act, attempt, go
from campaign.visibility import Viewer
from turns.arrivals import joining, preparing
from turns.arrivals.forms import UploadForm
from turns.exports.spreadsheets import XLSX
from turns.models.arrivals import RosterImport
from warbands import founding, rosters
from warbands.importing.formats import template

_SHEETS = {
    "csv": (template.as_csv, "text/csv; charset=utf-8"),
    "xlsx": (template.as_xlsx, XLSX),
}


@member_view
def seats(viewer: Viewer) -> HttpResponse:
    if viewer.seat and not viewer.is_organiser:
        return go(viewer.request, viewer.url("arrivals:upload", viewer.seat.seat))
    imports = list(RosterImport.objects.filter(campaign=viewer.campaign).defer("reading"))
    founded = list(rosters.warbands_of(viewer.campaign))
    rows = [
        {
            "player": player,
            "warbands": [each for each in founded if each.player_id == player.pk],
            "imported": any(each.joined and each.player_id == player.pk for each in imports),
            "sent": any(not each.joined and (each.player_id, each.state) == (player.pk, "sent") for each in imports),
        }
        for player in viewer.players
    ]
    return page(viewer, "arrivals/seats.html", {"rows": rows})


@member_view
def upload(viewer: Viewer, seat: int) -> HttpResponse:
    player = seat_or_404(viewer, seat)
    if closed := closed_to(viewer, player):
        return closed
    sent, then = viewer.posted, viewer.url("arrivals:preview", seat)
    own = list(rosters.warbands_of(viewer.campaign).filter(player=player))
    asked = viewer.request.GET.get("warband")
    roster = next((each for each in own if str(each.number) == asked), own[0] if own else None)
    if sent is not None and roster and "again" in sent:
        return act(viewer, "import.read", lambda op: preparing.look_again(op, roster), then=then, player=player)
    if sent is not None and roster and "give-up" in sent:
        lists = viewer.url("warbands:choose", seat)
        return act(viewer, "import.give-up", lambda op: joining.give_up(op, roster), then=lists, player=player)
    form = UploadForm(sent, viewer.request.FILES if sent is not None else None)

    def begin(op: Operation) -> None:
        preparing.begin(op, player, form.cleaned_data["reading"], roster)

    if form.is_valid() and (done := attempt(viewer, "import.read", begin, then=then, player=player, form=form)):
        messages.success(viewer.request, "Read. Look it over, then confirm it.")
        return done
    context = {
        "player": player,
        "form": form,
        "own": own,
        "roster": roster,
        "reopening": roster and viewer.campaign.status == Status.MUSTERING and founding.is_imported(roster),
        "earlier": preparing.under_way(viewer.campaign).filter(player=player).defer("reading").first(),
    }
    return page(viewer, "arrivals/upload.html", context)


@member_view
def blank_sheet(viewer: Viewer, ending: str) -> HttpResponse:
    if ending not in _SHEETS:
        raise Http404
    write, content_type = _SHEETS[ending]
    return file_reply(write(), content_type, f"roster-template.{ending}")


def closed_to(viewer: Viewer, player: Player) -> HttpResponse | None:
    """An import shows a treasury, so it is its seat's secret. An organiser who plays is offered the open way in."""
    if viewer.sees_secrets_of(player):
        return None
    if viewer.is_organiser and viewer.posted is None:
        return page(viewer, "arrivals/closed.html", {"player": player})
    raise PermissionDenied(f"Only {player}, or an organiser acting for them, can see to this import.")
