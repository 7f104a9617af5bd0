"""The form on which a player gives orders, and what it says about each destination."""

from dataclasses import dataclass

from django import forms
from django.http import QueryDict

from campaign.models import Player, Turn
from campaign.operations import Operation
from rulebook.map import movement
from rulebook.map.board import Board
from rulebook.map.income import terrain_income
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset
from rulebook.wording import counted, listed
from territories.boards import Survey, territory_key
from territories.models import Force
from turns.models import Order
from turns.orders import give_order, orders_of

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
    order: Order | None
    destinations: list[Destination]
    outlook: str  # what the saved order would meet, as things stand
    threat: str  # rivals who have come to where it stands
    stuck: Refusal | None
    to: forms.BoundField
    fallback: forms.BoundField


class OrdersForm(forms.Form):
    def __init__(self, data: QueryDict | None, turn: Turn, player: Player, rows: Survey, rules: Ruleset) -> None:
        super().__init__(data)
        self.player, self.rows, self.rules = player, rows, rules
        self.forces = [force for force in rows.forces.values() if force.player == player]
        self.orders = {order.force_id: order for order in orders_of(turn) if order.force.player == player}
        for force in self.forces:
            order = self.orders.get(force.pk)
            for name, saved in (("to", order.to if order else None), ("fallback", order.fallback if order else None)):
                self.fields[f"{name}-{force.number}"] = forms.IntegerField(
                    required=False, initial=saved.number if saved else None, error_messages=UNKNOWN_PLACE
                )

    def give(self, op: Operation) -> None:
        for force in self.forces:
            to, fallback = (self.cleaned_data[f"{name}-{force.number}"] for name in ("to", "fallback"))
            # Making the fallback the order is a change of mind, not a mistake.
            second = None if fallback in (None, to) else territory_key(fallback)
            give_order(op, force, None if to is None else territory_key(to), second)

    def commands(self) -> list[Command]:
        return [self._command(force) for force in self.forces]

    def _command(self, force: Force) -> Command:
        board, order = self.rows.board, self.orders.get(force.pk)
        to, fallback = self[f"to-{force.number}"], self[f"fallback-{force.number}"]
        ways: dict[str, str] = dict(movement.destinations(board, force.key, self.rules))
        # What was chosen stays on the list even if it is barred now: MOV-5 judges it only when its moment comes.
        for key, row in self.rows.territories.items():
            if str(row.number) in (str(to.value()), str(fallback.value())):
                ways.setdefault(key, "")
        destinations = [
            Destination(self.rows.territories[key].number, board.territory_name(key), way, self._prospect(key, way))
            for key, way in ways.items()
        ]
        try:
            movement.check_free_to_move(board, force.key, self.rules)
            stuck = None
        except Refusal as refusal:
            stuck = refusal
        outlook = self._outlook(order.to.key) if order else ""
        threat = listed(_enemies(board, force.territory.key, self.player.key)) if force.territory else ""
        destinations.sort(key=lambda each: each.name)
        return Command(force, order, destinations, outlook, threat, stuck, to, fallback)

    def _prospect(self, key: str, way: str) -> str:
        board = self.rows.board
        owner = board.owner(key)
        if not way:
            return "out of reach"
        if rivals := board.rivals_at(key, self.player.key):
            what = f"battle with {listed(map(board.player_name, rivals))}"
        elif owner == self.player.key:
            what = "yours"
        else:
            what = f"take{f' from {board.player_name(owner)}' if owner else ''}, +{self._worth(key)} gc"
        return f"by river, {what}" if way == "sail" else what

    def _outlook(self, key: str) -> str:
        board = self.rows.board
        if enemies := _enemies(board, key, self.player.key):
            return f"Standing there now: {listed(enemies)}. If they stay, there is a battle."
        if board.owner(key) == self.player.key:
            return "It is yours already."
        return f"Nobody stands there now, so you would take it: {self._worth(key)}\xa0gc a turn."

    def _worth(self, key: str) -> int:
        return terrain_income(self.rows.board.territories[key].type, self.player.list_key, self.rules)


def _enemies(board: Board, territory: str, player: str) -> list[str]:
    forces = board.forces_at(territory).values()
    return [f"{force.name} ({counted(force.models, 'model')})" for force in forces if force.player != player]
