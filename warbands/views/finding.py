"""From an address to a roster, and back."""

from django.db.models import QuerySet
from django.http import Http404

from campaign.models import Campaign
from campaign.prepared import first, prepared
from campaign.visibility import Viewer
from warbands.models import Roster


def roster_or_404(viewer: Viewer, seat: int, number: int) -> Roster:
    roster = first(_numbered(viewer.campaign, seat, number))
    if roster is None:
        raise Http404
    roster.campaign = viewer.campaign
    # Even that another warband is being drawn up is its seat's secret.
    if roster.is_further and not roster.founded and not viewer.sees_secrets_of(roster.player):
        raise Http404
    return roster


def address(viewer: Viewer, name: str, roster: Roster, *more: int) -> str:
    return viewer.url(f"warbands:{name}", roster.player.seat, roster.number, *more)


@prepared
def _numbered(campaign: Campaign, seat: int, number: int) -> QuerySet[Roster]:
    rosters = Roster.objects.select_related("player", "treasury")
    return rosters.filter(campaign=campaign, player__seat=seat, number=number)
