"""The captives page, and a page for each captive and for each body."""

from collections.abc import Callable
from functools import partial
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import Http404, HttpResponse

from campaign import ledger
from campaign.models import Campaign, Player, Status
from campaign.operations import Operation
from campaign.pages import member_view, page
from campaign.prepared import first, prepared
from campaign.submits import attempt, go
from campaign.views.answering import answer_posted
from campaign.visibility import Viewer
from rulebook.captives import awakening, fates
from rulebook.refusal import Refusal, objection
from rulebook.wording import listed
from scenarios.captives import bodies, dooms, holding, ransoming, records
from scenarios.captives.choices import RELEASE, choices
from scenarios.captives.forms import TermsForm
from scenarios.models import Captive
from scenarios.rescue import turn as rescues
from scenarios.rescue.showing import notices
from warbands import errands, rosters
from warbands.cards import Card
from warbands.views.errands import answer_form, errand_context

_DECISIONS: dict[str, Callable[[Operation, Captive, Player], None]] = {
    "keep": holding.keep,
    RELEASE: holding.release,
    **{doom: partial(dooms.condemn, doom=doom) for doom in fates.RULES},
}
_ANSWERS = {"accept": ransoming.accept, "turn-down": ransoming.turn_down}
_RITES = {"awaken": bodies.awaken, "leave": bodies.leave}
CAPTIVES_A_PAGE = 10
_held = prepared(records.held)
_HAGGLING = 4  # lines
_NO_BUTTON = "Press one of the buttons on the page."


@member_view
def captives(viewer: Viewer) -> HttpResponse:
    campaign, player = viewer.campaign, viewer.player
    held, past = _held(campaign), records.settled(campaign).reverse()
    shelves = [
        ("yours", "In your hands", [each for each in held if each.holder.player == player]),
        ("lost", "Yours, in enemy hands", [each for each in held if each.home.player == player != each.holder.player]),
        ("others", "Held elsewhere" if player else "Held", [each for each in held if player not in each.parties]),
    ]
    context = {
        "shelves": [shelf for shelf in shelves if shelf[2]],
        "calls": _calls(campaign, player, held) if player else (),
        "bodies": list(records.bodies(campaign)),
        "past": Paginator(past, CAPTIVES_A_PAGE).get_page(viewer.request.GET.get("page")),
    }
    return page(viewer, "captives/all.html", context)


@member_view
def captive(viewer: Viewer, captive_id: UUID) -> HttpResponse:
    if (row := first(records.by_id(viewer.campaign, captive_id))) is None:
        raise Http404
    posted, answer = viewer.posted, answer_form(viewer)
    player = next((seat for seat in (viewer.player, viewer.seat) if seat in row.parties), None)
    naming_terms = posted is not None and posted.get("do") == "propose"
    form = TermsForm(posted if naming_terms else None, ransoming.swaps_for(row))
    if posted is not None:
        done = answer_posted(viewer, answer) if answer.is_bound else _act(viewer, row, player, form)
        if done:
            return done

    hero = rosters.read(row.home).warrior(row.warrior.number)
    context: dict[str, Any] = {"captive": row, "card": Card(hero, row.home.list_key, viewer.ruleset), "player": player}
    context |= {"form": form, "errors": [error for errors in form.errors.values() for error in errors]}
    here = errand_context(viewer, row.holder, answer, row.get_absolute_url())
    context |= here if "errand" in here and here["errand"].url == row.get_absolute_url() else {"answer_form": answer}
    if row.state == Captive.Fate.HELD and viewer.campaign.status == Status.RUNNING:
        context |= _open_to(viewer, row, player)
        context["choices"] = choices(row, hero, viewer.ruleset) if player == row.holder.player else []
    elif player == row.home.player:
        context["sequel"] = errands.unfinished(row.home).first()
    return page(viewer, "captives/captive.html", context)


@member_view
def body(viewer: Viewer, body_id: UUID) -> HttpResponse:
    row = records.bodies(viewer.campaign).filter(pk=body_id).first()
    if row is None:
        messages.info(viewer.request, "That body can no longer be awakened.")
        return go(viewer.request, viewer.url("captives:all"))
    claimant = row.claimant
    if viewer.posted is not None:
        rite = viewer.posted.get("do", "")

        def change(op: Operation) -> None:
            if rite not in _RITES:
                raise Refusal(_NO_BUTTON)
            _RITES[rite](op, row)

        if done := attempt(viewer, "body.decide", change, then=claimant.get_absolute_url(), player=claimant.player):
            return done
    hero = bodies.hero_of(row)
    context = {
        "body": row,
        "card": Card(hero, row.warrior.roster.list_key, viewer.ruleset),
        "arms": [item.name for item in awakening.arms_of(hero, viewer.ruleset)],
        "decides": claimant.player in (viewer.player, viewer.seat),
        "obstacle": objection(bodies.foresee, row, viewer.ruleset),
    }
    return page(viewer, "captives/body.html", context)


def _calls(campaign: Campaign, player: Player, held: list[Captive]) -> set[str]:
    """The pages on which this player has something to decide."""
    offers = (
        rescues.todo(player) if any(each.home.player == player and holding.awaits_rescue(each) for each in held) else []
    )
    return {*(url for _, url in holding.awaiting(campaign, player)), *(offer.url for offer in offers)}


def _open_to(viewer: Viewer, row: Captive, player: Player | None) -> dict[str, Any]:
    """Terms are the two players' secret, and a treasury its own player's."""
    offers = records.ransoms(viewer.campaign) if any(map(viewer.sees_secrets_of, row.parties)) else []
    treasury = row.home.treasury if player == row.home.player else None
    return {
        "held": True,
        "haggling": viewer.log().filter(topic=ransoming.topic_of(row)).order_by("-pk")[:_HAGGLING],
        "rescues": notices(viewer, pk=row.pk) if holding.awaits_rescue(row) else [],
        "waiting": holding.why_waiting(row),
        "homeless": holding.why_homeless(row),
        "offers": [*(each for each in offers if each.captive == row), *(each for each in offers if each.swap == row)],
        "purse": treasury and ledger.balance(treasury),
    }


def _act(viewer: Viewer, row: Captive, player: Player | None, form: TermsForm) -> HttpResponse | None:
    if player is None:
        raise PermissionDenied(f"Only {listed(map(str, row.parties))}, or an organiser acting for one, can do that.")
    if form.is_bound and not form.is_valid():
        return None
    posted = viewer.request.POST
    deed = posted.get("do", "")

    def change(op: Operation) -> None:
        if form.is_bound:
            ransoming.propose(op, row, player, *form.terms)
        elif deed in _ANSWERS:
            _ANSWERS[deed](op, posted.get("terms", ""), player)
        elif deed in _DECISIONS:
            _DECISIONS[deed](op, row, player)
        else:
            raise Refusal(_NO_BUTTON)

    then = row.get_absolute_url()
    return attempt(viewer, "captive.decide", change, then=then, player=player, form=form if form.is_bound else None)
