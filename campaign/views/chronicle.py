"""The log, newest turn first."""

import re
from collections.abc import Iterable
from typing import Any

from django.db.models import Q
from django.http import HttpResponse

from campaign.lasting import is_lasting
from campaign.models import LogEntry
from campaign.pages import member_view, page
from campaign.paging import uncounted_page
from campaign.visibility import Viewer

LINES_A_PAGE = 100


@member_view
def chronicle(viewer: Viewer) -> HttpResponse:
    context = log_context(viewer)
    undoable = _one_for_each_action(context["lines"]) if viewer.is_organiser else set()
    return page(viewer, "campaign/chronicle.html", context | {"undoable": undoable})


def log_context(viewer: Viewer) -> dict[str, Any]:
    """A page of the lines that the reader has asked for."""
    asked = viewer.request.GET
    entries = viewer.whole_log().order_by("-pk")
    if words := asked.get("q", "").replace("\0", "").strip():
        entries = entries.filter(Q(text__icontains=words) | Q(actor_name__icontains=words))
    if headlines := asked.get("show") == "headlines":
        entries = entries.filter(headline=True)
    turn = asked["turn"] if re.fullmatch(r"[0-9]{1,4}", asked.get("turn", "")) else ""
    if turn:
        entries = entries.filter(turn=turn)
    if viewer.is_organiser:
        entries = entries.select_related("operation")
    lines = uncounted_page(entries, LINES_A_PAGE, asked.get("page"))
    return {"lines": lines, "words": words, "headlines": headlines, "turn": turn}


def _one_for_each_action(lines: Iterable[LogEntry]) -> set[int]:
    """The lines that carry "Undo": the earliest on the page of each operation that can be undone."""
    holding = (line for line in lines if line.operation.undone_by_id is None and line.topic != "dice")
    return set({line.operation_id: line.pk for line in holding if not is_lasting(line.operation)}.values())
