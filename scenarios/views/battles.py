"""The list of battles, and one battle's page."""

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.views.decorators.http import require_POST

from campaign.pages import member_view, page, seat_or_404
from campaign.submits import act, attempt
from campaign.views.answering import AnswerForm, answer_posted
from campaign.visibility import Viewer
from scenarios import friendlies, results
from scenarios.battles import next_step
from scenarios.choosing import change_scenario
from scenarios.engagements import Engagement
from scenarios.engagements.order import place_of
from scenarios.forms import AwardForm, ForfeitForm, ScenarioForm
from scenarios.unplayed.forfeits import forfeit
from scenarios.unplayed.showing import Choices
from scenarios.unplayed.stand_ins import at_the_table
from scenarios.views.by_turn import listing
from scenarios.views.hub import readers_prompt, side_cards, table_links
from scenarios.views.showing import account, engagement_or_404, filed_accounts


@member_view
def battles(viewer: Viewer) -> HttpResponse:
    listed = listing(viewer)
    current = listed.shown.get(viewer.turn.number, []) if viewer.turn else []
    current.sort(key=lambda each: (each.party(viewer.player) is None, place_of(each.battle)))
    context = {
        "listing": listed,
        "quiet": not current and not listed.chosen,
        "friendlies_open": not friendlies.why_closed(viewer.campaign, viewer.turn),
        "offers": friendlies.offers(viewer.campaign),
    }
    return page(viewer, "scenarios/battles.html", context)


@member_view
def battle(viewer: Viewer, number: int) -> HttpResponse:
    engagement = engagement_or_404(viewer, number)
    row, asked = engagement.battle, viewer.request.POST.get("do", "answer")
    scenarios = viewer.ruleset.library.pickable(len(engagement.playing))
    answer_form = AnswerForm(viewer.posted if asked == "answer" else None)
    scenario_form = ScenarioForm(viewer.posted if asked == "scenario" else None, scenarios, row.scenario)
    award_form = AwardForm(viewer.posted if asked == "award" else None, engagement)
    forfeit_form = ForfeitForm(viewer.posted if asked == "forfeit" else None, engagement)
    organisers_forms, answerer = (scenario_form, award_form, forfeit_form), at_the_table(viewer, engagement)
    if done := answer_posted(answerer, answer_form) or _organise(viewer, engagement, *organisers_forms):
        return done
    own = engagement.party(viewer.player)
    context = {
        "engagement": engagement,
        "battle": row,
        "scenario": engagement.scenario,
        "cards": side_cards(viewer, engagement),
        "links": table_links(viewer, engagement),
        "own": own,
        "organising": viewer.is_organiser and engagement.in_play,
        "next_step": next_step(engagement, own) if own and own in engagement.awaited and engagement.playable else "",
        "accounts": [account(engagement, engagement.report)] if engagement.report else filed_accounts(engagement),
        "prompt": readers_prompt(answerer, engagement),
        "entries": viewer.log().filter(topic=row.topic),
        "answer_form": answer_form,
        "scenario_form": scenario_form,
        "award_form": award_form,
        "forfeit_form": forfeit_form,
        "choices": Choices(viewer, engagement),
        "complaints": [
            error for form in (answer_form, *organisers_forms) for errors in form.errors.values() for error in errors
        ],
    }
    return page(viewer, "scenarios/battle.html", context)


def _organise(
    viewer: Viewer,
    engagement: Engagement,
    scenario_form: ScenarioForm,
    award_form: AwardForm,
    forfeit_form: ForfeitForm,
) -> HttpResponse | None:
    if (scenario_form.is_bound or award_form.is_bound or forfeit_form.is_bound) and not viewer.is_organiser:
        raise PermissionDenied("Only an organiser of this campaign can do that.")
    row = engagement.battle
    if scenario_form.is_valid():
        key, reason = scenario_form.cleaned_data["scenario"], scenario_form.cleaned_data["reason"]
        return attempt(viewer, "battle.scenario", lambda op: change_scenario(op, row, key, reason), form=scenario_form)
    if award_form.is_valid():
        chosen, reason = award_form.cleaned_data["winner"], award_form.cleaned_data["reason"]
        winner = next((party.player for party in engagement.playing if str(party.lineup.number) == chosen), None)
        return attempt(viewer, "battle.award", lambda op: results.award(op, row, winner, reason), form=award_form)
    if forfeit_form.is_valid():
        present, reason = forfeit_form.turned_up, forfeit_form.cleaned_data["reason"]
        return attempt(viewer, "battle.forfeit", lambda op: forfeit(op, row, present, reason), form=forfeit_form)
    return None


@require_POST
@member_view
def concede(viewer: Viewer, number: int, seat: int) -> HttpResponse:
    row, player = engagement_or_404(viewer, number).battle, seat_or_404(viewer, seat)
    then = row.get_absolute_url()
    return act(viewer, "battle.concede", lambda op: results.concede(op, row, player), then=then, player=player)
