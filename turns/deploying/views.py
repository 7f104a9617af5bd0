"""Sending a warband's heroes, henchmen and gear to the defence, and raising another warband."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse

from campaign import ledger
from campaign.models import Player
from campaign.operations import Operation
from campaign.pages import member_view, page, seat_or_404
from campaign.submits import act, attempt, go
from campaign.visibility import Viewer
from rulebook.refusal import Refusal
from rulebook.warbands.gifts import gifts
from turns.deploying import giving, lending, offers, raising, retiring
from turns.deploying.forms import GiftForm, GroundForm, SendForm, WarriorForm
from turns.deploying.situation import Camp, running_turn
from warbands import rosters
from warbands.cards import Card
from warbands.drafts import Draft
from warbands.models import Roster
from warbands.raising import abandon, draft_of
from warbands.views.finding import address, roster_or_404

_UNREADABLE = "That is not a change that this page offers. Reload it and try again."


@member_view
def warband(viewer: Viewer, seat: int, number: int) -> HttpResponse:
    roster = roster_or_404(viewer, seat, number)
    if roster.kind != Roster.Kind.WARBAND or not roster.founded:
        return go(viewer.request, address(viewer, "roster", roster))
    _require_command(viewer, roster.player)
    here, sent = viewer.request.path, viewer.posted
    form = SendForm(sent if sent is not None and "send" in sent else None)

    def send(op: Operation) -> None:
        lending.send(op, roster, form.cleaned_data["hero"], form.cleaned_data["territory"])

    def tap(op: Operation) -> None:
        chosen = WarriorForm(sent)
        if not chosen.is_valid() or not {"recall", "retire"} & set(chosen.data):
            raise Refusal(_UNREADABLE)
        (lending.recall if "recall" in chosen.data else retiring.retire)(op, roster, chosen.cleaned_data["warrior"])

    if sent is not None and not form.is_bound:
        kind = "deploying.recall" if "recall" in sent else "deploying.retire"
        done = attempt(viewer, kind, tap, then=here, player=roster.player, staged=True)
        return done or go(viewer.request, here)
    if form.is_valid() and (
        done := attempt(viewer, "deploying.send", send, then=here, player=roster.player, form=form, staged=True)
    ):
        return done
    context: dict[str, Any] = {"roster": roster, "form": form}
    try:
        camp = _camp(viewer, roster)
        context |= {"force": camp.force, "lending": offers.Lending(camp)}
        context |= {"retiring": offers.Retiring(camp), "giving": offers.Giving(camp)}
    except Refusal as refusal:
        context["barred"] = refusal
    return page(viewer, "deploying/warband.html", context)


@member_view
def gift(viewer: Viewer, seat: int, number: int, unit: int) -> HttpResponse:
    """`unit` is the number of the defence unit's roster, which is never used again as its force's may be."""
    roster, garrison = roster_or_404(viewer, seat, number), roster_or_404(viewer, seat, unit)
    _require_command(viewer, roster.player)
    form = GiftForm(viewer.posted)

    def give(op: Operation) -> None:
        giving.give(op, roster, garrison, form.cleaned_data["name"], form.cleaned_data["items"])

    here = viewer.request.path
    if form.is_valid() and (
        done := attempt(viewer, "deploying.give", give, then=here, player=roster.player, form=form, staged=True)
    ):
        messages.success(viewer.request, f"Handed over to {garrison}: {form.cleaned_data['name']}.")
        return done
    context: dict[str, Any] = {"roster": roster, "garrison": garrison, "form": form}
    try:
        camp = _camp(viewer, roster)
        force, value = giving.recipient(camp, garrison), rosters.read(garrison)
        every = gifts(camp.value, value, viewer.ruleset.catalogue, camp.away)
    except Refusal as refusal:
        return page(viewer, "deploying/gift.html", context | {"barred": refusal})
    typed = getattr(form, "cleaned_data", {})
    possible = [
        (each, typed.get("items", []))
        if each.name == typed.get("name")
        else (each, [holding.item.number for holding in offers.suggested(each, value.models)])
        for each in every
        if not each.problem
    ]
    context |= {
        "force": force,
        "card": Card(value.active[0], garrison.list_key, viewer.ruleset),
        "possible": possible,
        "impossible": [each for each in every if each.problem],
    }
    return page(viewer, "deploying/gift.html", context)


@member_view
def second(viewer: Viewer, seat: int) -> HttpResponse:
    player, sent = seat_or_404(viewer, seat), viewer.posted
    _require_command(viewer, player)
    if not viewer.sees_secrets_of(player):
        return page(viewer, "deploying/second.html", {"player": player, "secret": True})

    def begin(op: Operation) -> None:
        op.record.result = address(viewer, "draft", raising.begin(op, player))

    def found(op: Operation) -> None:
        op.record.result = address(viewer, "roster", raising.found(op, player, form.cleaned_data["territory"]))

    if sent is not None and "begin" in sent:
        return act(viewer, "warband.draft", begin, player=player)
    if sent is not None and "abandon" in sent:
        return act(viewer, "warband.abandon", lambda op: abandon(op, player), then=viewer.request.path, player=player)
    form = GroundForm(sent)
    if form.is_valid() and (done := attempt(viewer, "warband.raise", found, player=player, form=form, staged=True)):
        return done
    return page(viewer, "deploying/second.html", {"player": player, "form": form} | _raising(viewer, player))


def _raising(viewer: Viewer, player: Player) -> dict[str, Any]:
    price, row = viewer.ruleset.settings.warband_price, draft_of(player)
    context: dict[str, Any] = {"price": price, "roster": row}
    try:
        situation = raising.check_may_raise(viewer.campaign, viewer.turn, player)
    except Refusal as refusal:
        return context | {"barred": refusal}
    fund, grounds = ledger.balance(ledger.fund_of(player)).gold, offers.founding_grounds(situation)
    return context | {
        "draft": row and Draft(rosters.read(row), viewer.ruleset, price),
        "list": viewer.ruleset.catalogue.warband_list(player.list_key),
        "fund": fund,
        "short": max(0, price - fund),
        "grounds": [ground for ground in grounds if not ground.barred],
        "contested": [ground for ground in grounds if ground.barred],
        "may_move": raising.may_still_move(situation),
    }


def _camp(viewer: Viewer, roster: Roster) -> Camp:
    camp = Camp(viewer.campaign, running_turn(viewer.campaign, viewer.turn), roster.player, roster)
    camp.check_in_play()
    return camp


def _require_command(viewer: Viewer, player: Player) -> None:
    if not viewer.may_act_for(player):
        raise PermissionDenied(f"Only {player} or an organiser can do that.")
