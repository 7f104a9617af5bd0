"""Time zones that a person can choose."""

from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms

_REGIONS = ("Africa", "America", "Antarctica", "Arctic", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific")


@cache
def known_zones() -> frozenset[str]:
    return frozenset(available_timezones() - {"localtime", "Factory"})


def zone_in_words(key: str) -> str:
    return key.replace("_", " ")


@cache
def _choices() -> list[tuple[str, Any]]:
    """By city, since that is what somebody types to find theirs."""
    regions: dict[str, list[tuple[str, str]]] = {region: [] for region in _REGIONS}
    for key in known_zones():
        region, *places = key.split("/")
        if region in regions:
            regions[region].append((zone_in_words(", ".join(reversed(places))), key))
    return [("UTC", "UTC"), *((region, [(key, name) for name, key in sorted(regions[region])]) for region in _REGIONS)]


class ZoneField(forms.ChoiceField):
    default_error_messages = {"invalid_choice": "There is no time zone called “%(value)s”. Choose one from the list."}

    def __init__(self, *, empty: str = "", held: str = "", **options: Any) -> None:
        """`held` is the zone in use, which a browser may have given under a name that the list leaves out."""
        unlisted = held and held != "UTC" and held.partition("/")[0] not in _REGIONS
        first = [("", empty)] * bool(empty) + [(held, held)] * bool(unlisted)
        super().__init__(choices=[*first, *_choices()], **options)

    def valid_value(self, value: str) -> bool:
        return value in known_zones()
