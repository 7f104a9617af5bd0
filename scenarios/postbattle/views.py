"""The page on which a post-battle sequence is played, or watched."""

from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from campaign.models import Prompt, Work
from campaign.pages import member_view, page
from campaign.submits import act
from campaign.views.answering import AnswerForm, answer_posted
from campaign.visibility import Viewer
from rulebook.outcome import Outcome
from rulebook.postbattle.sequence import summary_of
from rulebook.warbands.limits import heroes_problem
from scenarios.market import why_closed
from scenarios.models import PostBattle
from scenarios.postbattle import sequence, story
from scenarios.rescue.showing import notices
from warbands import rosters


@member_view
def post_battle(viewer: Viewer, battle: int, seat: int, roster: int) -> HttpResponse:
    row = _find(viewer, battle, seat, roster)
    form = AnswerForm(viewer.posted)
    if done := answer_posted(viewer, form):
        return done
    played, player = row.sequence, row.roster.player
    lines = story.lines_of(viewer, played)
    context = {
        "post_battle": row,
        "sequence": played,
        "player": player,
        "stages": story.stages(played, Outcome.from_json(row.outcome), viewer.ruleset.settings),
        "waiting": sequence.waiting_for(row),
        "others": row.side.post_battles.filter(sequence__done=False).exclude(pk=row.pk).order_by("roster__number"),
        "prompt": played.prompts.filter(answer__isnull=True).first(),
        # The choices of a sale tell what the treasury holds.
        "answers": viewer.may_act_for(player) and viewer.sees_secrets_of(player),
        "answer_form": form,
        "full_of_heroes": sequence.current_stage(played) == "advances" and _is_full_of_heroes(viewer, row),
        "may_trade": played.done and row.roster.player == viewer.player and not why_closed(viewer.campaign, row.roster),
        "failed": Work.objects.filter(campaign=viewer.campaign, state=Work.State.FAILED, subject=played.pk).exists(),
        "holds_up_combat": sequence.holds_up_combat(row),
        "rescues": notices(viewer, post_battle=row),
        "latest": story.latest(lines),
        "chapters": story.chapters(lines),
        "summary": summary_of(played.state),
        "rulings": Prompt.objects.filter(campaign=viewer.campaign, kind=Prompt.Kind.RULING, subject=row.pk),
    }
    return page(viewer, "scenarios/postbattle/sequence.html", context)


@member_view
def own_dice(viewer: Viewer, battle: int, seat: int, roster: int) -> HttpResponse:
    row = _find(viewer, battle, seat, roster)
    return act(
        viewer,
        "post-battle.own-dice",
        lambda op: sequence.stop_rolling(op, row),
        then=row.sequence.url,
        player=row.roster.player,
    )


def _is_full_of_heroes(viewer: Viewer, row: PostBattle) -> bool:
    """And with a henchman who has an advance to come."""
    roster, tables = rosters.read(row.roster), viewer.ruleset.tables
    groups = (each for each in roster.active if each.kind == "henchman")
    hopeful = any(tables.advances_due(each.kind, each.advanced_to, each.experience) for each in groups)
    return hopeful and bool(heroes_problem(roster, viewer.ruleset.catalogue, 1))


def _find(viewer: Viewer, battle: int, seat: int, roster: int) -> PostBattle:
    rows = PostBattle.objects.select_related("battle__territory", "battle__turn", "roster__player", "sequence")
    return get_object_or_404(
        rows, campaign=viewer.campaign, battle__number=battle, roster__player__seat=seat, roster__number=roster
    )
