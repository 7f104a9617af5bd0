"""The campaign's home page: the map, and what its reader should do now."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpResponse

from campaign.models import Campaign, LogEntry, Phase
from campaign.operations import Operation
from campaign.pages import member_view, page, seat_or_404
from campaign.prepared import prepared
from campaign.submits import act, attempt, go
from campaign.visibility import Viewer
from rulebook.refusal import Refusal
from territories.boards import survey, territory_key
from territories.drawing import map_context
from turns import starting
from turns.order_form import UNKNOWN_PLACE, OrdersForm
from turns.pending import pending_for
from turns.phases import open_phase, set_ready
from turns.views.home_cards import cards, giving_orders

HEADLINES = 6
_BRIEF = ("pk", "icon", "text", "dice")  # all that the page shows of a line of the log


@member_view
def home(viewer: Viewer) -> HttpResponse:
    rows, turn, player = survey(viewer.campaign, viewer.players), viewer.turn, viewer.player
    pending, form = pending_for(viewer.campaign, turn, player), None
    if turn and player:
        ordered = pending.orders and turn.phase == Phase.MOVEMENT
        form = OrdersForm(viewer.posted, turn, player, rows, viewer.ruleset, ordered=ordered)
    if viewer.posted is not None and (done := _take_orders(viewer, form)):
        return done

    context = cards(viewer, rows, form, pending)
    context["headlines"] = [dict(zip(_BRIEF, line, strict=True)) for line in _headlines(viewer.campaign)]
    drawn = map_context(viewer, reach=context.get("reach"), arrows=context.get("arrows", ()), rows=rows)
    return page(viewer, "turns/home.html", drawn | context)


@member_view
def ready(viewer: Viewer, seat: int) -> HttpResponse:
    player, is_ready = seat_or_404(viewer, seat), viewer.request.POST.get("ready") != "no"
    return act(viewer, "phase.ready", lambda op: set_ready(op, player, is_ready), player=player, staged=True)


@member_view
def pick_home(viewer: Viewer, seat: int) -> HttpResponse:
    player, number = seat_or_404(viewer, seat), viewer.request.POST.get("home", "")

    def pick(op: Operation) -> None:
        if not (number.isdecimal() and len(number) < 5):
            raise Refusal(UNKNOWN_PLACE["invalid"])
        starting.pick_home(op, player, territory_key(int(number)))

    return act(viewer, "home.pick", pick, player=player)


@prepared
def _headlines(campaign: Campaign) -> "QuerySet[LogEntry, tuple[Any, ...]]":
    """Only what is public, so they are the same for every reader."""
    public = LogEntry.objects.filter(campaign=campaign, headline=True, witnesses="", operation__undone_by=None)
    return public.order_by("-pk").values_list(*_BRIEF)[:HEADLINES]


def _take_orders(viewer: Viewer, form: OrdersForm | None) -> HttpResponse | None:
    request, back = viewer.request, viewer.campaign.get_absolute_url()
    if form is None or request.POST.get("seat") != str(form.player.seat):
        if not viewer.is_organiser:
            raise PermissionDenied("You can give orders only to your own warband.")
        messages.error(request, "You are no longer acting for that player, so no order was changed.")
        return go(request, back)

    def give(op: Operation) -> None:
        open_phase(op, Phase.MOVEMENT)
        form.give(op)
        if "ready" in request.POST:
            set_ready(op, form.player, True)

    if not form.is_valid():
        return None
    if viewer.turn and not giving_orders(viewer, viewer.turn):
        # There is no form left to show again, so the refusal is a notice on a page that goes on updating.
        return act(viewer, "orders.give", give, player=form.player, staged=True)
    return attempt(viewer, "orders.give", give, then=back, player=form.player, form=form, staged=True)
