"""The organiser's desk: who is awaited, what needs a ruling, and closing the phase."""

from django.http import HttpResponse

from campaign import work
from campaign.models import Phase, Prompt, Status, Work
from campaign.operations import Operation
from campaign.pages import organiser_view, page
from campaign.prompts import unanswered
from campaign.submits import act, attempt, go
from campaign.views.answering import AnswerForm, answer_posted
from campaign.visibility import Viewer
from scenarios import battles
from turns import phases
from turns.awaited import roll_call, with_a_friendly
from turns.clock.announcing import if_missed
from turns.deals import awaiting
from turns.describing import UNPLAYED
from turns.ending import end_by_word
from turns.forms import EndForm
from turns.pending import pending_for
from turns.preview import preview
from warbands.models import Warrior


@organiser_view
def organise(viewer: Viewer) -> HttpResponse:
    form, turn = AnswerForm(viewer.posted), viewer.turn
    if done := answer_posted(viewer, form):
        return done
    pending = pending_for(viewer.campaign, turn, None)
    games = pending.games(turn)
    progress = roll_call(viewer.campaign, turn, viewer.players, games)
    context = {
        "answer_form": form,
        "progress": progress,
        "awaited": [each.player for each in progress if each.awaited],
        "with_a_friendly": with_a_friendly(progress),
        "rulings": unanswered(viewer.campaign).filter(kind=Prompt.Kind.RULING) if pending.rulings else [],
        "captives": Warrior.objects.filter(campaign=viewer.campaign, status="captive").select_related("roster__player"),
        "approvals": awaiting.for_approval(viewer.campaign) if pending.approvals else [],
        "overdue": viewer.campaign.overdue == viewer.stage,
        "if_missed": if_missed(viewer.ruleset.settings, turn.phase if turn else viewer.campaign.status),
        "if_unplayed": UNPLAYED[viewer.ruleset.settings.unplayed.replace("more-time", "simulate")],
        "failures": Work.objects.filter(campaign=viewer.campaign, state=Work.State.FAILED) if pending.failures else [],
    }
    if turn and viewer.campaign.status == Status.RUNNING and not turn.closing:
        holdups = battles.holdups(turn, games) if turn.phase == Phase.COMBAT else []
        context |= {
            "preview": preview(viewer, turn, games),
            "blocking": [holdup for holdup in holdups if not holdup.unplayed],
            "unplayed": [holdup for holdup in holdups if holdup.unplayed],
        }
    return page(viewer, "turns/organise.html", context)


@organiser_view
def close_phase(viewer: Viewer) -> HttpResponse:
    draw = "draw_unplayed" in viewer.request.POST
    home = viewer.campaign.get_absolute_url()
    return act(viewer, "phase.close", lambda op: phases.close_phase(op, draw_unplayed=draw), then=home, staged=True)


@organiser_view
def call_time(viewer: Viewer) -> HttpResponse:
    return act(viewer, "phase.call-time", phases.wind_up, then=viewer.campaign.get_absolute_url(), staged=True)


@organiser_view
def retry(viewer: Viewer, work_id: int) -> HttpResponse:
    return act(viewer, "work.retry", lambda op: work.retry(op, work_id))


@organiser_view
def end(viewer: Viewer) -> HttpResponse:
    home = viewer.campaign.get_absolute_url()
    if viewer.campaign.status != Status.RUNNING and viewer.posted is None:
        return go(viewer.request, home)
    form = EndForm(viewer.posted, {player.key: player.name for player in viewer.players})

    def declare(op: Operation) -> None:
        end_by_word(op, form.cleaned_data["winners"], form.cleaned_data["reason"])

    if form.is_valid() and (done := attempt(viewer, "campaign.end", declare, then=home, form=form)):
        return done
    return page(viewer, "turns/end.html", {"form": form})
