"""The campaign's home page: the map, and what its reader should do now."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse

from campaign.models import Phase, Player, Prompt, Status, Turn, Work
from campaign.operations import Operation
from campaign.pages import member_view, page, seat_or_404
from campaign.prompts import unanswered
from campaign.submits import act, attempt, go
from campaign.visibility import Viewer
from rulebook.map.income import income
from rulebook.refusal import Refusal
from scenarios import battles
from scenarios.captives import holding
from territories.boards import Survey, survey, territory_key
from territories.drawing import map_context
from turns import starting
from turns.awaited import Progress, roll_call, with_a_friendly
from turns.deals import awaiting
from turns.describing import victory_in_words
from turns.events import movement_topic
from turns.mustering import is_handmade
from turns.order_form import UNKNOWN_PLACE, OrdersForm
from turns.phases import open_phase, phases_of, set_ready
from turns.purses import holdings
from turns.standings import standings
from warbands.rosters import warbands_of

HEADLINES = 6


@member_view
def home(viewer: Viewer) -> HttpResponse:
    rows, turn, player = survey(viewer.campaign), viewer.turn, viewer.player
    form = OrdersForm(viewer.posted, turn, player, rows, viewer.ruleset) if turn and player else None
    if viewer.posted is not None and (done := _take_orders(viewer, form)):
        return done

    progress = roll_call(viewer.campaign, turn, viewer.players)
    table = standings(viewer.campaign, rows) if turn else []
    context: dict[str, Any] = {
        "form": form,
        "phases": [(phase.value, phase.label) for phase in phases_of(viewer.ruleset)],
        "has_map": viewer.ruleset.settings.has_map,
        "progress": progress,
        "awaited": [each.player for each in progress if each.awaited],
        "with_a_friendly": with_a_friendly(progress),
        "mine": next((each for each in progress if each.player == player), None),
        "standings": table,
        "my_standing": next((each for each in table if each.player == player), None),
        "headlines": viewer.log().filter(headline=True).order_by("-pk")[:HEADLINES],
        "victory": victory_in_words(viewer.ruleset.settings),
    }
    if viewer.is_organiser:
        context |= _for_organiser(viewer)
    if player:
        context |= _for_player(viewer, player, rows, form, context["mine"])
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
    if viewer.turn and not _giving_orders(viewer, viewer.turn):
        # There is no form left to show again, so the refusal is a notice on a page that goes on updating.
        return act(viewer, "orders.give", give, player=form.player, staged=True)
    return attempt(viewer, "orders.give", give, then=back, player=form.player, form=form, staged=True)


def _for_organiser(viewer: Viewer) -> dict[str, Any]:
    return {
        "obstacle": starting.obstacle(viewer.campaign) if viewer.campaign.status == Status.MUSTERING else None,
        "handmade": viewer.campaign.status == Status.MUSTERING and is_handmade(viewer.campaign),
        "rulings": unanswered(viewer.campaign).filter(kind=Prompt.Kind.RULING).count(),
        "approvals": len(awaiting.for_approval(viewer.campaign)),
        "failed": Work.objects.filter(campaign=viewer.campaign, state=Work.State.FAILED).exists(),
    }


def _for_player(
    viewer: Viewer, player: Player, rows: Survey, form: OrdersForm | None, mine: Progress | None
) -> dict[str, Any]:
    turn, status = viewer.turn, viewer.campaign.status
    context: dict[str, Any] = {
        "prompts": list(unanswered(viewer.campaign).filter(player=player).exclude(kind=Prompt.Kind.RULING)),
        "sheets": battles.todo(player),
        "captives": holding.awaiting(viewer.campaign, player),
        "offers": awaiting.for_player(viewer.campaign, player),
    }
    if status == Status.DRAFTING and mine and mine.awaited:
        offered = [rows.territories[key] for key in starting.homes_on_offer(viewer.campaign, rows, player)]
        force = next(force for force in rows.forces.values() if force.player == player)
        reach = {force.key: {territory.number: "enter" for territory in offered}}
        context |= {"offered": sorted(offered, key=str), "force": force, "reach": reach}
    if turn:
        context["holdings"] = holdings(player)
        context["trader"] = (
            warbands_of(viewer.campaign).filter(player=player).first() if turn.phase == Phase.DIPLOMACY else None
        )
        context["income"] = income(rows.board, player.key, viewer.ruleset).total
        context["news"] = viewer.log().filter(topic=movement_topic(turn.number, player.key), phase=turn.phase)
    if turn and form and mine and _giving_orders(viewer, turn) and not mine.moved:
        context |= _orders_on_the_map(form, editable=mine.awaited)
    return context


def _giving_orders(viewer: Viewer, turn: Turn) -> bool:
    return viewer.campaign.status == Status.RUNNING and turn.phase == Phase.MOVEMENT and not turn.closing


def _orders_on_the_map(form: OrdersForm, *, editable: bool) -> dict[str, Any]:
    commands = form.commands()
    reach = {each.force.key: {to.number: to.way for to in each.destinations if to.way} for each in commands}
    arrows = [
        (each.force.territory.number, to.number, kind)
        for each in commands
        if each.order and each.force.territory
        for to, kind in ((each.order.to, "order"), (each.order.fallback, "fallback"))
        if to
    ]
    units = [each for each in commands if each.force.kind == "defence"]
    return {
        "commands": commands,
        "defence_units": len(units),
        "defence_stirring": any(each.order or each.threat or each.to.errors for each in units),
        "reach": reach if editable else None,
        "arrows": arrows,
    }
