"""The log, newest turn first."""

from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpResponse

from campaign.pages import member_view, page
from campaign.visibility import Viewer

LINES_A_PAGE = 100


@member_view
def chronicle(viewer: Viewer) -> HttpResponse:
    asked = viewer.request.GET
    entries = viewer.log().order_by("-pk")
    if words := asked.get("q", "").replace("\0", "").strip():
        entries = entries.filter(Q(text__icontains=words) | Q(actor_name__icontains=words))
    if headlines := asked.get("show") == "headlines":
        entries = entries.filter(headline=True)
    lines = Paginator(entries, LINES_A_PAGE).get_page(asked.get("page"))
    return page(viewer, "campaign/chronicle.html", {"lines": lines, "words": words, "headlines": headlines})
