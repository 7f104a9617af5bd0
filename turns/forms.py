"""The organiser's forms."""

from typing import Any

from django import forms
from django.http import QueryDict

from campaign.forms import NameField
from campaign.models import Campaign, Status
from campaign.seating import MOST_SEATS
from rulebook.map.income import terrain_income
from rulebook.refusal import Refusal
from rulebook.settings import START_PRESETS, Settings
from territories.boards import Survey
from territories.models import Territory
from turns.describing import HOMES, MOVEMENT

_DEFAULTS = Settings()


def _seats_field(label: str, **options: Any) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=2, max_value=MOST_SEATS, **options)


class _RulesForm(forms.Form):
    name = NameField(label="Name of the campaign", max_length=80)
    turns = forms.IntegerField(
        label="Length in turns",
        min_value=1,
        max_value=999,
        required=False,
        initial=_DEFAULTS.victory.turns,
        help_text="Whoever then holds the most territories wins. Leave it empty for no limit.",
    )
    movement = forms.ChoiceField(choices=MOVEMENT, initial=_DEFAULTS.movement, widget=forms.RadioSelect)
    pinning = forms.BooleanField(
        required=False, help_text="A warband cannot leave ground that a rival has just entered. It gives more battles."
    )
    homes = forms.ChoiceField(label="How homes are given", choices=HOMES, initial=_DEFAULTS.homes)
    share = forms.IntegerField(
        label="Win early by holding this % of the map", min_value=1, max_value=100, required=False
    )
    key_territories = forms.BooleanField(
        label="Win by holding every key territory", required=False, help_text="You mark them on the map."
    )
    last_with_land = forms.BooleanField(label="Win as the last player with land", required=False)


def _chosen(given: dict[str, Any]) -> dict[str, Any]:
    victory = {name: given[name] for name in ("turns", "share", "key_territories", "last_with_land")}
    return {name: given[name] for name in ("movement", "pinning", "homes")} | {"victory": victory}


class NewCampaignForm(_RulesForm):
    seats = _seats_field("About how many players?", initial=4, help_text="It sizes the map, which you can draw again.")
    plays = forms.BooleanField(label="I will play too", required=False)
    start = forms.ChoiceField(
        choices={
            "quick-start": "Quick start: three territories and 50 gc each, so that rivals meet at once",
            "from-nothing": "From nothing: a home and an empty fund, so that it opens with a land grab",
        },
        initial="quick-start",
        widget=forms.RadioSelect,
    )

    def settings(self) -> Settings:
        return Settings.model_validate(_chosen(self.cleaned_data) | START_PRESETS[self.cleaned_data["start"]])


class SettingsForm(_RulesForm):
    starting_territories = forms.IntegerField(label="Territories to start with", min_value=1, max_value=10)
    starting_fund = forms.IntegerField(label="Territory fund to start with, in gc", min_value=0, max_value=100_000)

    def __init__(self, data: QueryDict | None, campaign: Campaign) -> None:
        self.rules = rules = campaign.ruleset
        super().__init__(data, initial={"name": campaign.name, **dict(rules.settings), **dict(rules.settings.victory)})
        for name in ("homes", "starting_territories", "starting_fund"):
            self.fields[name].disabled = campaign.status != Status.MUSTERING
        self._income: dict[str, tuple[str, str]] = {}
        for kind, terrain in rules.terrain.types.items():
            for list_key in ("", *terrain.income_by_list):
                label = f"{terrain.name}, {rules.catalogue.lists[list_key].name}" if list_key else terrain.name
                name, now = f"income-{kind}-{list_key or 'all'}", terrain_income(kind, list_key, rules)
                self.fields[name] = forms.IntegerField(label=label, min_value=0, max_value=1000, initial=now)
                self._income[name] = (kind, list_key)
        self.fields["shown"] = forms.JSONField(initial=self._held(), widget=forms.HiddenInput, required=False)

    def _held(self) -> dict[str, Any]:
        return {field.name: field.initial for field in self if field.name != "shown"}

    @property
    def income_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self._income]

    def applied_to(self, campaign: Campaign) -> tuple[str, Settings]:
        """The name and the settings. A field left as it was shown never overwrites a newer value."""
        shown = self.cleaned_data["shown"] if isinstance(self.cleaned_data["shown"], dict) else {}
        given = SettingsForm(None, campaign)._held()
        given |= {name: self.cleaned_data[name] for name in given if self.cleaned_data[name] != shown.get(name, ...)}
        return given["name"], self._settings(given)

    def _settings(self, given: dict[str, Any]) -> Settings:
        """Only figures that differ from the pack's are stored."""
        income: dict[str, dict[str, Any]] = {}
        for name, (kind, list_key) in self._income.items():
            printed, gold = self.rules.terrain.types[kind], given[name]
            if list_key and gold != printed.income_by_list[list_key]:
                income.setdefault(kind, {}).setdefault("income_by_list", {})[list_key] = gold
            elif not list_key and gold != printed.income:
                income.setdefault(kind, {})["income"] = gold
        start = {name: given[name] for name in ("starting_territories", "starting_fund")}
        return Settings.model_validate(self.rules.settings.model_dump() | _chosen(given) | start | {"income": income})


class RedrawForm(forms.Form):
    seats = _seats_field("For how many players?")


class HomesForm(forms.Form):
    """One field for each player who has no land, named by the player's key."""

    def __init__(self, data: QueryDict | None, rows: Survey, *, placing: bool) -> None:
        super().__init__(data)
        self.drawn = str(min(row.pk for row in rows.territories.values()))  # differs each time the map is drawn
        free = sorted((row.name, key) for key, row in rows.territories.items() if row.owner is None)
        choices = [("", "Draw one fairly"), *((key, name) for name, key in free)]
        for key, player in rows.players.items():
            if placing and not rows.board.owned_by(key):
                self.fields[key] = forms.ChoiceField(label=player.name, choices=choices, required=False)

    def placed(self) -> dict[str, str]:
        homes = {player: home for player, home in self.cleaned_data.items() if home}
        if homes and not (self.data.get("drawn") == self.drawn and Territory.objects.filter(pk=self.drawn).exists()):
            raise Refusal("The map has been drawn again since you chose these homes. Check them on the new map.")
        return homes


class EndForm(forms.Form):
    winners = forms.MultipleChoiceField(
        label="Who has won?", widget=forms.CheckboxSelectMultiple, error_messages={"required": "Tick a winner."}
    )
    reason = forms.CharField(label="Why, for the chronicle", max_length=300)

    def __init__(self, data: QueryDict | None, players: dict[str, str]) -> None:
        super().__init__(data)
        self.fields["winners"].choices = list(players.items())  # type: ignore[attr-defined]
