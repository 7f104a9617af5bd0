"""The forms that choose a campaign's settings: a short one to create it, and a whole one afterwards."""

from typing import Any

from django import forms
from django.http import QueryDict

from accounts.zones import ZoneField
from campaign.forms import MergingForm, NameField
from campaign.models import Campaign, Status
from campaign.seating import MOST_SEATS
from rulebook.defence import works
from rulebook.map.income import terrain_income
from rulebook.settings import START_PRESETS, Settings, Victory
from rulebook.timetable import PACES
from rulebook.wheel_of_time.setting import table_after
from turns.describing import DICE, FRIENDLIES, HOMES, MOVEMENT, OPTIONAL, UNPLAYED
from turns.forms import seats_field
from turns.mustering import FIXED_AT_THE_START

_DEFAULTS = Settings()
_WITHOUT_A_MAP = {"name", "turns", "scenario_table", "friendlies_a_turn", "deals_need_approval", "dice", *OPTIONAL}
_WITHOUT_A_MAP |= {"wheel_of_time"}
_PACES = {
    "fortnightly": "A fortnight a turn: 3 days to move, 9 to fight and 2 to spend",
    "weekly": "A week a turn: 2 days to move, 4 to fight and 1 to spend",
    "when-ready": "No deadlines: a phase closes once everybody is ready. Best for playing alone",
    "by-hand": "I close each phase myself",
}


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
    wheel_of_time = forms.BooleanField(
        label="Set it in the Wheel of Time",
        required=False,
        help_text="Gold marks, no wyrdstone, and its own scenario table. It is fixed once the campaign starts.",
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


def _setting(old: Settings, wheel_of_time: bool, table: str) -> dict[str, Any]:
    return {"wheel_of_time": wheel_of_time, "scenario_table": table_after(old, wheel_of_time, table)}


class NewCampaignForm(_RulesForm):
    seats = seats_field("About how many players?", initial=4, help_text="It sizes the map, which you can draw again.")
    plays = forms.BooleanField(label="I will play too", required=False)
    start = forms.ChoiceField(
        choices={
            "quick-start": "Quick start: three territories and 50 gc each, so that rivals meet at once",
            "from-nothing": "From nothing: a home and an empty fund, so that it opens with a land grab",
            "no-map": "No map: players arrange their own games, and the highest rating wins",
        },
        initial="quick-start",
        widget=forms.RadioSelect,
    )
    computers = forms.IntegerField(
        label="Computer opponents",
        min_value=0,
        max_value=MOST_SEATS,
        initial=0,
        required=False,
        help_text="They count among the players. To play alone, tick “I will play too” and add a few. Simulated "
        "battles spare heroes and pay less, unless you change that with the deadlines’ settings.",
    )
    pace = forms.ChoiceField(
        choices=_PACES,
        initial="fortnightly",
        required=False,
        widget=forms.RadioSelect,
        help_text="Phases close at 20:00, or sooner once everybody is ready. You can set your own later.",
    )

    def __init__(self, data: QueryDict | None, zone: str = "") -> None:
        """`zone` is the organiser's own. If they have none, their browser offers one."""
        super().__init__(data)
        self.fields["zone"] = ZoneField(label="Time zone", held=zone, initial=zone or "UTC", required=False)
        self.fields["zone"].widget.attrs["data-own-zone"] = not zone and not self.is_bound

    def clean(self) -> None:
        given = self.cleaned_data
        taken = (given.get("computers") or 0) + given["plays"]
        if taken > MOST_SEATS:
            self.add_error("computers", f"A campaign has {MOST_SEATS} seats at most, and one of them is yours.")
        elif "seats" in given:
            given["seats"] = max(given["seats"], taken)

    def settings(self) -> Settings:
        given = self.cleaned_data
        setting = _setting(_DEFAULTS, given["wheel_of_time"], _DEFAULTS.scenario_table)
        setting["timetable"] = PACES[given["pace"] or "by-hand"].model_copy(update={"zone": given["zone"] or "UTC"})
        if given["start"] == "no-map":
            victory = Victory(turns=given["turns"])
            return Settings(has_map=False, starting_fund=0, friendlies_a_turn=None, victory=victory, **setting)
        return Settings.model_validate(_chosen(given) | START_PRESETS[given["start"]] | setting)


class SettingsForm(_RulesForm, MergingForm):
    starting_territories = forms.IntegerField(label="Territories to start with", min_value=1, max_value=10)
    starting_fund = forms.IntegerField(label="Territory fund to start with, in gc", min_value=0, max_value=100_000)
    flight_ratio = forms.IntegerField(
        label="Defenders flee from this many times their number", min_value=1, max_value=99
    )
    skittish_flight_ratio = forms.IntegerField(label="The same, for Skaven", min_value=1, max_value=99)
    warband_price = forms.IntegerField(label="Price of another warband, in gc", min_value=1, max_value=100_000)
    most_warbands = forms.IntegerField(label="Most warbands for a player", min_value=1, max_value=9)
    deals_need_approval = forms.BooleanField(label="Deals need an organiser’s approval", required=False)
    dice = forms.ChoiceField(
        label="Whose dice", choices=DICE, help_text="Real dice are typed in, and the chronicle marks them."
    )
    unplayed = forms.ChoiceField(label="A battle that is unplayed when Combat closes", choices=UNPLAYED)
    friendlies = forms.ChoiceField(label="Who may play friendlies", choices=FRIENDLIES)
    friendlies_a_turn = forms.IntegerField(
        label="Friendlies a turn, for each warband",
        min_value=1,
        max_value=99,
        required=False,
        help_text="Leave it empty for no limit.",
    )

    def __init__(self, data: QueryDict | None, campaign: Campaign) -> None:
        self.rules = rules = campaign.ruleset
        super().__init__(data, initial={"name": campaign.name, **dict(rules.settings), **dict(rules.settings.victory)})
        for name in FIXED_AT_THE_START:
            self.fields[name].disabled = campaign.status != Status.MUSTERING
        tables = [(key, table.name) for key, table in rules.library.tables.items()]
        self.fields["scenario_table"] = forms.ChoiceField(label="Scenario table", choices=tables)
        for name, label in OPTIONAL.items():
            self.fields[name] = forms.BooleanField(label=label, required=False)
        for key, enhancement in rules.terrain.enhancements.items():
            price = works.price(key, rules)
            self.fields[f"price-{key}"] = forms.IntegerField(
                label=enhancement.name, min_value=0, max_value=100_000, initial=price
            )
        self._income: dict[str, tuple[str, str]] = {}
        for kind, terrain in rules.terrain.types.items():
            own = rules.settings.income[kind].income_by_list if kind in rules.settings.income else {}
            for list_key in ("", *(key for key in terrain.income_by_list | own if key in rules.catalogue.lists)):
                label = f"{terrain.name}, {rules.catalogue.lists[list_key].name}" if list_key else terrain.name
                name, now = f"income-{kind}-{list_key or 'all'}", terrain_income(kind, list_key, rules)
                self.fields[name] = forms.IntegerField(label=label, min_value=0, max_value=1000, initial=now)
                self._income[name] = (kind, list_key)
        if not rules.settings.has_map:
            for name in self.fields.keys() - _WITHOUT_A_MAP:
                self.fields[name].disabled = True
            self.fields["turns"].help_text = "The highest rating then wins. Leave it empty for no limit."
        self.remember()

    @property
    def income_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self._income]

    @property
    def optional_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in OPTIONAL]

    @property
    def price_fields(self) -> list[forms.BoundField]:
        return [self[f"price-{key}"] for key in self.rules.terrain.enhancements]

    def applied_to(self, campaign: Campaign) -> tuple[str, Settings]:
        """The name and the settings."""
        given = self.laid_over(SettingsForm(None, campaign).held())
        given |= _setting(campaign.ruleset.settings, given["wheel_of_time"], given["scenario_table"])
        return given["name"], self._settings(given, campaign.ruleset.settings)

    def _settings(self, given: dict[str, Any], now: Settings) -> Settings:
        """Only figures that differ from the pack's are stored."""
        income: dict[str, dict[str, Any]] = {}
        for name, (kind, list_key) in self._income.items():
            printed, gold = self.rules.terrain.types[kind], given[name]
            if list_key and gold != printed.income_by_list.get(list_key):
                income.setdefault(kind, {}).setdefault("income_by_list", {})[list_key] = gold
            elif not list_key and gold != printed.income:
                income.setdefault(kind, {})["income"] = gold
        prices = {
            key: given[f"price-{key}"]
            for key, each in self.rules.terrain.enhancements.items()
            if given[f"price-{key}"] != each.price
        }
        plain = {name: given[name] for name in Settings.model_fields if name in given}
        figures = {"income": income, "enhancement_prices": prices}
        return Settings.model_validate(now.model_dump() | plain | _chosen(given) | figures)
