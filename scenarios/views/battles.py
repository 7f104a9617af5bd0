"""The list of battles, one battle's page, and the organiser's table of a turn's sheets."""

from dataclasses import dataclass
from itertools import groupby

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_POST

from campaign.models import Prompt, Turn
from campaign.pages import member_view, organiser_view, page, seat_or_404
from campaign.prompts import unanswered
from campaign.submits import act, attempt
from campaign.views.answering import AnswerForm, answer_posted
from campaign.visibility import Viewer
from rulebook.scenarios.ground import Effect, effects
from rulebook.scenarios.winning import tests_at
from rulebook.wording import listed
from scenarios import friendlies, results
from scenarios.battles import holdups_of, next_step
from scenarios.choosing import change_scenario
from scenarios.engagements import Engagement, Party, engagements, open_prompts
from scenarios.forms import AwardForm, ScenarioForm
from scenarios.views.showing import account, engagement_or_404, filed_accounts


@member_view
def battles(viewer: Viewer) -> HttpResponse:
    every = [each for each in engagements(viewer.campaign) if not each.lapsed]
    every.sort(key=lambda each: -each.battle.turn.number)
    turns = {number: list(found) for number, found in groupby(every, lambda each: each.battle.turn.number)}
    current = turns.pop(viewer.turn.number, []) if viewer.turn else []
    current.sort(key=lambda each: each.party(viewer.player) is None)
    context = {
        "current": current,
        "past": list(turns.items()),
        "friendlies_open": not friendlies.why_closed(viewer.campaign, viewer.turn),
        "offers": friendlies.offers(viewer.campaign),
    }
    return page(viewer, "scenarios/battles.html", context)


@dataclass(frozen=True)
class SideCard:
    party: Party
    underdogs: list[tuple[str, int]]  # who gains a bonus, and how much
    effects: list[Effect]
    may_act: bool
    no_conceding: str  # why not, if so
    tests_at: int | None


def _side_card(viewer: Viewer, engagement: Engagement, party: Party, ground: list[Effect]) -> SideCard:
    may_act = engagement.in_play and not party.side.conceded and viewer.may_act_for(party.player)
    no_conceding = results.why_not_concede(engagement, party) if may_act else ""
    own = [effect for effect in ground if party.lineup.number in effect.sides]
    threshold = tests_at(engagement.scenario, party.lineup) if engagement.scenario else party.lineup.rout_threshold
    return SideCard(party, _underdogs(viewer, engagement, party), own, may_act, no_conceding, threshold)


def _underdogs(viewer: Viewer, engagement: Engagement, party: Party) -> list[tuple[str, int]]:
    """POST-5. A lent hero goes by his own warband's rating (WAR-3), and a garrison gains nothing (DEF-3)."""
    side, scenario, bonuses = party.lineup, engagement.scenario, {}
    for force in side.forces:
        if force.part != "garrison" and not party.side.conceded:
            survivors = "each survivor" if len(side.warbands) == len(side.forces) else "each survivor of a warband"
            who = survivors if force.part == "warband" else listed(hero.name for hero in force.fighters)
            gap = engagement.muster.rating_gap(side, force) if not scenario or scenario.underdog else 0
            bonuses[who] = viewer.ruleset.tables.underdog_bonus(gap)
    return [(who, bonus) for who, bonus in bonuses.items() if who and bonus]


@member_view
def battle(viewer: Viewer, number: int) -> HttpResponse:
    engagement = engagement_or_404(viewer, number)
    row, asked = engagement.battle, viewer.request.POST.get("do", "answer")
    scenarios = viewer.ruleset.library.pickable(len(engagement.playing))
    answer_form = AnswerForm(viewer.posted if asked == "answer" else None)
    scenario_form = ScenarioForm(viewer.posted if asked == "scenario" else None, scenarios, row.scenario)
    award_form = AwardForm(viewer.posted if asked == "award" else None, engagement)
    if done := answer_posted(viewer, answer_form) or _organise(viewer, engagement, scenario_form, award_form):
        return done
    own = engagement.party(viewer.player)
    asked_of_reader = filter(viewer.may_answer, open_prompts(row) if engagement.in_play else ())
    ground = effects(row.enhancements, engagement.muster)
    context = {
        "engagement": engagement,
        "battle": row,
        "scenario": engagement.scenario,
        "cards": [_side_card(viewer, engagement, party, ground) for party in engagement.parties],
        "ground": ground,
        "overrides": [effect for effect in ground if effect.overrides_set_up],
        "own": own,
        "organising": viewer.is_organiser and engagement.in_play,
        "next_step": next_step(engagement, own) if own and own in engagement.awaited and engagement.playable else "",
        "accounts": [account(engagement, engagement.report)] if engagement.report else filed_accounts(engagement),
        "prompt": min(asked_of_reader, key=lambda prompt: prompt.player != viewer.player, default=None),
        "entries": viewer.log().filter(topic=row.topic),
        "answer_form": answer_form,
        "scenario_form": scenario_form,
        "award_form": award_form,
        "complaints": [
            error
            for form in (answer_form, scenario_form, award_form)
            for errors in form.errors.values()
            for error in errors
        ],
    }
    return page(viewer, "scenarios/battle.html", context)


def _organise(
    viewer: Viewer, engagement: Engagement, scenario_form: ScenarioForm, award_form: AwardForm
) -> HttpResponse | None:
    if (scenario_form.is_bound or award_form.is_bound) and not viewer.is_organiser:
        raise PermissionDenied("Only an organiser of this campaign can do that.")
    row = engagement.battle
    if scenario_form.is_valid():
        key, reason = scenario_form.cleaned_data["scenario"], scenario_form.cleaned_data["reason"]
        return attempt(viewer, "battle.scenario", lambda op: change_scenario(op, row, key, reason), form=scenario_form)
    if award_form.is_valid():
        chosen, reason = award_form.cleaned_data["winner"], award_form.cleaned_data["reason"]
        winner = next((party.player for party in engagement.playing if str(party.lineup.number) == chosen), None)
        return attempt(viewer, "battle.award", lambda op: results.award(op, row, winner, reason), form=award_form)
    return None


@require_POST
@member_view
def concede(viewer: Viewer, number: int, seat: int) -> HttpResponse:
    row, player = engagement_or_404(viewer, number).battle, seat_or_404(viewer, seat)
    then = row.get_absolute_url()
    return act(viewer, "battle.concede", lambda op: results.concede(op, row, player), then=then, player=player)


@organiser_view
def sheets(viewer: Viewer, turn_number: int | None = None) -> HttpResponse:
    turn = viewer.turn if turn_number is None else get_object_or_404(Turn, campaign=viewer.campaign, number=turn_number)
    found = [each for each in engagements(viewer.campaign, turn=turn) if not each.lapsed]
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
    return {
        "party": party,
        "result": "Drew" if report.winner is None else "Won" if report.winner == party.lineup.number else "Lost",
        "summary": next((summary for each, summary in shown.sides if each is party), None),
        "felled": sum(report.felled(fighter.key) for fighter in party.lineup.fighters),
    }
