"""What the home page shows its reader, beside the map."""

from typing import Any

from django.db.models import QuerySet

from campaign.models import Campaign, Phase, Player, Prompt, Status, Turn
from campaign.prepared import prepared
from campaign.prompts import unanswered
from campaign.visibility import Viewer
from scenarios import battles
from scenarios.captives import holding
from scenarios.games import Games
from territories.boards import Survey
from turns import starting
from turns.awaited import Progress, roll_call, with_a_friendly
from turns.deals import awaiting
from turns.describing import victory_in_words
from turns.events import movement_topic
from turns.mustering import is_handmade
from turns.order_form import OrdersForm
from turns.pending import Pending
from turns.phases import phases_of
from turns.purses import holdings
from turns.standings import Standing, standings


def cards(viewer: Viewer, rows: Survey, form: OrdersForm | None, pending: Pending) -> dict[str, Any]:
    campaign, turn, player = viewer.campaign, viewer.turn, viewer.player
    games = pending.games(turn)
    table = standings(campaign, rows, brief=True) if turn else []
    armed = {each.player.pk for each in table if any(warband.models for warband in each.warbands)}
    progress = roll_call(campaign, turn, viewer.players, games, armed)
    mine = next((each for each in progress if each.player == player), None)
    standing = next((each for each in table if each.player == player), None)
    context: dict[str, Any] = {
        "form": form,
        "pending": pending,
        "turns_games": games,
        "phases": [(phase.value, phase.label) for phase in phases_of(viewer.ruleset)],
        "has_map": viewer.ruleset.settings.has_map,
        "progress": progress,
        "awaited": [each.player for each in progress if each.awaited],
        "with_a_friendly": with_a_friendly(progress),
        "mine": mine,
        "standings": table,
        "my_standing": standing,
        "victory": victory_in_words(viewer.ruleset.settings),
    }
    if viewer.is_organiser:
        context |= _for_organiser(viewer, pending)
    if player:
        context |= _duties(viewer, player, pending, games)
    if player and campaign.status == Status.DRAFTING and mine and mine.awaited:
        context |= _homes_on_offer(viewer, player, rows)
    if turn and standing:
        context |= _in_play(viewer, turn, standing, form, mine)
    return context


def _for_organiser(viewer: Viewer, pending: Pending) -> dict[str, Any]:
    campaign = viewer.campaign
    return {
        "obstacle": starting.obstacle(campaign) if campaign.status == Status.MUSTERING else None,
        "handmade": campaign.status == Status.MUSTERING and is_handmade(campaign),
        "rulings": unanswered(campaign).filter(kind=Prompt.Kind.RULING).count() if pending.rulings else 0,
        "approvals": len(awaiting.for_approval(campaign)) if pending.approvals else 0,
    }


def _duties(viewer: Viewer, player: Player, pending: Pending, games: Games | None) -> dict[str, Any]:
    return {
        "prompts": _prompts(viewer.campaign, player) if pending.prompts else [],
        "sheets": battles.todo(player, games) if games and viewer.campaign.status == Status.RUNNING else [],
        "captives": _captives(viewer.campaign, player, pending),
        "offers": awaiting.for_player(viewer.campaign, player) if pending.deals else [],
    }


def _captives(campaign: Campaign, player: Player, pending: Pending) -> list[tuple[str, str]]:
    if not (pending.captives or pending.ransoms or pending.bodies):
        return []
    return holding.awaiting(campaign, player, any_ransoms=pending.ransoms, any_bodies=pending.bodies)


@prepared
def _prompts(campaign: Campaign, player: Player) -> QuerySet[Prompt]:
    return unanswered(campaign).filter(player=player).exclude(kind=Prompt.Kind.RULING).select_related("sequence")


def _homes_on_offer(viewer: Viewer, player: Player, rows: Survey) -> dict[str, Any]:
    offered = [rows.territories[key] for key in starting.homes_on_offer(viewer.campaign, rows, player)]
    force = next(force for force in rows.forces.values() if force.player == player)
    reach = {force.key: {territory.number: "enter" for territory in offered}}
    return {"offered": sorted(offered, key=str), "force": force, "reach": reach}


def _in_play(
    viewer: Viewer, turn: Turn, standing: Standing, form: OrdersForm | None, mine: Progress | None
) -> dict[str, Any]:
    player = standing.player
    context: dict[str, Any] = {
        "holdings": holdings(player),
        "trader": standing.warbands[0].roster if standing.warbands else None,
        "income": standing.figures.income,
    }
    if form and mine and giving_orders(viewer, turn) and not mine.moved:
        return context | _orders_on_the_map(form, editable=mine.awaited)
    if turn.phase == Phase.COMBAT:
        return context
    news = viewer.log().filter(topic=movement_topic(turn.number, player.key), phase=turn.phase)
    return context | {"news": news.values("pk", "icon", "text", "dice")}


def giving_orders(viewer: Viewer, turn: Turn) -> bool:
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
