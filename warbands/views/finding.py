"""From an address to a roster, and back."""

from django.shortcuts import get_object_or_404

from campaign.visibility import Viewer
from warbands.models import Roster


def roster_or_404(viewer: Viewer, seat: int, number: int) -> Roster:
    rosters = Roster.objects.select_related("player", "treasury")
    return get_object_or_404(rosters, campaign=viewer.campaign, player__seat=seat, number=number)


def address(viewer: Viewer, name: str, roster: Roster, *more: int) -> str:
    return viewer.url(f"warbands:{name}", roster.player.seat, roster.number, *more)
