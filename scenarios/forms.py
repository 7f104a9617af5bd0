"""The data sheet as a form, and the organiser's smaller forms."""

from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Any

from django import forms
from django.forms import BoundField
from django.http import QueryDict

from campaign.models import Player
from rulebook.scenarios.entries import Scenario
from rulebook.scenarios.forces import Fighter, Lineup
from rulebook.scenarios.report import Casualty, Report
from rulebook.scenarios.winning import with_its_winner
from rulebook.wording import listed
from scenarios.engagements import Engagement, Party
from scenarios.tally_fields import Asked, TallyFields

DRAW = "draw"
NOBODY = "nobody"
_UNNAMED = "unnamed"


def _say_who(fallen: str) -> str:
    return f"Say who put {fallen} out of action, or that nobody did."


def _reason() -> forms.CharField:
    return forms.CharField(
        label="Reason, for the chronicle",
        max_length=500,
        widget=forms.TextInput(attrs={"class": "form-control"}),
        error_messages={"required": "Give a reason, so that the chronicle shows it."},
    )


def _winner(engagement: Engagement) -> forms.ChoiceField:
    sides = [(str(party.lineup.number), party.lineup.name) for party in engagement.playing]
    errors = {"required": "Say who won, or that it was a draw.", "invalid_choice": "That side is not in this battle."}
    return forms.ChoiceField(choices=[*sides, (DRAW, "A draw")], error_messages=errors)


@dataclass(frozen=True)
class Model:
    """One model's two questions: did it go out of action, and at whose hand?"""

    label: str
    out: BoundField
    by: BoundField


@dataclass(frozen=True)
class Column:
    """All that the sheet asks about one side."""

    party: Party
    warriors: list[tuple[Fighter, list[Model]]]
    tallies: list[Asked]


class SheetForm(forms.Form):
    scenario = forms.CharField(required=False, widget=forms.HiddenInput)
    copied = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(
        self, data: QueryDict | None, engagement: Engagement, scenario: Scenario, start: Report | None, copied: str = ""
    ) -> None:
        """`start` fills the form in, and `copied` is its seal if it is somebody else's account."""
        super().__init__(data, initial={"scenario": scenario.key, "copied": copied})
        self.engagement = engagement
        self.played, self.tallies = scenario, TallyFields(self, scenario, engagement.muster, start or Report(None))
        if not scenario.scored:
            self.fields["winner"] = _winner(engagement)
        if start:
            self.initial["winner"] = str(start.winner or DRAW)
        start = start or Report(None)
        self.columns = [
            Column(
                party,
                [(fighter, self._models(fighter, party.lineup, start)) for fighter in party.lineup.fighters],
                self.tallies.by_side[party.lineup.number],
            )
            for party in engagement.playing
        ]

    def _models(self, fighter: Fighter, side: Lineup, start: Report) -> list[Model]:
        enemies = [
            (enemy.name, [(each.key, each.name) for each in enemy.fighters])
            for enemy in self.engagement.muster.enemies(side)
        ]
        hands: list[Any] = [("", "At whose hand?"), *enemies, (NOBODY, "Nobody: a fall or other mishap")]
        models = []
        for number, hand in zip_longest(range(1, fighter.models + 1), start.hands(fighter.key)):
            out, by = f"out-{fighter.key}-{number}", f"by-{fighter.key}-{number}"
            label = f"{fighter.name}, model {number}" if fighter.models > 1 else fighter.name
            self.fields[out] = forms.BooleanField(required=False, initial=hand is not None)
            self.fields[by] = forms.CharField(
                required=False,
                initial=NOBODY if hand == "" else hand,
                widget=forms.Select({"class": "form-select", "aria-label": f"Who felled {label}"}, hands),
            )
            models.append(Model(label, self[out], self[by]))
        return models

    def clean(self) -> None:
        conceded = (party for party in self.engagement.parties if party.side.conceded)
        departed = {fighter.key: party.lineup.name for party in conceded for fighter in party.lineup.fighters}
        for _, model in self._fallen():
            hand = self.cleaned_data.get(model.by.name)
            if not hand:
                self.add_error(model.by.name, forms.ValidationError(_say_who(model.label), code=_UNNAMED))
            elif hand in departed:
                cause = f"{departed[hand]} has conceded, and so did not play"
                self.add_error(model.by.name, f"Say again who put {model.label} out of action: {cause}.")

    def _fallen(self) -> list[tuple[Fighter, Model]]:
        return [
            (fighter, model)
            for column in self.columns
            for fighter, models in column.warriors
            for model in models
            if self.cleaned_data.get(model.out.name)
        ]

    @property
    def report(self) -> Report:
        given = self.cleaned_data
        hands = [(fighter.key, given[model.by.name]) for fighter, model in self._fallen()]
        casualties = tuple(Casualty(victim, "" if hand == NOBODY else hand) for victim, hand in hands)
        report = Report(None, casualties, self.tallies.counts)
        if not self.played.scored:
            return replace(report, winner=None if given["winner"] == DRAW else int(given["winner"]))
        return with_its_winner(report, self.played, self.engagement.muster)

    @property
    def complaints(self) -> list[str]:
        """For the top of the page. One sentence covers all who fell at no named hand."""
        fallen = self._fallen() if self.errors else []
        unnamed = {model.by.name: fighter.name for fighter, model in fallen if self.has_error(model.by.name, _UNNAMED)}
        said = [str(error) for name, errors in self.errors.items() if name not in unnamed for error in errors]
        if unnamed:
            said.append(_say_who(listed(dict.fromkeys(unnamed.values()))))
        return list(dict.fromkeys(said))


class RulingForm(SheetForm):
    reason = _reason()


class ScenarioForm(forms.Form):
    scenario = forms.ChoiceField(
        widget=forms.Select(attrs={"class": "form-select"}),
        error_messages=dict.fromkeys(["required", "invalid_choice"], "Choose one of this campaign's scenarios."),
    )
    reason = _reason()

    def __init__(self, data: QueryDict | None, scenarios: list[Scenario], current: str) -> None:
        super().__init__(data, initial={"scenario": current}, auto_id="change-%s")
        field = self.fields["scenario"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = [(scenario.key, scenario.name) for scenario in scenarios]


class AwardForm(forms.Form):
    reason = _reason()

    def __init__(self, data: QueryDict | None, engagement: Engagement) -> None:
        super().__init__(data, auto_id="award-%s")
        self.fields["winner"] = _winner(engagement)


class ForfeitForm(forms.Form):
    reason = _reason()

    def __init__(self, data: QueryDict | None, engagement: Engagement) -> None:
        super().__init__(data, auto_id="forfeit-%s")
        self._players = {str(party.player.seat): party.player for party in engagement.playing}
        errors = {"required": "Say who turned up.", "invalid_choice": "That side is not in this battle."}
        choices = [(seat, player.name) for seat, player in self._players.items()]
        self.fields["present"] = forms.MultipleChoiceField(choices=choices, error_messages=errors)

    @property
    def turned_up(self) -> list[Player]:
        return [player for seat, player in self._players.items() if seat in self.cleaned_data["present"]]
