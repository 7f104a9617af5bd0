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
    rows = survey(viewer.campaign)
    context = {
        "map": still(viewer, rows),
        "phases": [(phase.value, phase.label) for phase in phases_of(viewer.ruleset)],
        "face": face_for(viewer),
        "standings": standings(viewer.campaign, rows),
        "headlines": viewer.log().filter(headline=True).order_by("-pk")[:_HEADLINES],
    }
    return page(viewer, "screen/screen.html", context)
