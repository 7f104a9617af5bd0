"""The organiser's table of a turn's data sheets."""

from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from campaign.models import Prompt, Turn
from campaign.pages import organiser_view, page
from campaign.prompts import unanswered
from campaign.visibility import Viewer
from scenarios.battles import holdups_of
from scenarios.engagements import Engagement, Party, for_cards
from scenarios.views.showing import account


@organiser_view
def sheets(viewer: Viewer, turn_number: int | None = None) -> HttpResponse:
    turn = viewer.turn if turn_number is None else get_object_or_404(Turn, campaign=viewer.campaign, number=turn_number)
    found = [each for each in for_cards(viewer.campaign, turn=turn) if not each.lapsed]
    found.sort(key=lambda each: (not each.disputed, each.settled, not each.oddities))
    context = {
        "turn": turn,
        "turns": Turn.objects.filter(campaign=viewer.campaign, battles__isnull=False).distinct().order_by("number"),
        "rows": [(each, [_sheet_row(each, party) for party in each.parties]) for each in found],
        "missing": [(each, holdup) for each in found for holdup in holdups_of(each)],
        "rulings": unanswered(viewer.campaign).filter(kind=Prompt.Kind.RULING),
        "odd": [(each, oddity) for each in found for oddity in each.oddities],
    }
    return page(viewer, "scenarios/sheets.html", context)


def _sheet_row(engagement: Engagement, party: Party) -> dict[str, object]:
    """A side's figures by the settled report, or until then by its own sheet."""
    report = engagement.report or party.report
    if report is None or party.side.conceded:
        return {"party": party}
    shown = account(engagement, report)
    result = "Drew" if report.winner is None else "Won" if report.winner == party.lineup.number else "Lost"
    return {
        "party": party,
        "result": "Sealed" if engagement.withholds(report) else result,
        "summary": next((summary for each, summary in shown.sides if each is party), None),
        "felled": report.felled_by(party.lineup),
    }
