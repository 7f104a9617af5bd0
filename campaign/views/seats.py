"""The players and organisers of a campaign, as its members manage them."""

from django.http import HttpResponse

from campaign.pages import act, go, organiser_view, seat_or_404
from campaign.visibility import Viewer


@organiser_view
def act_for(viewer: Viewer, seat: int) -> HttpResponse:
    player = seat_or_404(viewer, seat)
    back = viewer.request.POST.get("next", "")
    then = back if back.startswith(viewer.campaign.get_absolute_url()) else viewer.campaign.get_absolute_url()
    if viewer.request.method != "POST":
        return go(viewer.request, then)
    viewer.take_up(None if player == viewer.seat else player)
    if player == viewer.seat:
        return go(viewer.request, then)
    text = f"{viewer.user} took up the seat of {player}, and can see its secrets."
    return act(viewer, "seat.act-for", lambda op: op.log(text, icon="quill"), then=then)


@organiser_view
def stop_acting(viewer: Viewer) -> HttpResponse:
    if viewer.request.method == "POST":
        viewer.take_up(None)
    return go(viewer.request, viewer.campaign.get_absolute_url())
