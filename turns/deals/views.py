"""The Diplomacy page, a deal's page, and the page on which terms are written."""

from collections.abc import Callable
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaign.models import Phase, Player, Status
from campaign.operations import Operation
from campaign.pages import member_view, page, seat_or_404
from campaign.submits import attempt, go
from campaign.timing import why_not_in
from campaign.visibility import Viewer
from rulebook.deals import land_is_for_trade
from territories.boards import load_board
from turns.deals import dealing
from turns.deals.awaiting import deals_of
from turns.deals.describing import columns, forecast
from turns.deals.estates import Inventory, take_inventory
from turns.deals.forms import AnswerForm, OfferForm
from turns.deals.seeing import Sight, visible_deals
from turns.deals.statement import statements
from turns.models import Deal

DEALS_A_PAGE = 15
_ANSWERS: dict[str, Callable[[Operation, Deal, Player, int, str], None]] = {
    "accept": dealing.accept,
    "decline": dealing.decline,
    "withdraw": dealing.withdraw,
}
_RULINGS: dict[str, Callable[[Operation, Deal, int, str], None]] = {
    "approve": dealing.approve,
    "refuse": dealing.refuse,
}


@member_view
def diplomacy(viewer: Viewer) -> HttpResponse:
    campaign, turn, player = viewer.campaign, viewer.turn, viewer.player
    deals = visible_deals(viewer).reverse()
    unsettled = [Sight(viewer, row) for row in deals.filter(state__in=Deal.UNSETTLED)]
    past = Paginator(deals.exclude(state__in=Deal.UNSETTLED), DEALS_A_PAGE).get_page(viewer.request.GET.get("page"))
    waiting = [sight for sight in unsettled if _waits_on_reader(sight)]
    funds = {}
    if (
        turn
        and viewer.ruleset.settings.has_map
        and (campaign.status == Status.RUNNING or turn.phase == Phase.DIPLOMACY)
    ):
        whose = [player] if player else [each for each in viewer.players if viewer.sees_secrets_of(each)]
        funds = statements(campaign, turn, whose, load_board(campaign))
    context = {
        "closed": _why_closed(viewer),
        "waiting": waiting,
        "pending": [sight for sight in unsettled if not _waits_on_reader(sight)],
        "past": [Sight(viewer, row) for row in past],
        "leaf": past,
        "rivals": [each for each in viewer.players if each != player],
        "statements": funds.items(),
    }
    return page(viewer, "deals/diplomacy.html", context)


@member_view
def deal(viewer: Viewer, deal_id: UUID) -> HttpResponse:
    sight = _sight(viewer, deal_id)
    row = sight.deal
    form = AnswerForm(viewer.posted, initial={"read": row.revision})
    if form.is_valid() and (done := _answer(sight, form)):
        return done
    read = viewer.request.POST.get("read") or viewer.request.GET.get("read") or str(row.revision)
    context = {"sight": sight, "deal": row, "form": form, "changed": read != str(row.revision)}
    if row.state in Deal.UNSETTLED:
        context["forecast"] = forecast(_inventory(viewer, *row.parties), row.parts, sight.known)
    return page(viewer, "deals/deal.html", context)


@member_view
def offer(viewer: Viewer, seat: int, to: int) -> HttpResponse:
    player, other = seat_or_404(viewer, seat), seat_or_404(viewer, to)
    if player == other:
        raise Http404
    return _write_terms(viewer, player, other, None)


@member_view
def counter(viewer: Viewer, deal_id: UUID, seat: int) -> HttpResponse:
    row, player = _sight(viewer, deal_id).deal, seat_or_404(viewer, seat)
    if player not in row.parties:
        raise Http404
    if row.state != Deal.State.OPEN and viewer.posted is None:
        return go(viewer.request, row.get_absolute_url())
    return _write_terms(viewer, player, row.recipient if player == row.proposer else row.proposer, row)


