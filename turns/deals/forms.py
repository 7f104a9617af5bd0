"""The offer form, whose fields are what the two players have, and the form that answers an offer."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from django import forms
from django.forms import BoundField
from django.http import QueryDict

from campaign.models import Player
from rulebook import deals
from rulebook.deals import BetweenWarbands, FundGold, Gear, Land, Part, Prisoner, TreasuryGold, Warband, Wyrdstone
from rulebook.map.income import income
from turns.deals.dealing import LONGEST_MESSAGE
from turns.deals.describing import land_in_words
from turns.deals.estates import Inventory
from turns.deals.sides import Shelf, Side, Tick, Wares
from warbands.models import Roster

_MOST = 100_000


def _message() -> forms.CharField:
    area = forms.Textarea({"class": "form-control", "rows": 2, "maxlength": LONGEST_MESSAGE})
    return forms.CharField(required=False, widget=area)


def _read(*, required: bool) -> forms.IntegerField:
    lost = dict.fromkeys(("required", "invalid"), "The page did not say which terms you read. Open the offer again.")
    return forms.IntegerField(required=required, widget=forms.HiddenInput, error_messages=lost)


def _amount(label: str, held: str) -> forms.IntegerField:
    box = forms.NumberInput({"class": "form-control", "inputmode": "numeric", "placeholder": "0"})
    wrong = dict.fromkeys(("invalid", "min_value", "max_value"), f"{label}: give a whole number from 0 to {_MOST:,}.")
    return forms.IntegerField(
        label=label, help_text=held, required=False, min_value=0, max_value=_MOST, widget=box, error_messages=wrong
    )


class AnswerForm(forms.Form):
    read = _read(required=True)
    message = _message()


class OfferForm(forms.Form):
    """Written by `player`, who is shown what their own purses hold and nothing of the other's."""

    read = _read(required=False)
    message = _message()

    def __init__(
        self, data: QueryDict | None, inventory: Inventory, player: Player, other: Player, start: Sequence[Part] = ()
    ) -> None:
        super().__init__(data)
        self.inventory, self.player = inventory, player
        self._ticks: dict[str, list[tuple[str, str, str, str]]] = {}
        self._ways = {"give": (player, other), "ask": (other, player)}
        for way, (giver, taker) in self._ways.items():
            if inventory.rules.settings.has_map:
                self._add_holdings(way, giver)
            for warband in self._givers(giver, taker):
                self._add_warband(f"{way}-{warband.number}", warband, taker)
            self._add_captives(f"{way}-captives", giver, taker)
        for part in start:
            self._start_with(part)

    def sides(self) -> list[Side]:
        return [
            Side(
                giver,
                taker,
                self._shelf(f"{way}-land") if f"{way}-land" in self.fields else None,
                self._optional(f"{way}-fund"),
                [self._wares(f"{way}-{warband.number}", warband) for warband in self._givers(giver, taker)],
                self._shelf(f"{way}-captives"),
                self._optional(f"{way}-captives-to"),
            )
            for way, (giver, taker) in self._ways.items()
        ]

    def parts(self) -> list[Part]:
        """The terms as filled in, less anything that is no longer there to give."""
        found: list[Part] = []
        for way, (giver, taker) in self._ways.items():
            who: dict[str, Any] = {"giver": giver.key, "taker": taker.key}
            for key, name, *_ in self._ticks.get(f"{way}-land", ()):
                if key in self._values.get(f"{way}-land", ()):
                    found.append(Land(**who, territory=key, name=name))
            if gold := self._values.get(f"{way}-fund"):
                found.append(FundGold(**who, gold=gold))
            for warband in self._givers(giver, taker):
                found += self._parts_from(f"{way}-{warband.number}", warband, taker)
            found += self._prisoners(f"{way}-captives", giver, taker)
        return found

    @property
    def _values(self) -> Mapping[str, Any]:
        return self.cleaned_data if self.is_bound else self.initial

    def _givers(self, giver: Player, taker: Player) -> list[Roster]:
        return self.inventory.warbands_of(giver) if self.inventory.warbands_of(taker) else []

    def _add_holdings(self, way: str, giver: Player) -> None:
        estate, rules = self.inventory.estate, self.inventory.rules
        for_trade = deals.land_is_for_trade(estate.turn, rules)
        lines = income(estate.board, giver.key, rules).lines if for_trade else ()
        kinds = {line.territory: estate.board.territories[line.territory].type for line in lines}
        land = [
            (line.territory, line.name, land_in_words(estate.board, line, rules), kinds[line.territory])
            for line in lines
        ]
        gone = f"{giver} no longer owns a territory that you ticked. Check the terms, and send them again."
        self._add_shelf(
            f"{way}-land", land, gone if for_trade else "This is the last turn, so no territory can be traded."
        )
        self.fields[f"{way}-fund"] = _amount("Fund gold", self._held(giver, f"{estate.gold[giver.key, None]} gc"))

    def _add_warband(self, prefix: str, warband: Roster, taker: Player) -> None:
        estate, giver = self.inventory.estate, warband.player
        account = (giver.key, warband.number)
        gear = [
            (_tag(item.number, item.key, item.material), item.name, holder or "In the stash", "")
            for holder, item in deals.tradeable(estate.warbands[account])
        ]
        gone = f"{warband} can no longer trade a piece that you ticked. Check the terms, and send them again."
        self._add_shelf(f"{prefix}-gear", gear, gone)
        self.fields[f"{prefix}-gold"] = _amount("Treasury gold", self._held(giver, f"{estate.gold[account]} gc"))
        self.fields[f"{prefix}-shards"] = _amount("Wyrdstone shards", self._held(giver, str(estate.shards[account])))
        self._add_target(prefix, taker)

    def _add_captives(self, name: str, giver: Player, taker: Player) -> None:
        captives = self.inventory.captives_of(giver) if self.inventory.warbands_of(taker) else []
        ticks = [(each.key, str(each), f"Held by {each.captor_name}", "") for each in captives]
        gone = f"{giver} no longer holds a captive that you ticked. Check the terms, and send them again."
        self._add_shelf(name, ticks, gone)
        if not all(self._goes_home(each.key, taker) for each in captives):
            self._add_target(name, taker)

    def _add_target(self, prefix: str, taker: Player) -> None:
        if len(takers := self.inventory.warbands_of(taker)) > 1:
            self.fields[f"{prefix}-to"] = forms.TypedChoiceField(
                label="To which warband",
                choices=[(each.number, each.name) for each in takers],
                coerce=int,
                widget=forms.Select({"class": "form-select"}),
                error_messages=dict.fromkeys(("required", "invalid_choice"), f"Choose one of the warbands of {taker}."),
            )

    def _add_shelf(self, name: str, ticks: list[tuple[str, str, str, str]], gone: str) -> None:
        self._ticks[name] = ticks
        self.fields[name] = forms.MultipleChoiceField(
            choices=[tick[:2] for tick in ticks], required=False, error_messages={"invalid_choice": gone}
        )

    def _held(self, giver: Player, amount: str) -> str:
        return f"You have {amount}" if giver == self.player else ""

    def _start_with(self, part: Part) -> None:
        prefix = "give" if part.giver == self.player.key else "ask"
        if isinstance(part, BetweenWarbands):
            prefix += f"-{part.source.number}"
            self.initial[f"{prefix}-to"] = part.target.number
        match part:
            case Land():
                self.initial.setdefault(f"{prefix}-land", []).append(part.territory)
            case Gear():
                self.initial.setdefault(f"{prefix}-gear", []).append(_tag(part.number, part.key, part.material))
            case Prisoner():
                self.initial.setdefault(f"{prefix}-captives", []).append(part.captive)
                if part.target:
                    self.initial[f"{prefix}-captives-to"] = part.target.number
            case FundGold():
                self.initial[f"{prefix}-fund"] = part.gold
            case TreasuryGold():
                self.initial[f"{prefix}-gold"] = part.gold
            case Wyrdstone():
                self.initial[f"{prefix}-shards"] = part.shards

    def _target(self, prefix: str, taker: Player) -> Warband:
        takers = self.inventory.warbands_of(taker)
        target = next((each for each in takers if each.number == self._values.get(f"{prefix}-to")), takers[0])
        return Warband(number=target.number, name=target.name)

    def _goes_home(self, captive: str, taker: Player) -> bool:
        return self.inventory.estate.captives[captive].owner == taker.key

    def _prisoners(self, field: str, giver: Player, taker: Player) -> Iterator[Part]:
        for key, name, *_ in self._ticks[field]:
            if key in self._values.get(field, ()):
                target = None if self._goes_home(key, taker) else self._target(field, taker)
                yield Prisoner(giver=giver.key, taker=taker.key, captive=key, name=name, target=target)

    def _parts_from(self, prefix: str, source: Roster, taker: Player) -> Iterator[Part]:
        route: dict[str, Any] = {
            "giver": source.player.key,
            "taker": taker.key,
            "source": Warband(number=source.number, name=source.name),
            "target": self._target(prefix, taker),
        }
        for _, item in deals.tradeable(self.inventory.estate.warbands[source.player.key, source.number]):
            if _tag(item.number, item.key, item.material) in self._values.get(f"{prefix}-gear", ()):
                yield Gear(**route, number=item.number, key=item.key, material=item.material, name=item.name)
        if shards := self._values.get(f"{prefix}-shards"):
            yield Wyrdstone(**route, shards=shards)
        if gold := self._values.get(f"{prefix}-gold"):
            yield TreasuryGold(**route, gold=gold)

    def _shelf(self, name: str) -> Shelf:
        ticked = self[name].value() or ()
        return Shelf(self[name], [Tick(*tick, ticked=tick[0] in ticked) for tick in self._ticks[name]])

    def _wares(self, prefix: str, warband: Roster) -> Wares:
        gold, shards = self[f"{prefix}-gold"], self[f"{prefix}-shards"]
        return Wares(warband, self._shelf(f"{prefix}-gear"), gold, shards, self._optional(f"{prefix}-to"))

    def _optional(self, name: str) -> BoundField | None:
        return self[name] if name in self.fields else None


def _tag(number: int, key: str, material: str) -> str:
    return f"{number}/{key}/{material}"
