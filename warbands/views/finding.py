"""From an address to a roster, and back."""

from django.http import Http404
from django.shortcuts import get_object_or_404

from campaign.visibility import Viewer
from warbands.models import Roster


def roster_or_404(viewer: Viewer, seat: int, number: int) -> Roster:
    rosters = Roster.objects.select_related("player", "treasury")
    roster = get_object_or_404(rosters, campaign=viewer.campaign, player__seat=seat, number=number)
    # Even that another warband is being drawn up is its seat's secret.
    if roster.is_further and not roster.founded and not viewer.sees_secrets_of(roster.player):
        raise Http404
    return roster


def address(viewer: Viewer, name: str, roster: Roster, *more: int) -> str:
    return viewer.url(f"warbands:{name}", roster.player.seat, roster.number, *more)
