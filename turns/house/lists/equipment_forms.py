"""The form for an equipment list: what a warrior may buy at founding, and for how much."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.html import format_html

from campaign.forms import NameField
from rulebook.warbands.entries import Equipment
from turns.house.lists.fields import (
    CATEGORIES,
    LONGEST_NAME,
    MOST_GOLD,
    EntryForm,
    Panel,
    Raw,
    boxed,
    flag,
    in_old_order,
    number,
)

NEW_EQUIPMENT: Raw = {"name": "", "prices": {"dagger": 2}, "heroes_only": [], "materials": {}}


class EquipmentForm(EntryForm):
    """Every item has a box, and is on the list if the box holds a price."""

    def _items(self) -> list[Equipment]:
        listed, items = self.start["prices"], self.catalogue.items.values()
        return [item for item in items if item.key in listed or not (item.found_only or item.imported)]

    def offered(self) -> dict[str, forms.Field]:
        fields: dict[str, forms.Field] = {"name": NameField(label="Name", max_length=LONGEST_NAME)}
        for item in self._items():
            usual = format_html('{} <small class="d-block faded">usually {} gc</small>', item.name, item.price)
            label = item.name if item.key in self.start["prices"] else usual
            fields[f"price_{item.key}"] = boxed(number(label, 0, MOST_GOLD, required=False))
            fields[f"heroes_{item.key}"] = flag("Heroes")
            fields[f"heroes_{item.key}"].widget.attrs["aria-label"] = f"Heroes only: {item.name}"
        for key, material in self.catalogue.materials.items():
            fields[f"times_{key}"] = number(material.name, 1, 20, "Times the price.", required=False)
        return fields

    def values(self, entry: Mapping[str, Any]) -> dict[str, Any]:
        values = {"name": entry["name"]}
        for key in self.catalogue.items:
            values |= {f"price_{key}": entry["prices"].get(key), f"heroes_{key}": key in entry["heroes_only"]}
        return values | {f"times_{key}": entry["materials"].get(key) for key in self.catalogue.materials}

    def stored(self, values: dict[str, Any], now: Mapping[str, Any]) -> Raw:
        def figures(prefix: str, old: Mapping[str, int]) -> dict[str, int]:
            sent = {name.removeprefix(prefix): value for name, value in values.items() if name.startswith(prefix)}
            return {key: figure for key, figure in {**old, **sent}.items() if figure is not None}

        prices = figures("price_", now["prices"])
        heroes_only = [key for key in prices if values.get(f"heroes_{key}", key in now["heroes_only"])]
        return {
            "name": values["name"],
            "prices": prices,
            "heroes_only": in_old_order(heroes_only, now["heroes_only"]),
            "materials": figures("times_", now["materials"]),
        }

    @property
    def panels(self) -> list[Panel]:
        def boxes(items: list[Equipment]) -> list[str]:
            return [f"{box}_{item.key}" for item in items for box in ("price", "heroes")]

        listed = [item for item in self._items() if item.key in self.start["prices"]]
        others = [item for item in self._items() if item.key not in self.start["prices"]]
        note = "Prices in gc at founding. Clear one to take the item off. Tick what only heroes may have."
        panels = [self.panel("", "name"), self.panel("On the list", *boxes(listed), style="prices", note=note)]
        for category, name in CATEGORIES:
            if names := boxes([item for item in others if item.category == category]):
                panels.append(self.panel(f"Add {name.lower()}", *names, style="prices", folded=True))
        times = [f"times_{key}" for key in self.catalogue.materials]
        metals = ", ".join(self.catalogue.materials[key].name for key in self.start["materials"])
        return [*panels, self.panel("Weapons in rare metals", *times, style="pairs", folded=True, note=metals)]
