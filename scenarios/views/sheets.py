"""The data sheet: a player's own, and the organiser's ruling, which is the same sheet with a reason."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse

from campaign.operations import Operation
from campaign.pages import member_view, organiser_view, page, seat_or_404
from campaign.submits import act, attempt, go
from campaign.visibility import Viewer
from rulebook.scenarios.report import Report
from scenarios import sheets
from scenarios.engagements import Engagement, Party
from scenarios.forms import RulingForm, SheetForm
from scenarios.models import PostBattle
from scenarios.tracker.reading import Tracked
from scenarios.unplayed.stand_ins import at_the_table
from scenarios.views.showing import engagement_or_404, filed_accounts


@member_view
def sheet(viewer: Viewer, number: int, seat: int) -> HttpResponse:
    engagement, player = engagement_or_404(viewer, number), seat_or_404(viewer, seat)
    battle, party = engagement.battle, engagement.party(player)
    if party is None:
        raise Http404
    viewer = at_the_table(viewer, engagement)
    if not viewer.may_act_for(player):
        raise PermissionDenied(f"Only {player}, their stand-in or an organiser can fill in that data sheet.")
    posted, back = viewer.request.POST, battle.get_absolute_url()

    def confirm(op: Operation) -> None:
        sheets.confirm_sheet(op, battle, player, posted["confirm"])
        _go_on(op, viewer, party)

    def file(op: Operation) -> None:
        given = form.cleaned_data
        sheets.file_sheet(op, battle, player, form.report, scenario=given["scenario"], copied=given["copied"])
        _go_on(op, viewer, party)

    if "confirm" in posted:
        return act(viewer, "sheet.confirm", confirm, then=back, player=player)
    if "withdraw" in posted:
        return act(
            viewer, "sheet.withdraw", lambda op: sheets.withdraw_sheet(op, battle, player), then=back, player=player
        )
    if party.side.conceded or engagement.scenario is None or _nothing_to_fill_in(viewer, engagement):
        return _back(viewer, engagement)
    tracked = Tracked(engagement)
    start = (tracked.report, "") if _starts_from_tracker(viewer, tracked) else _start(engagement, party)
    form = SheetForm(viewer.posted, engagement, engagement.scenario, *start)
    if form.is_valid() and (done := attempt(viewer, "sheet.file", file, then=back, player=player, form=form)):
        return done
    others = [account for account in filed_accounts(engagement) if party not in account.authors]
    return _sheet_page(viewer, "scenarios/sheet.html", form, tracked, {"party": party, "others": others})


@organiser_view
def ruling(viewer: Viewer, number: int) -> HttpResponse:
    engagement = engagement_or_404(viewer, number)
    if engagement.scenario is None or _nothing_to_fill_in(viewer, engagement):
        return _back(viewer, engagement)
    battle, wanted = engagement.battle, viewer.request.GET.get("from")
    filed = sorted(engagement.filed, key=lambda each: str(each[0].player.seat) != wanted)
    tracked = Tracked(engagement)
    source, start = filed[0] if filed and not _starts_from_tracker(viewer, tracked) else (None, tracked.report)
    form = RulingForm(viewer.posted, engagement, engagement.scenario, start)

    def rule(op: Operation) -> None:
        sheets.rule(op, battle, form.report, form.cleaned_data["reason"], scenario=form.cleaned_data["scenario"])

    if form.is_valid() and (done := attempt(viewer, "sheet.rule", rule, then=battle.get_absolute_url(), form=form)):
        return done
    return _sheet_page(viewer, "scenarios/ruling.html", form, tracked, {"source": source})


def _sheet_page(
    viewer: Viewer, template: str, form: SheetForm, tracked: Tracked, context: dict[str, Any]
) -> HttpResponse:
    engagement, from_tracker = form.engagement, _starts_from_tracker(viewer, tracked)
    if from_tracker and not tracked.gives_result:
        form.initial.pop("winner", None)
    shared = {"form": form, "engagement": engagement, "battle": engagement.battle}
    return page(viewer, template, shared | {"tracked": tracked, "from_tracker": from_tracker} | context)


def _starts_from_tracker(viewer: Viewer, tracked: Tracked) -> bool:
    """A filed sheet comes first, unless the reader has asked for the tracker."""
    wanted = viewer.request.GET.get("from") == "tracker" or not tracked.engagement.filed
    return wanted and tracked.report is not None


def _start(engagement: Engagement, party: Party) -> tuple[Report | None, str]:
    """A sheet starts from its own last version, else from the first that was filed, else from an outdated one."""
    if party.report:
        return party.report, ""
    for _, report in engagement.filed:
        return report, engagement.seal(report)
    for each in (party, *engagement.playing):
        if each.sheet:
            return Report.from_json(each.sheet.report), ""
    return None, ""


def _nothing_to_fill_in(viewer: Viewer, engagement: Engagement) -> bool:
    """A late submit still gets its page back, with the refusal and all that was typed."""
    return viewer.posted is None and not (engagement.in_play and engagement.playable)


def _back(viewer: Viewer, engagement: Engagement) -> HttpResponse:
    if viewer.posted is not None:
        messages.error(viewer.request, f"That data sheet is no longer wanted. {engagement.standing}")
    return go(viewer.request, engagement.battle.get_absolute_url())


def _go_on(op: Operation, viewer: Viewer, party: Party) -> None:
    """The sheet that settles a battle leads straight to the post-battle sequence."""
    post_battle = PostBattle.objects.filter(side=party.side).order_by("roster__number").first()
    if post_battle and party.player == viewer.player:
        op.record.result = post_battle.sequence.url
