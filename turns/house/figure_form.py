"""A form in which each field stands for one place in the house rules."""

from dataclasses import dataclass, field
from typing import Any

from django import forms
from django.http import QueryDict

from campaign.forms import MergingForm
from rulebook.house.written import REMOVED, Path, Written
from turns.house.fields import Ticks
from turns.house.standing import Standing, alike, is_changed, put_back, with_value

KEY = "*"  # in a path, the entry's key, which a new entry has only once it is named


@dataclass(frozen=True)
class Place:
    path: tuple[str, ...]
    default: Any  # what an empty field means, and what it means for the packs to say nothing


@dataclass
class Group:
    """Fields under one heading. `only` names the categories of item that it is shown for."""

    title: str = ""
    help: str = ""
    folded: bool = False
    only: str = ""
    fields: list[forms.BoundField] = field(default_factory=list)

    @property
    def in_use(self) -> int:
        """How many figures and ticks it holds, to show while it is folded."""
        values = [each.value() for each in self.fields if each.name != "follow"]
        return sum(len(value) if isinstance(value, list) else bool(value) for value in values)

    @property
    def has_errors(self) -> bool:
        return any(each.errors for each in self.fields)


class FigureForm(MergingForm):
    """Subclasses call `group` and `place`, then `remember`. It writes only what the reader altered."""

    has_shipped_figures = True

    def __init__(self, data: QueryDict | None, written: Written, key: str = "") -> None:
        super().__init__(data)
        self.standing, self._shipped = Standing(written), Standing({})
        self.key = key
        self.places: dict[str, Place] = {}
        self.groups: list[Group] = []

    def group(self, title: str = "", help_text: str = "", *, folded: bool = False, only: str = "") -> None:
        self.groups.append(Group(title, help_text, folded, only))

    def place(self, name: str, path: Path, control: forms.Field, default: Any = REMOVED, read: Path = ()) -> None:
        """`read` is where its value comes from, if not from `path`."""
        self.places[name] = Place(tuple(path), default)
        source = keyed(read or path, self.key)
        self.initial[name] = _as_field(control, self.standing.at(source, default), default)
        if isinstance(control, Ticks):
            control.admit(self.initial[name])
        if not read and is_changed(self.standing.written, source) and self.has_shipped_figures:
            before = _in_words(control, self._shipped.at(source, default), default)
            control.help_text = f"{control.help_text} As shipped: {before}".strip()
        self.show(name, control)

    def show(self, name: str, control: forms.Field) -> None:
        self.fields[name] = control
        self.groups[-1].fields.append(self[name])

    def altered(self) -> list[str]:
        shown = self.cleaned_data["shown"]
        before = shown if isinstance(shown, dict) else {}
        return [name for name in self.places if name not in before or not alike(self.cleaned_data[name], before[name])]

    def applied_to(self, written: Written) -> Written:
        return self.write(written, self.altered())

    def write(self, written: Written, chosen: list[str]) -> Written:
        for name in chosen:
            place, value = self.places[name], self.cleaned_data[name]
            stored = place.default if value is None or value == "" else value
            written = with_value(written, keyed(place.path, self.key), stored, place.default)
        return written

    def put_back(self, written: Written) -> Written:
        for place in self.places.values():
            written = put_back(written, keyed(place.path, self.key))
        return written

    @property
    def is_changed(self) -> bool:
        return any(is_changed(self.standing.written, keyed(each.path, self.key)) for each in self.places.values())

    def field_at(self, path: Path) -> str | None:
        """The field that a fault at this path belongs to."""
        places = ((name, keyed(place.path, self.key)) for name, place in self.places.items())
        return next((name for name, own in places if tuple(path[: len(own)]) == own), None)


def keyed(path: Path, key: str) -> tuple[str, ...]:
    return tuple(key if step == KEY else step for step in path)


def _as_field(control: forms.Field, value: Any, default: Any) -> Any:
    """As the field would give it back, if it were left alone."""
    if isinstance(control, forms.IntegerField):
        return None if value == REMOVED or (value == default and not control.required) else value
    return "" if value is None or value == REMOVED else value


def _in_words(control: forms.Field, value: Any, default: Any) -> str:
    value = _as_field(control, value, default)
    if isinstance(control, forms.BooleanField):
        return "ticked." if value else "not ticked."
    if isinstance(control, forms.ChoiceField):
        labels = dict(control.choices)  # type: ignore[arg-type]
        value = ", ".join(str(labels.get(key, key)) for key in (value if isinstance(value, list) else [value]))
    words = str(control.prepare_value(value)) if value not in (None, "") else "empty"
    return f"{words.removesuffix('.')}."
