from django.http import HttpResponse

from accounts.models import User
from campaign.pages import member_view, page
from campaign.sharing.onlookers import Onlooker, onlooker_view
from campaign.visibility import Viewer
from territories.boards import survey
from territories.drawing import still
from turns.clock.showing import face_for
from turns.phases import phases_of
from turns.standings import standings

_HEADLINES = 5
_TALLEST_COLUMN = 12  # of the standings, so that the headlines keep some room


class Room(Onlooker):
    """Everybody in sight of a member's screen. They see what the shared link shows, at the members' addresses."""

    def url(self, name: str, *args: object) -> str:
        return Viewer.url(self, name, *args)


@member_view
def screen(viewer: Viewer) -> HttpResponse:
    room = Room(viewer.request, User(), viewer.campaign, token="")
    room.turn = viewer.turn
    return _shown(room)


@onlooker_view
def shared_screen(viewer: Onlooker) -> HttpResponse:
    return _shown(viewer)


def _shown(viewer: Onlooker) -> HttpResponse:
    rows = survey(viewer.campaign, viewer.players)
    table = standings(viewer.campaign, rows)
    half = (len(table) + 1) // 2
    context = {
        "map": still(viewer, rows),
        "phases": [(phase.value, phase.label) for phase in phases_of(viewer.ruleset)],
        "face": face_for(viewer),
        "columns": [table] if len(table) <= _TALLEST_COLUMN else [table[:half], table[half:]],
        "headlines": viewer.log().filter(headline=True).order_by("-pk")[:_HEADLINES],
    }
    return page(viewer, "screen/screen.html", context)
