"""The form on which a player gives orders to all of their forces."""

from dataclasses import dataclass
from uuid import UUID

from django import forms
from django.db.models import QuerySet
from django.http import QueryDict

from campaign.models import Player, Turn
from campaign.operations import Operation
from campaign.prepared import prepared
from rulebook.map import movement, routes
from rulebook.map.board import Board
from rulebook.refusal import Refusal, objection
from rulebook.ruleset import Ruleset
from territories.boards import Survey, territory_key
from territories.models import Force, Territory
from turns.models import Order
from turns.orders import as_given, give_order
from turns.prospects import Prospect, enemies_in, prospect

UNKNOWN_PLACE = {"invalid": "Choose a territory from the list."}


@dataclass(frozen=True)
class Destination:
    number: int
    name: str
    way: str
    prospect: str


@dataclass(frozen=True)
class Command:
    """One force's part of the form."""

    force: Force
    models: int
    order: Order | None
    destinations: list[Destination]
    outlook: Prospect | None  # of the saved order
    threat: str  # rivals who have come to where it stands
    stuck: Refusal | None
    to: forms.BoundField
    fallback: forms.BoundField
    battlefield: Territory | None  # where a warband's order, or its holding, would meet rivals


class OrdersForm(forms.Form):
    def __init__(
        self, data: QueryDict | None, turn: Turn, player: Player, rows: Survey, rules: Ruleset, *, ordered: bool = True
    ) -> None:
        """`ordered` is false if the player is known to have saved no order."""
        super().__init__(data)
        self.player, self.rows, self.rules = player, rows, rules
        own = [force for force in rows.forces.values() if force.player == player]
        self.forces = [
            force for kind in (Force.Kind.WARBAND, Force.Kind.DEFENCE) for force in own if force.kind == kind
        ]
        self.orders = self._saved_orders(turn) if ordered else {}
        for force in self.forces:
            order = self.orders.get(force.pk)
            for name, saved in (("to", order.to if order else None), ("fallback", order.fallback if order else None)):
                self.fields[f"{name}-{force.number}"] = forms.IntegerField(
                    required=False, initial=saved.number if saved else None, error_messages=UNKNOWN_PLACE
                )

    def give(self, op: Operation) -> None:
        # A force that came onto the map after the page was drawn keeps whatever order it has.
        for force in (force for force in self.forces if f"to-{force.number}" in self.data):
            to, fallback = (self.cleaned_data[f"{name}-{force.number}"] for name in ("to", "fallback"))
            # Making the fallback the order is a change of mind, not a mistake.
            second = None if fallback in (None, to) else territory_key(fallback)
            give_order(op, force, None if to is None else territory_key(to), second)

    def commands(self) -> list[Command]:
        return [self._command(force) for force in self.forces]

    def _saved_orders(self, turn: Turn) -> dict[UUID, Order]:
        """By force, and linked to the survey's rows. One for a force or place newer than the survey is left out."""
        forces = {force.pk: force for force in self.forces}
        places = {place.pk: place for place in self.rows.territories.values()}
        orders = [each for each in _orders(turn, self.player) if each.force_id in forces and each.to_id in places]
        for order in orders:
            order.force, order.to = forces[order.force_id], places[order.to_id]
            order.fallback = places.get(order.fallback_id) if order.fallback_id else None
        return {order.force_id: order for order in orders}

    def _command(self, force: Force) -> Command:
        board, order, planned = self.rows.board, self.orders.get(force.pk), self._after_other_warbands(force)
        to, fallback = self[f"to-{force.number}"], self[f"fallback-{force.number}"]
        ways: dict[str, str] = dict(routes.destinations(board, force.key, self.rules))
        if force.kind == Force.Kind.DEFENCE and planned is not board:
            ways |= routes.destinations(planned, force.key, self.rules)  # MOV-1: the warbands move first
        # What was chosen stays on the list even if it is barred now: MOV-5 judges it only when its moment comes.
        chosen = (str(to.value()), str(fallback.value()))
        for key, row in self.rows.territories.items():
            if key not in ways and (str(row.number) in chosen or self._beyond_a_blockade(force, key)):
                ways[key] = ""
        ahead = {key: prospect(board, planned, force.key, key, self.rules) for key in ways}
        destinations = [
            Destination(self.rows.territories[key].number, board.territory_name(key), way, _label(way, ahead[key]))
            for key, way in ways.items()
        ]
        destinations.sort(key=lambda each: each.name)
        stuck = objection(routes.check_free_to_move, board, force.key, self.rules)
        outlook = self._outlook(planned, force, order, ahead) if order else None
        threat = enemies_in(board, force.territory.key, self.player.key) if force.territory else ""
        end, models = order.to if order else force.territory, board.forces[force.key].models
        fights = (
            force.kind == Force.Kind.WARBAND and force.territory and end and board.rivals_at(end.key, self.player.key)
        )
        return Command(
            force, models, order, destinations, outlook, threat, stuck, to, fallback, end if fights else None
        )

    def _outlook(self, planned: Board, force: Force, order: Order, ahead: dict[str, Prospect]) -> Prospect | None:
        if refusal := objection(routes.check_move, planned, force.key, order.to.key, self.rules):
            return Prospect("", f"{refusal.message} Unless that changes, the order will fail.", refusal.rule)
        return ahead.get(order.to.key)

    def _beyond_a_blockade(self, force: Force, key: str) -> bool:
        """ENH-3: it may have fallen by the time that the force moves, so such an order is worth offering."""
        board = self.rows.board
        places = (force.territory, self.rows.territories[key])
        if force.kind == Force.Kind.WARBAND and all(
            each and self.rules.terrain.types[each.kind].navigable for each in places
        ):
            refusal = objection(routes.check_move, board, force.key, key, self.rules)
            return refusal is not None and refusal.rule == "ENH-3"
        return False

    def _after_other_warbands(self, force: Force) -> Board:
        others = [order for order in self.orders.values() if order.force.kind == "warband" and order.force != force]
        if not others:
            return self.rows.board
        return movement.move_player(self.rows.board, self.player.key, [*map(as_given, others)], self.rules)[0]


@prepared
def _orders(turn: Turn, player: Player) -> QuerySet[Order]:
    return Order.objects.filter(turn=turn, force__player=player).order_by("number", "force__number")


def _label(way: str, ahead: Prospect) -> str:
    return "barred just now" if not way else f"by river, {ahead.label}" if way == "sail" else ahead.label
