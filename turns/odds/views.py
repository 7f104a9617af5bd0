from django.http import Http404, HttpResponse

from campaign.pages import member_view, page
from campaign.visibility import Viewer
from territories.boards import survey, territory_key
from turns.odds.outlook import odds_at
from turns.odds.reckoning import BATTLES


@member_view
def odds(viewer: Viewer, number: int) -> HttpResponse:
    """With `?lines`, only what the map and the orders show. `?force=` narrows it to one warband."""
    rows, asked = survey(viewer.campaign), viewer.request.GET
    if (territory := rows.territories.get(territory_key(number))) is None:
        raise Http404
    found = []
    if viewer.player and viewer.turn:
        found = odds_at(viewer.campaign, viewer.turn, viewer.player, rows, territory.key, asked.get("force", ""))
    context = {"territory": territory, "odds": found, "battles": BATTLES}
    return page(viewer, "odds/_lines.html" if "lines" in asked else "odds/odds.html", context)
