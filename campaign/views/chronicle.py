"""The log, newest turn first."""

from collections.abc import Iterable

from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpResponse

from campaign.lasting import is_lasting
from campaign.models import LogEntry
from campaign.pages import member_view, page
from campaign.visibility import Viewer

LINES_A_PAGE = 100


@member_view
def chronicle(viewer: Viewer) -> HttpResponse:
    asked = viewer.request.GET
    entries = viewer.whole_log().select_related("operation").order_by("-pk")
    if words := asked.get("q", "").replace("\0", "").strip():
        entries = entries.filter(Q(text__icontains=words) | Q(actor_name__icontains=words))
    if headlines := asked.get("show") == "headlines":
        entries = entries.filter(headline=True)
    lines = Paginator(entries, LINES_A_PAGE).get_page(asked.get("page"))
    undoable = _one_for_each_action(lines) if viewer.is_organiser else set()
    context = {"lines": lines, "words": words, "headlines": headlines, "undoable": undoable}
    return page(viewer, "campaign/chronicle.html", context)


def _one_for_each_action(lines: Iterable[LogEntry]) -> set[int]:
    """The lines that carry "Undo": the earliest on the page of each operation that can be undone."""
    holding = (line for line in lines if line.operation.undone_by_id is None and line.topic != "dice")
    return set({line.operation_id: line.pk for line in holding if not is_lasting(line.operation)}.values())
