"""Writing, editing and removing a battle report."""

from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from campaign.operations import Operation
from campaign.pages import member_view, page
from campaign.submits import act, attempt
from campaign.visibility import Viewer
from scenarios.models import Battle
from scenarios.views.showing import engagement_or_404
from turns.models import BattleReport
from turns.story import reports
from turns.story.forms import ReportForm


@member_view
def write(viewer: Viewer, number: int) -> HttpResponse:
    """The reader's own report of this battle, whether or not they have begun it."""
    engagement = engagement_or_404(viewer, number)
    if not reports.may_write(viewer, engagement):
        raise PermissionDenied("Only those who had a side in this battle, and organisers, can write a report of it.")
    report = BattleReport.objects.filter(battle=engagement.battle.pk, author=viewer.user).first()
    return _desk(viewer, engagement.battle, report, reports.seat_in(viewer, engagement))


@member_view
def edit(viewer: Viewer, report_id: UUID) -> HttpResponse:
    report = get_object_or_404(reports.readable(viewer).select_related("author"), pk=report_id)
    if not reports.may_edit(viewer, report):
        raise PermissionDenied("Only its author or an organiser can change a report.")
    battle = Battle.objects.filter(pk=report.battle).select_related("turn", "territory").first()
    return _desk(viewer, battle, report, report.seat)


def _desk(viewer: Viewer, battle: Battle | None, report: BattleReport | None, seat: int | None) -> HttpResponse:
    """A report whose battle has been undone has none."""
    back = viewer.url("story:contents")
    if battle:
        back = f"{viewer.url('story:turn', battle.turn.number)}#battle-{battle.number}"
    if report and viewer.request.POST.get("do") == "remove":
        return act(viewer, "report.remove", lambda op: reports.remove(op, report), then=back)
    form = ReportForm(viewer.request, report)

    def save(op: Operation) -> None:
        if report:
            reports.edit(op, report, form.words(), form.shots())
        elif battle:
            reports.write(op, battle, seat, form.words(), form.shots())

    if form.is_valid() and (done := attempt(viewer, "report.write", save, then=back, form=form)):
        return done
    return page(viewer, "story/write.html", {"form": form, "battle": battle, "report": report, "back": back})
