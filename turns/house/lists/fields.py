"""What the forms of a warband list share: their fields, their panels, and changing only what was altered."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass
from itertools import count
from typing import Any

from django import forms
from django.forms import BoundField
from django.http import QueryDict
from django.utils.text import slugify

from campaign.forms import MergingForm
from rulebook.roster import CHARACTERISTICS
from rulebook.warbands.catalogue import Catalogue
from rulebook.warbands.entries import Named

Raw = dict[str, Any]  # an entry as a pack writes it
LONGEST_NAME = 40
MOST_GOLD = 9999
STATS = tuple(f"stat_{name}" for name in CHARACTERISTICS)
CATEGORIES = [
    ("melee", "Melee weapons"),
    ("missile", "Missile weapons"),
    ("armour", "Armour"),
    ("miscellaneous", "Other gear"),
]


@dataclass(frozen=True)
class Panel:
    """Fields under a heading, for `lists/_panels.html`. `style` is "", "pairs", "stats", "prices" or "icons"."""

    title: str
    fields: list[BoundField]
    style: str = ""
    folded: bool = False
    note: str = ""

    @property
    def faulty(self) -> list[BoundField]:
        return [field for field in self.fields if field.name in field.form.errors]

    @property
    def has_errors(self) -> bool:
        return bool(self.faulty)


class Words(forms.CharField):
    """One paragraph."""

    def __init__(self, label: str, **options: Any) -> None:
        options.setdefault("required", False)
        super().__init__(label=label, max_length=600, widget=forms.Textarea({"rows": 3}), **options)

    def to_python(self, value: Any) -> str:
        return " ".join((super().to_python(value) or "").split())


def number(label: str, least: int, most: int, help_text: str = "", *, required: bool = True) -> forms.IntegerField:
    between = f"Give a whole number from {least} to {most}."
    messages = dict.fromkeys(("required", "invalid", "min_value", "max_value"), between)
    return forms.IntegerField(
        label=label, min_value=least, max_value=most, help_text=help_text, required=required, error_messages=messages
    )


def flag(label: str, help_text: str = "") -> forms.BooleanField:
    return forms.BooleanField(label=label, help_text=help_text, required=False)


def pick(label: str, choices: Iterable[tuple[str, str]], help_text: str = "") -> forms.ChoiceField:
    offered = list(choices)
    required = all(key for key, _ in offered)
    return forms.ChoiceField(label=label, choices=offered, help_text=help_text, required=required)


def ticks(label: str, choices: Iterable[tuple[str, str]], help_text: str = "") -> forms.MultipleChoiceField:
    widget = forms.CheckboxSelectMultiple
    return forms.MultipleChoiceField(
        label=label, choices=list(choices), help_text=help_text, required=False, widget=widget
    )


def named(entries: Mapping[str, Named]) -> list[tuple[str, str]]:
    return [(key, entry.name) for key, entry in entries.items()]


def stat_fields(most: int = 10) -> dict[str, forms.Field]:
    return {field: boxed(number(name, 0, most)) for field, name in zip(STATS, CHARACTERISTICS, strict=True)}


def boxed(field: forms.Field) -> forms.Field:
    """For a "stats" or "prices" panel, which draws its fields without crispy."""
    field.widget.attrs["class"] = "form-control"
    return field


def stat_values(profile: Mapping[str, int] | list[int]) -> dict[str, int]:
    row = profile if isinstance(profile, list) else [profile[name] for name in CHARACTERISTICS]
    return dict(zip(STATS, row, strict=True))


def spare_key(name: str, taken: Container[str], otherwise: str) -> str:
    """A key never changes afterwards, so a name may. `otherwise` serves a name with no Latin letter."""
    stem = slugify(name.replace("_", " "))[:LONGEST_NAME].strip("-")
    stem = stem if stem[:1].isalpha() else f"{otherwise}-{stem}".strip("-")
    return next(key for n in count(1) if (key := stem if n == 1 else f"{stem}-{n}") not in taken)


class EntryForm(MergingForm):
    """Edits one raw entry. A subclass gives `offered`, `values` and `panels`, and `stored` where a field differs."""

    def __init__(self, data: QueryDict | None, catalogue: Catalogue, entry: Mapping[str, Any]) -> None:
        super().__init__(data)
        self.catalogue, self.start = catalogue, entry
        self.taken_names: Iterable[str] = ()  # of the entry's siblings, where no two may share one
        self.fields.update(self.offered())
        self.initial = self._on_the_form(entry)
        for name, value in self.initial.items():
            _make_room(self.fields[name], value)
        self.remember()

    def offered(self) -> dict[str, forms.Field]:
        raise NotImplementedError

    def values(self, entry: Mapping[str, Any]) -> dict[str, Any]:
        """What each field shows of the entry."""
        return dict(entry)

    def stored(self, values: dict[str, Any], now: Mapping[str, Any]) -> Raw:
        """The reverse of `values`."""
        return values

    @property
    def panels(self) -> list[Panel]:
        raise NotImplementedError

    def panel(self, title: str, *names: str, style: str = "", folded: bool = False, note: str = "") -> Panel:
        return Panel(title, [self[name] for name in names if name in self.fields], style, folded, note)

    def entry(self, now: Mapping[str, Any]) -> Raw:
        """`now`, which may be newer than this form, with whatever the reader altered."""
        held, shown = self._on_the_form(now), self.cleaned_data["shown"]
        # An item made since the tab was opened had no box in it, and so was not cleared by the reader.
        unseen = {name: held[name] for name in held if name not in shown} if isinstance(shown, dict) else {}
        return {**now, **self.stored(self.laid_over(held) | unseen, now)}

    def additions(self) -> Raw:
        """House rules of other sections that the entry needs, to be merged in."""
        return {}

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if name.casefold() in {each.casefold() for each in self.taken_names}:
            raise forms.ValidationError(f"There is one called {name} already. Pick another name.")
        return name

    def _on_the_form(self, entry: Mapping[str, Any]) -> dict[str, Any]:
        values = self.values(entry)
        shown = {name: values.get(name, "") for name in self.fields if name != "shown"}
        for name, field in self.fields.items():
            if isinstance(field, forms.MultipleChoiceField):  # in the order in which a browser sends them
                shown[name] = [key for key, _ in field.widget.choices if key in shown[name]]
        return shown


def _make_room(field: forms.Field, value: Any) -> None:
    """A pack or an import may hold more than a form offers. Then the house rules' own check is the only limit."""
    try:
        field.run_validators(value)
    except forms.ValidationError:
        field.validators = []
        for limit in ("min", "max", "maxlength"):
            field.widget.attrs.pop(limit, None)


def in_old_order(keys: Iterable[str], old: Iterable[str]) -> list[str]:
    """So that ticking the same boxes is no change."""
    places = {key: place for place, key in enumerate(old)}
    return sorted(keys, key=lambda key: places.get(key, len(places)))
