"""The recruiting page, the hiring of a mutant, and the confirmation of a dismissal."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.forms import Form
from django.http import Http404, HttpResponse

from campaign import ledger
from campaign.operations import Operation
from campaign.pages import member_view, page
from campaign.submits import attempt
from campaign.views.answering import answer_posted
from campaign.visibility import Viewer
from rulebook.recruiting import dismissing as rules
from rulebook.recruiting.hiring import Hire, quote
from rulebook.refusal import Refusal
from rulebook.warbands import limits
from rulebook.warbands.mutations import next_mutation_price
from rulebook.warbands.names import LONGEST_NAME
from scenarios.market import why_closed
from scenarios.recruiting import dismissing, hiring
from scenarios.recruiting.forms import DismissForm, NameForm, RecruitForm
from scenarios.recruiting.offers import Offers
from warbands import errands, rosters
from warbands.cards import Card, gear_notes
from warbands.models import Roster
from warbands.views.errands import answer_form, errand_context
from warbands.views.finding import roster_or_404


@member_view
def recruit(viewer: Viewer, seat: int, number: int) -> HttpResponse:
    roster, answers = _warband(viewer, seat, number), answer_form(viewer)
    if done := answer_posted(viewer, answers, then=hiring.errand_page_of(roster)):
        return done
    if not viewer.sees_secrets_of(roster.player):
        return _behind_the_screen(viewer, roster)
    form = RecruitForm(None if answers.is_bound else viewer.posted)
    if form.is_valid() and (done := _submit(viewer, roster, "recruit", form, partial(_do, roster, form))):
        return done

    offers, errand = _offers(viewer, roster), errand_context(viewer, roster, answers, hiring.errand_page_of(roster))
    value, catalogue = offers.roster, viewer.ruleset.catalogue
    busy = "errand" in errand and not errand["errand"].done
    holds = dismissing.Holds(viewer.campaign, roster)
    context = {
        "roster": roster,
        "offers": offers,
        "form": form,
        "closed": why_closed(viewer.campaign, roster),
        "busy": busy,
        "shows_errand": busy or "errand" in viewer.request.GET or answers.is_bound,
        "longest_name": LONGEST_NAME,
        "size": limits.size(value, catalogue),
        "most_models": limits.most_models(value, catalogue),
        "heroes": sum(warrior.kind == "hero" for warrior in limits.on_the_books(value)),
        "most_heroes": catalogue.warband_list(roster.list_key).max_heroes,
        "held": holds.on_everyone,
        "serving": [(Card(each, roster.list_key, viewer.ruleset), holds.on(each)) for each in value.active],
    }
    return page(viewer, "recruiting/recruit.html", context | errand)


@member_view
def mutant(viewer: Viewer, seat: int, number: int, key: str) -> HttpResponse:
    """The mutations picked so far are in the address, so the price is exact without any script."""
    roster, catalogue = _warband(viewer, seat, number), viewer.ruleset.catalogue
    unit = catalogue.warband_list(roster.list_key).units.get(key)
    if unit is None or not unit.mutations:
        raise Http404
    if not viewer.sees_secrets_of(roster.player):
        return _behind_the_screen(viewer, roster)
    form, sent = NameForm(viewer.posted), viewer.posted or viewer.request.GET
    picked = sent.getlist("mutation")

    def hire(op: Operation) -> str:
        return _hired(hiring.hire_new(op, roster, key, form.cleaned_data["name"], mutations=picked))

    if form.is_valid() and (done := _submit(viewer, roster, "recruit", form, hire, hiring.page_of(roster))):
        return done
    if (dropped := sent.get("without")) in picked:
        picked.remove(dropped)
    allowed = {each.key: each for each in catalogue.on_offer(catalogue.mutations)}
    picked = [each for each in (*picked, *sent.getlist("with")) if each in allowed]
    offers = _offers(viewer, roster)
    offer, quoted = offers.vacancy(unit), quote(offers.roster, catalogue, unit, mutations=picked)
    context = {
        "roster": roster,
        "offer": offer,
        "hire": quoted,
        "card": Card(quoted.warrior, roster.list_key, viewer.ruleset),
        "gold": offers.gold,
        "form": form,
        "picked": picked,
        "longest_name": LONGEST_NAME,
        "mutations": [
            (each, picked.count(each.key), next_mutation_price(quoted.warrior, catalogue, each.key))
            for each in allowed.values()
        ],
        "problem": why_closed(viewer.campaign, roster) or offer.problem or offers.short_of(quoted.price),
        "unmarked": unit.mutations == "required" and not picked,
    }
    return page(viewer, "recruiting/mutant.html", context)


@member_view
def dismiss(viewer: Viewer, seat: int, number: int, warrior: int) -> HttpResponse:
    roster = _warband(viewer, seat, number)
    value, form = rosters.read(roster), DismissForm(viewer.posted)
    if (leaving := next((each for each in value.warriors if each.number == warrior), None)) is None:
        raise Http404

    def send_away(op: Operation) -> str:
        return dismissing.dismiss(op, roster, warrior, form.cleaned_data["models"])

    if form.is_valid() and (done := _submit(viewer, roster, "dismiss", form, send_away, hiring.page_of(roster))):
        return done
    context: dict[str, Any] = {
        "roster": roster,
        "card": Card(leaving, roster.list_key, viewer.ruleset),
        "form": form,
        "numbers": range(1, leaving.models + 1),
        "problem": dismissing.Holds(viewer.campaign, roster).on(leaving),
    }
    try:
        dismissal = rules.dismiss(value, viewer.ruleset, warrior)
    except Refusal as refusal:
        context["problem"] = refusal.message
    else:
        gear = [note.name for note in gear_notes(dismissal.left_behind, viewer.ruleset.catalogue)]
        context |= {"heir": dismissal.heir, "gear": gear}
    return page(viewer, "recruiting/dismiss.html", context)


def _warband(viewer: Viewer, seat: int, number: int) -> Roster:
    roster = roster_or_404(viewer, seat, number)
    if roster.treasury is None or not roster.founded:
        raise Http404
    if not viewer.may_act_for(roster.player):
        raise PermissionDenied(f"Only {roster.player} or an organiser can hire and dismiss for {roster}.")
    return roster


def _behind_the_screen(viewer: Viewer, roster: Roster) -> HttpResponse:
    """Prices and refusals tell what a treasury holds, so an organiser who plays takes up the seat first."""
    return page(viewer, "recruiting/screened.html", {"roster": roster})


def _offers(viewer: Viewer, roster: Roster) -> Offers:
    assert roster.treasury is not None
    return Offers(rosters.read(roster), viewer.ruleset, ledger.balance(roster.treasury).gold)


def _submit(
    viewer: Viewer, roster: Roster, kind: str, form: Form, change: Callable[[Operation], str], then: str = ""
) -> HttpResponse | None:
    """`change` returns the notice that says what was done."""
    notice = ""

    def run(op: Operation) -> None:
        nonlocal notice
        notice = change(op)
        if errands.unfinished(roster).exists():
            # A new address, so that the page opens at its top, where the dice are.
            op.record.result = f"{hiring.errand_page_of(roster)}={op.record.number}"

    done = attempt(viewer, f"warband.{kind}", run, then=then, player=roster.player, form=form)
    if done and notice:
        messages.success(viewer.request, notice)
    return done


def _do(roster: Roster, form: RecruitForm, op: Operation) -> str:
    what, unit, name = (form.cleaned_data[field] for field in ("do", "unit", "name"))
    if what == "hire":
        return _hired(hiring.hire_new(op, roster, unit, name, form.given("models", 1)))
    if what in ("sword", "favour"):
        return _hired(hiring.hire_sword(op, roster, unit, form.given("kit", 0), name, what == "favour"))
    if what in ("recruit", "prisoner"):
        group, quoted = form.given("group", 0), form.cleaned_data["price"]
        hire = hiring.reinforce(op, roster, group, with_prisoner=what == "prisoner", quoted=quoted)
        return f"A recruit joins {hire.warrior.name} for {hire.price} gc."
    hiring.roll_for_veterans(op, roster, app_dice=what == "veterans")
    return ""


def _hired(hire: Hire) -> str:
    return f"Hired {hire.warrior.name} for {hire.price} gc."
