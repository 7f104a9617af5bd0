"""The form for a list's own name, leader, limits and special rules."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.html import format_html

from campaign.forms import NameField
from campaign.templatetags.cometfall import icon
from rulebook.house.bounds import MOST_MODELS
from rulebook.house.sound_lists import ICONS
from rulebook.warbands.catalogue import core_catalogue
from rulebook.warbands.entries import Equipment
from turns.house.lists import editing
from turns.house.lists.fields import (
    LONGEST_NAME,
    MOST_GOLD,
    Panel,
    Raw,
    Words,
    in_old_order,
    named,
    number,
    pick,
    ticks,
)
from turns.house.lists.special_rules import RuledForm

_LIKE = (
    "It is treated as that list wherever a rule names lists: income, flight, who sells to it, which hired swords "
    "work for it, succession, captives and scenarios. With none, only what names this list applies."
)


class DetailsForm(RuledForm):
    """All of a list but its warriors and equipment. A shipped list is never like another."""

    def __init__(self, *args: Any, shipped: bool) -> None:
        self.shipped = shipped
        super().__init__(*args)

    def offered(self) -> dict[str, forms.Field]:
        lists = core_catalogue().lists
        label = '{}<span class="visually-hidden">{}</span>'
        heroes = [(key, unit["name"]) for key, unit in self.start["units"].items() if unit["kind"] == "hero"]
        fields = {
            "name": NameField(label="Name", max_length=LONGEST_NAME),
            "text": Words("Description", help_text="Players read it when they choose a warband."),
            "icon": forms.ChoiceField(
                label="Icon",
                choices=[(key, format_html(label, icon(key), key.capitalize())) for key in ICONS],
                widget=forms.RadioSelect,
            ),
            "like": pick("Counts as", [("", "No other list"), *named(lists)], _LIKE),
            "leader": pick("Leader", heroes, "Every warband has exactly one."),
            "starting_gold": number("Starting gold", 1, MOST_GOLD, "In gc."),
            "max_heroes": number("Most heroes", 1, 12),
            "min_models": number("Fewest models", 1, MOST_MODELS),
            "max_models": number("Most models", 1, MOST_MODELS),
            "rarity_bonus": number("Rare item bonus", -6, 6, "Added to each search."),
            "extra_shards": number("Extra shards", 0, 6, "After each exploration."),
            **self.rule_fields(),
            "barred_items": ticks("", sorted(named(self._on_sale()), key=lambda choice: choice[1].casefold())),
            "given_names": Words("Names for promoted henchmen", help_text="With commas between."),
        }
        return {name: field for name, field in fields.items() if not (self.shipped and name == "like")}

    def _on_sale(self) -> dict[str, Equipment]:
        barred, items = self.start["barred_items"], self.catalogue.items
        return {key: item for key, item in items.items() if key in barred or not (item.found_only or item.imported)}

    def values(self, entry: Mapping[str, Any]) -> dict[str, Any]:
        leader = next(key for key, unit in entry["units"].items() if unit["leader"])
        return {**entry, "leader": leader, "given_names": ", ".join(entry["given_names"])}

    def stored(self, values: dict[str, Any], now: Mapping[str, Any]) -> Raw:
        units = editing.led_by(dict(now), values.pop("leader"))["units"]
        return values | {
            "units": units,
            "given_names": _names(values["given_names"]) or ["Nameless"],
            "barred_items": in_old_order(values["barred_items"], now["barred_items"]),
        }

    @property
    def panels(self) -> list[Panel]:
        limits = ("starting_gold", "max_heroes", "min_models", "max_models", "rarity_bonus", "extra_shards")
        barred = ", ".join(self.catalogue.items[key].name for key in self.start["barred_items"])
        return [
            self.panel("", "name", "text", "leader", "like"),
            self.panel("Limits", *limits, style="pairs"),
            self.panel("", "icon", style="icons"),
            *self.rule_panels(),
            self.panel("Items that it never buys", "barred_items", folded=True, note=barred or "None"),
            self.panel("Names", "given_names", folded=True),
        ]

    def clean_given_names(self) -> str:
        field = NameField(max_length=LONGEST_NAME)
        return ", ".join(field.clean(name) for name in _names(self.cleaned_data["given_names"]))

    def clean(self) -> dict[str, Any]:
        sent = super().clean()
        if "max_models" in sent and sent.get("min_models", 0) > sent["max_models"]:
            self.add_error("max_models", f"That is below the fewest models, {sent['min_models']}.")
        return sent


def _names(typed: str) -> list[str]:
    return list(dict.fromkeys(name.strip() for name in typed.split(",") if name.strip()))
