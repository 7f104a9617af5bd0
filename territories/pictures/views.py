"""These serve the shared link too."""

from django.http import Http404, HttpResponse
from django.utils.text import slugify

from campaign.files import file_reply
from campaign.pages import member_view, page
from campaign.visibility import Viewer
from territories.drawing import still
from territories.models import Territory
from territories.pictures import materials
from territories.pictures.poster import occasion, poster


@member_view
def print_page(viewer: Viewer) -> HttpResponse:
    context = {
        "drawn": Territory.objects.filter(campaign=viewer.campaign).exists(),
        "occasion": occasion(viewer),
        "file_name": _file_name(viewer),
    }
    return page(viewer, "territories/print.html", context)


@member_view
def svg(viewer: Viewer) -> HttpResponse:
    drawing = still(viewer, sprite=materials.SPRITE)
    if drawing is None:
        raise Http404
    response = file_reply(poster(drawing), "image/svg+xml; charset=utf-8", f"{_file_name(viewer)}.svg", inline=True)
    response["Content-Security-Policy"] = materials.security_policy()
    return response


def _file_name(viewer: Viewer) -> str:
    """Not from the campaign's address, which the shared link keeps to itself."""
    turn = f"turn {viewer.turn.number}" if viewer.turn else ""
    return slugify(f"{viewer.campaign.name} map {turn}")