def _write_terms(viewer: Viewer, player: Player, other: Player, row: Deal | None) -> HttpResponse:
    _require_seat(viewer, player)
    posted = viewer.posted
    if (closed := _why_closed(viewer)) and posted is None:
        messages.info(viewer.request, closed)
        return go(viewer.request, viewer.url("deals:all"))
    inventory = _inventory(viewer, player, other)
    form = OfferForm(posted, inventory, player, other, row.parts if row else ())
    form.initial["read"] = row.revision if row else None
    valid, previewing = form.is_valid(), bool(posted and "preview" in posted)
    parts = form.parts()

    def send(op: Operation) -> None:
        message = form.cleaned_data["message"]
        if row:
            sent = dealing.counter(op, row, player, form.cleaned_data["read"], parts, message)
        else:
            sent = dealing.offer(op, player, other, parts, message)
        op.record.result = sent.get_absolute_url()

    kind = "deal.counter" if row else "deal.offer"
    if valid and not previewing and (done := attempt(viewer, kind, send, player=player, form=form, staged=True)):
        return done
    context = {
        "viewer": viewer,
        "campaign": viewer.campaign,
        "form": form,
        "player": player,
        "other": other,
        "deal": row,
        "errors": [error for errors in form.errors.values() for error in errors],
        "terms": columns((player, other), parts, row.parts if row else None) if parts else [],
        "forecast": forecast(inventory, parts, [player]) if parts else None,
        "land_is_for_trade": land_is_for_trade(inventory.estate.turn, viewer.ruleset),
    }
    if previewing:
        return render(viewer.request, "deals/offer.html", context)
    return page(viewer, "deals/offer.html", context)


def _answer(sight: Sight, form: AnswerForm) -> HttpResponse | None:
    viewer, row = sight.viewer, sight.deal
    answer = viewer.request.POST.get("answer", "")
    read, message = form.cleaned_data["read"], form.cleaned_data["message"]
    player = None
    if answer in _RULINGS:
        if not viewer.is_organiser:
            raise PermissionDenied("Only an organiser of this campaign can approve or refuse a deal.")
    elif answer not in _ANSWERS:
        form.add_error(None, "Press one of the buttons to answer.")
        return None
    elif (player := sight.player) is None:
        raise PermissionDenied(f"Only {row.proposer} and {row.recipient}, or an organiser acting for one, can do that.")

    def change(op: Operation) -> None:
        if player:
            _ANSWERS[answer](op, row, player, read, message)
        else:
            _RULINGS[answer](op, row, read, message)

    return attempt(viewer, f"deal.{answer}", change, then=row.get_absolute_url(), player=player, form=form, staged=True)


def _sight(viewer: Viewer, deal_id: UUID) -> Sight:
    if row := visible_deals(viewer).filter(pk=deal_id).first():
        return Sight(viewer, row)
    get_object_or_404(deals_of(viewer.campaign), pk=deal_id)
    raise PermissionDenied("An offer is private to the two players who are dealing.")


def _require_seat(viewer: Viewer, player: Player) -> None:
    if not (viewer.may_act_for(player) and viewer.sees_secrets_of(player)):
        raise PermissionDenied(f"Only {player}, or an organiser acting for that seat, can make its offers.")


def _inventory(viewer: Viewer, *parties: Player) -> Inventory:
    return take_inventory(viewer.campaign, viewer.turn.number if viewer.turn else 0, parties)


def _waits_on_reader(sight: Sight) -> bool:
    if sight.deal.state == Deal.State.AGREED:
        return sight.viewer.is_organiser
    return sight.player == sight.deal.recipient


def _why_closed(viewer: Viewer) -> str:
    early = "Deals are made in each turn’s Diplomacy phase, once the campaign has started."
    late = "The campaign is over, and so is the dealing."
    return why_not_in(
        Phase.DIPLOMACY, viewer.campaign, viewer.turn, "Deals are made in Diplomacy", early=early, late=late
    )
