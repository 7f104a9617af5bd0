"""MAY-9: the form for the figures that an organiser supplies."""

from typing import Any

from django import forms
from django.http import QueryDict

from campaign.forms import NameField
from rulebook.mayhem import fortune
from rulebook.mayhem.figures import ContainerKind, MayhemFigures
from rulebook.refusal import Refusal
from rulebook.settings import Settings
from scenarios.mayhem.figures import NUMBERS, numbers_in_play
from scenarios.mayhem.shifting import ShiftingForm
from scenarios.mayhem.topics import LIMITS, MOST_GOLD, limit_field

_NEW = "new"
_KIND_PARTS = ("name", "price", "heavy", *LIMITS)


class FiguresForm(ShiftingForm):
    pasted = forms.CharField(
        label="Paste the table",
        required=False,
        max_length=20_000,
        strip=False,
        widget=forms.Textarea({"rows": 4}),
        help_text="A line for each roll or range, such as “11 A rusty key” or “12-16 D6 gc”. It replaces those rows.",
    )

    def __init__(self, data: QueryDict | None, settings: Settings) -> None:
        super().__init__(data, initial=_as_fields(settings.mayhem))
        self.numbers = numbers_in_play(settings)
        for name in self.numbers:
            label, unit = NUMBERS[name].label, NUMBERS[name].unit
            self.fields[name] = forms.IntegerField(
                label=f"{label}, in gc" if unit else label,
                min_value=-999 if name == "harlequin_value" else 0,
                max_value=MOST_GOLD,
                required=False,
            )
        for roll in fortune.ROLLS:
            self.fields[f"find-{roll}"] = forms.CharField(
                label=str(roll), max_length=fortune.LONGEST_FIND, required=False
            )
        self.kinds: list[int | str] = [*settings.mayhem.containers, _NEW] if settings.containers else []
        if settings.containers:
            self.fields["chest_is_heavy"] = forms.BooleanField(label="The free chest is heavy", required=False)
        for kind in self.kinds:
            self.fields |= {f"kind-{kind}-{part}": field for part, field in _kind_fields().items()}
        self.remember()

    @property
    def number_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.numbers]

    @property
    def find_fields(self) -> list[forms.BoundField]:
        return [self[f"find-{roll}"] for roll in fortune.ROLLS]

    @property
    def finds_are_faulty(self) -> bool:
        return any(field.errors for field in self.find_fields)

    @property
    def kind_fields(self) -> list[dict[str, Any]]:
        rows = [(kind, {part: self[f"kind-{kind}-{part}"] for part in _KIND_PARTS}) for kind in self.kinds]
        return [row | {"key": kind, "faulty": any(each.errors for each in row.values())} for kind, row in rows]

    def clean_pasted(self) -> dict[int, str]:
        try:
            return fortune.read_table(self.cleaned_data["pasted"])
        except Refusal as refusal:
            raise forms.ValidationError(refusal.message) from None

    def clean(self) -> None:
        for kind in self.kinds:
            name, price = f"kind-{kind}-name", f"kind-{kind}-price"
            if name in self.errors or price in self.errors:
                continue
            if self.cleaned_data[name] and self.cleaned_data[price] is None:
                self.add_error(price, "Give it a price. It may be 0.")
            elif kind == _NEW and not self.cleaned_data[name] and self.cleaned_data[price] is not None:
                self.add_error(name, "Give it a name.")

    def applied_to(self, now: MayhemFigures) -> MayhemFigures:
        given = self.cleaned_data | self.altered(_as_fields(now))
        finds = {roll: given[f"find-{roll}"] for roll in fortune.ROLLS} | self.cleaned_data["pasted"]
        slots = {number: str(number) for number in now.containers} | {1 + max(now.containers, default=0): _NEW}
        kinds: dict[int, ContainerKind] = {}
        for number, slot in slots.items():
            if name := given.get(field := f"kind-{slot}-name"):
                if any(each.name.casefold() == name.casefold() for each in kinds.values()):
                    raise Refusal(f"There is a kind called “{name}” already.", field=field)
                kinds[number] = ContainerKind(**{part: given[f"kind-{slot}-{part}"] for part in _KIND_PARTS})
        plain = {name: given[name] for name in (*NUMBERS, "chest_is_heavy")}
        table = {roll: find for roll, find in finds.items() if find}
        return MayhemFigures.model_validate(dict(now) | plain | {"fortune": table, "containers": kinds})


def _kind_fields() -> dict[str, forms.Field]:
    return {
        "name": NameField(label="Name", max_length=40, required=False),
        "price": limit_field("Price, in gc"),
        "heavy": forms.BooleanField(label="It is heavy", required=False),
        **{name: limit_field(label) for name, label in LIMITS.items()},
    }


def _as_fields(figures: MayhemFigures) -> dict[str, Any]:
    held = {name: getattr(figures, name) for name in (*NUMBERS, "chest_is_heavy")}
    held |= {f"find-{roll}": figures.fortune.get(roll, "") for roll in fortune.ROLLS}
    return held | {f"kind-{key}-{part}": value for key, kind in figures.containers.items() for part, value in kind}
