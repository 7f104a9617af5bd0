"""A territory fund, and the order of initiative."""

from django import forms
from django.http import QueryDict

from campaign import ledger
from campaign.models import Player, Turn
from campaign.operations import Operation
from rulebook.refusal import Refusal
from turns.history.corrections.base import NO_CHANGE, Correction, one_of
from turns.initiative import in_order

MOST_GOLD = 9999


class Fund(Correction):
    name = "fund"
    title = "Add or take gold"

    def __init__(self, posted: QueryDict | None, player: Player) -> None:
        gold = forms.IntegerField(label="Gold, + or −", min_value=-MOST_GOLD, max_value=MOST_GOLD)
        super().__init__(posted, {"gold": gold})
        self.player = player

    def change(self, op: Operation) -> str:
        gold, reason = self.cleaned_data["gold"], self.cleaned_data["reason"]
        if not gold:
            raise Refusal("Give an amount other than 0.", field="gold")
        ledger.enter(op, ledger.fund_of(self.player), f"Organiser’s correction: {reason}", gold=gold)
        return f"corrected the territory fund of {self.player}: it {'gains' if gold > 0 else 'loses'} {abs(gold)} gc"


class Initiative(Correction):
    name = "initiative"
    title = "Move a player in the order"
    advice = "Moves that have been made already stay as they are."

    def __init__(self, posted: QueryDict | None, turn: Turn, players: list[Player]) -> None:
        self.order = in_order(turn, players)
        fields: dict[str, forms.Field] = {
            "seat": one_of("Player", ((player.seat, player.name) for player in self.order)),
            "place": forms.IntegerField(label="New place", min_value=1, max_value=max(len(self.order), 1)),
        }
        super().__init__(posted, fields)

    def change(self, op: Operation) -> str:
        seat, place = int(self.cleaned_data["seat"]), self.cleaned_data["place"]
        player = next(player for player in self.order if player.seat == seat)
        if op.turn is None or seat not in op.turn.initiative:
            raise Refusal(f"{player} no longer has a place in the order.")
        order = [other for other in op.turn.initiative if other != seat]
        order.insert(place - 1, seat)
        if order == op.turn.initiative:
            raise Refusal(NO_CHANGE)
        was = op.turn.initiative.index(seat) + 1
        op.change(op.turn, initiative=order)
        return f"moved {player} from place {was} to place {order.index(seat) + 1} in this turn’s initiative"
