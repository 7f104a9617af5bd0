"""Giving orders. They stay secret until they are carried out."""

from uuid import UUID

from campaign.models import Campaign, Phase, Turn
from campaign.operations import Operation
from rulebook.map import movement
from rulebook.refusal import Refusal
from territories.boards import Survey, survey
from territories.models import Force
from turns.models import Order, Readiness
from turns.phases import open_phase


def give_order(op: Operation, force: Force, to: str | None, fallback: str | None = None) -> None:
    """`to` and `fallback` are territory keys. With no `to`, the force holds."""
    turn = open_phase(op, Phase.MOVEMENT)
    force = op.reload(force, "That force is no longer on the map.")
    player, name = force.player, force.roster.name
    if Readiness.objects.filter(turn=turn, player=player, moved=True).exists():
        raise Refusal(f"The orders of {player} have been carried out already: a force moves once a turn.", "MOV-1")
    given = Order.objects.filter(turn=turn, force=force).first()
    if to is None:
        if given:
            op.delete(given)
            op.log(f"{name} will hold.", "MOV-5", secret_to=[player], icon="march")
        return

    if given and (given.to.key, given.fallback and given.fallback.key) == (to, fallback):
        return
    rows = survey(op.campaign)
    movement.check_order(rows.board, movement.Order(force.key, to, fallback), op.ruleset)
    target, second = rows.territories[to], rows.territories[fallback] if fallback else None
    if given is None:
        op.create(Order(turn=turn, force=force, number=op.record.number, to=target, fallback=second))
    else:
        op.change(given, to=target, fallback=second)
    otherwise = f", or failing that to {second}" if second else ""
    op.log(f"{name} was ordered to {target}{otherwise}.", "MOV-5", secret_to=[player], icon="march")


def orders_of(turn: Turn, rows: Survey | None = None) -> list[Order]:
    """With a survey, they share its forces and territories."""
    given = Order.objects.filter(turn=turn).order_by("number", "force__number")
    if rows is None:
        return list(given.select_related("force__player", "to", "fallback"))
    forces, places = ({row.pk: row for row in rows.forces.values()}, {row.pk: row for row in rows.territories.values()})
    for order in given:
        order.force, order.to = forces[order.force_id], places[order.to_id]
        order.fallback = places[order.fallback_id] if order.fallback_id else None
    return list(given)


def with_forces_to_order(campaign: Campaign) -> set[UUID]:
    """The players who have a warband or a defence unit."""
    mobile = Force.objects.filter(campaign=campaign, kind__in=[Force.Kind.WARBAND, Force.Kind.DEFENCE])
    return set(mobile.values_list("player", flat=True))


def as_given(order: Order) -> movement.Order:
    return movement.Order(order.force.key, order.to.key, order.fallback.key if order.fallback else None)
