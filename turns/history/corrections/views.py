"""“Put things right”, and the pages of corrections that it leads to."""

from collections.abc import Sequence
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404

from campaign import ledger
from campaign.models import Player
from campaign.operations import Operation
from campaign.pages import organiser_view, page, seat_or_404
from campaign.submits import attempt
from campaign.visibility import Viewer
from rulebook.mayhem.keeping import Keeping
from rulebook.mayhem.options import in_play
from rulebook.refusal import Refusal
from scenarios.captives import records
from scenarios.models import Battle
from scenarios.views.showing import engagement_or_404
from territories.models import Territory
from turns.history import actions
from turns.history.corrections import battles, ground, turn, warbands
from turns.history.corrections.base import Correction, why_shut
from warbands import rosters

BATTLES_A_PAGE = 20


@organiser_view
def put_right(viewer: Viewer) -> HttpResponse:
    campaign = viewer.campaign
    fought = Battle.objects.filter(campaign=campaign, state=Battle.State.SETTLED).exclude(ending=Battle.Ending.LAPSED)
    fought = fought.select_related("turn", "territory").prefetch_related("sides__player").order_by("-number")
    context = {
        "shut": why_shut(campaign),
        "warbands": rosters.warbands_of(campaign),
        "territories": Territory.objects.filter(campaign=campaign),
        "battles": Paginator(fought, BATTLES_A_PAGE).get_page(viewer.request.GET.get("page")),
        "mayhem": in_play(viewer.ruleset.settings, Keeping()),
        "any_captives": records.held(campaign).exists(),
    }
    return page(viewer, "history/put_right.html", context)


@organiser_view
def fund(viewer: Viewer, seat: int) -> HttpResponse:
    player = seat_or_404(viewer, seat)
    if not viewer.ruleset.settings.has_map or viewer.turn is None:
        raise Http404
    held = ledger.balance(ledger.fund_of(player)) if viewer.sees_secrets_of(player) else None
    context = {"player": player, "held": held}
    return _correct(viewer, "history/fund.html", [turn.Fund(viewer.posted, player)], context, secrets_of=player)


@organiser_view
def initiative(viewer: Viewer) -> HttpResponse:
    if viewer.turn is None:
        raise Http404
    form = turn.Initiative(viewer.posted, viewer.turn, viewer.players)
    return _correct(viewer, "history/initiative.html", [form], {"order": form.order})


@organiser_view
def territory(viewer: Viewer, number: int) -> HttpResponse:
    row = get_object_or_404(Territory, campaign=viewer.campaign, number=number)
    posted, rules = viewer.posted, viewer.ruleset
    raze, shift = ground.Raze(posted, row, rules), ground.Shift(posted, row)
    offered = [
        (ground.Build(posted, row, rules), True),
        (raze, raze.built),
        (ground.Station(posted, row, rules), row.owner),
        (shift, shift.guards),
    ]
    context = {"territory": row, "built": list(raze.built.values()), "guards": shift.guards.values()}
    return _correct(viewer, "history/territory.html", [form for form, apt in offered if apt or form.is_bound], context)


@organiser_view
def battle(viewer: Viewer, number: int) -> HttpResponse:
    engagement = engagement_or_404(viewer, number)
    row, forms = engagement.battle, list[Correction]()
    if (engagement.settled or viewer.posted) and not engagement.lapsed:
        forms.append(battles.Winner(viewer.posted, engagement))
        if viewer.ruleset.settings.victory_value and row.played:
            forms.append(battles.VictoryValue(viewer.posted, row))
    context = {"engagement": engagement, "battle": row, "settled_by": actions.that_settled(row)}
    return _correct(viewer, "history/battle.html", forms, context)


@organiser_view
def captives(viewer: Viewer) -> HttpResponse:
    form = battles.Captor(viewer.posted, viewer.campaign)
    forms = [form] if form.captives or form.is_bound else []
    return _correct(viewer, "history/captives.html", forms, {"captives": form.captives.values()})


@organiser_view
def warband(viewer: Viewer, seat: int, number: int) -> HttpResponse:
    roster = get_object_or_404(rosters.warbands_of(viewer.campaign), player__seat=seat, number=number)
    value = rosters.read(roster)
    kinds = [warbands.Advances, warbands.Boon, warbands.HiredSword]
    at_market = bool(value.market.after) and viewer.sees_secrets_of(roster.player)
    kinds += [warbands.Veterans, warbands.Search] if at_market else []
    forms = [kind(viewer.posted, roster, value, viewer.ruleset) for kind in kinds]
    return _correct(viewer, "history/warband.html", forms, {"roster": roster})


def _correct(
    viewer: Viewer,
    template: str,
    forms: Sequence[Correction],
    context: dict[str, Any],
    secrets_of: Player | None = None,
) -> HttpResponse:
    sent = next((form for form in forms if form.is_bound), None)
    if sent and sent.is_valid():

        def change(op: Operation) -> None:
            if secrets_of and not viewer.sees_secrets_of(secrets_of):  # a refused overdraft would tell what it holds
                raise Refusal(f"Act for {secrets_of} first.")
            sent.carry_out(op)

        if done := attempt(viewer, f"correct.{sent.name}", change, then=viewer.request.path, form=sent):
            messages.success(viewer.request, "Corrected. The chronicle shows what changed, and why.")
            return done
    if viewer.posted is not None and sent is None:
        messages.error(viewer.request, "That can no longer be corrected here. This page is up to date.")
    return page(viewer, template, context | {"forms": forms, "shut": why_shut(viewer.campaign)})
