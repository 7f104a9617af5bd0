"""Reading the story. Members and the holders of the shared link have the same views, behind their own doors."""

from django.core.paginator import Paginator
from django.db.models import Q
from django.http import Http404, HttpResponse

from campaign import pictures
from campaign.models import Status, Turn
from campaign.pages import page
from campaign.sharing.onlookers import Onlooker
from campaign.visibility import Viewer
from scenarios.models import Battle
from turns.models import ReportPhotograph
from turns.story import reports
from turns.story.chapters import chapter
from turns.story.summaries import every_seat, summaries

TURNS_A_PAGE = 12


def contents(viewer: Viewer) -> HttpResponse:
    turns = Paginator(_turns(viewer)[::-1], TURNS_A_PAGE).get_page(viewer.request.GET.get("page"))
    context = {
        "turns": turns,
        "summaries": summaries(viewer, list(turns), every_seat(viewer)) if turns else [],
        "stranded": [] if isinstance(viewer, Onlooker) else reports.stranded(viewer),
    }
    return page(viewer, "story/contents.html", context)


def turn(viewer: Viewer, number: int) -> HttpResponse:
    turns = _turns(viewer)
    if number not in turns:
        raise Http404
    context = {
        "number": number,
        "chapter": chapter(viewer, number),
        "earlier": number - 1 if number - 1 in turns else None,
        "later": number + 1 if number + 1 in turns else None,
        "is_the_end": number == turns[-1] and viewer.campaign.status == Status.FINISHED,
    }
    return page(viewer, "story/turn.html", context)


def photograph(viewer: Viewer, digest: str) -> HttpResponse:
    """Only while a report that the reader may see still has it."""
    seen = Q(battle__in=Battle.objects.filter(campaign=viewer.campaign).values("pk"))
    if not isinstance(viewer, Onlooker):
        seen |= Q(author=viewer.user)
    shown = ReportPhotograph.objects.filter(report__in=reports.readable(viewer).filter(seen))
    if not shown.filter(Q(photograph=digest) | Q(thumbnail=digest)).exists():
        raise Http404
    return pictures.served(digest)


def _turns(viewer: Viewer) -> list[int]:
    return list(Turn.objects.filter(campaign=viewer.campaign).order_by("number").values_list("number", flat=True))
