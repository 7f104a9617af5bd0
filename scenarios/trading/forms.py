from collections.abc import Callable
from inspect import Parameter, signature

from django import forms

from campaign.operations import Operation
from rulebook.refusal import Refusal
from scenarios.market import Shopper
from scenarios.trading import dealing
from scenarios.trading.counter import Counter

_DEALS: dict[str, Callable[..., str | None]] = {
    "buy": dealing.buy,
    "buy-find": dealing.buy_find,
    "sell": dealing.sell,
    "move": dealing.move,
    "search": dealing.search,
    "ask-price": dealing.ask_price,
    "haggle": dealing.haggle,
    "haggle-over-find": dealing.haggle_over_find,
    "study": dealing.study,
    "read-map": dealing.read_map,
}


class DealForm(forms.Form):
    """Any of the trading post's buttons. Its fields are named as the arguments of the function that does the deal."""

    deal = forms.ChoiceField(choices=[(deal, deal) for deal in _DEALS])
    item = forms.CharField(required=False, max_length=60)
    material = forms.CharField(required=False, max_length=20)
    source = forms.CharField(required=False, max_length=60)
    piece = forms.IntegerField(required=False)
    name = forms.CharField(required=False, strip=False)
    warrior = forms.IntegerField(required=False)
    pieces = forms.IntegerField(required=False)
    price = forms.IntegerField(required=False)
    own_dice = forms.BooleanField(required=False)

    def carry_out(self, op: Operation, shopper: Shopper) -> str | None:
        if not self.is_valid():
            raise _unreadable(next(iter(self.errors)))
        deal = _DEALS[self.cleaned_data["deal"]]
        _, *arguments = signature(deal).parameters.values()
        given = {}
        for argument in arguments:
            if (value := self.cleaned_data[argument.name]) not in (None, ""):
                given[argument.name] = value
            elif argument.default is Parameter.empty:
                raise _unreadable(argument.name)
        return deal(Counter.serve(op, shopper, own_dice=self.cleaned_data["own_dice"]), **given)


def _unreadable(field: str) -> Refusal:
    return Refusal(f"The form’s “{field}” was missing or could not be read. Reload the page, and try again.")
