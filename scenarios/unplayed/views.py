"""The buttons of a battle's page that settle how it will be fought."""

from collections.abc import Callable
from functools import partial

from django.http import HttpResponse
from django.views.decorators.http import require_POST

from campaign.models import Player
from campaign.operations import Operation
from campaign.pages import member_view, organiser_view, seat_or_404
from campaign.submits import act
from campaign.visibility import Viewer
from rulebook.refusal import Refusal
from scenarios.models import Battle
from scenarios.unplayed import stances
from scenarios.unplayed.stand_ins import name_stand_in
from scenarios.views.showing import engagement_or_404

_WISHES: dict[str, Callable[[Operation, Battle, Player], None]] = {
    "simulate": stances.agree_to_simulate,
    "play": partial(stances.agree_to_simulate, agrees=False),
    "ready": stances.say_ready,
    "not-ready": partial(stances.say_ready, ready=False),
}


@require_POST
@member_view
def stance(viewer: Viewer, number: int, seat: int) -> HttpResponse:
    battle, player = engagement_or_404(viewer, number).battle, seat_or_404(viewer, seat)

    def take(op: Operation) -> None:
        if not (wish := _WISHES.get(viewer.request.POST.get("wish", ""))):
            raise Refusal("Say whether you would play this battle or have it simulated.", "IDLE-1")
        wish(op, battle, player)

    return act(viewer, "battle.stance", take, then=battle.get_absolute_url(), player=player)


@require_POST
@member_view
def stand_in(viewer: Viewer, number: int, seat: int) -> HttpResponse:
    battle, player = engagement_or_404(viewer, number).battle, seat_or_404(viewer, seat)

    def name(op: Operation) -> None:
        wanted = viewer.request.POST.get("stand_in", "")
        chosen = next((each for each in viewer.players if str(each.seat) == wanted), None)
        if chosen is None and wanted != "nobody":
            raise Refusal("Choose one of this campaign’s players to stand in.", "IDLE-6")
        name_stand_in(op, battle, player, chosen)

    return act(viewer, "battle.stand-in", name, then=battle.get_absolute_url(), player=player)


@require_POST
@organiser_view
def simulate(viewer: Viewer, number: int) -> HttpResponse:
    battle = engagement_or_404(viewer, number).battle
    order = partial(stances.order_simulation, battle=battle)
    return act(viewer, "battle.order-simulation", order, then=battle.get_absolute_url())
