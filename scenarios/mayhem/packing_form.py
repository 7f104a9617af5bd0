"""MAY-2: the form that says what goes in each container."""

from collections.abc import Sequence

from django import forms
from django.http import QueryDict

from rulebook.mayhem.keeping import Container
from rulebook.mayhem.packing import CHEST, Load
from rulebook.roster import Item
from scenarios.mayhem.shifting import ShiftingForm


def labels(containers: Sequence[Container]) -> dict[int, str]:
    """Containers of one name are told apart by a count."""
    told = {}
    for each in containers:
        alike = [other.number for other in containers if other.name == each.name]
        told[each.number] = f"{each.name} {alike.index(each.number) + 1}" if len(alike) > 1 else each.name
    return told


class PackingForm(ShiftingForm):
    def __init__(self, data: QueryDict | None, containers: Sequence[Container], stash: Sequence[Item]) -> None:
        super().__init__(data, initial=_as_fields(containers))
        self.names, self.stash = labels(containers), stash
        for number in self.names.keys() - {CHEST}:
            for part, label in (("gold", "Gold, in gc"), ("shards", "Shards")):
                self.fields[f"{part}-{number}"] = forms.IntegerField(label=label, min_value=0, required=False)
        for item in stash:
            self.fields[f"item-{item.number}"] = forms.TypedChoiceField(
                label=item.name,
                choices=self.names,
                coerce=int,
                required=False,
                error_messages={"invalid_choice": "That container is gone. Choose another."},
            )
        self.remember()

    @property
    def container_fields(self) -> list[tuple[str, forms.BoundField, forms.BoundField]]:
        others = ((number, name) for number, name in self.names.items() if number != CHEST)
        return [(name, self[f"gold-{number}"], self[f"shards-{number}"]) for number, name in others]

    @property
    def item_fields(self) -> list[forms.BoundField]:
        return [self[f"item-{item.number}"] for item in self.stash]

    def loads(self, now: Sequence[Container]) -> dict[int, Load]:
        given, items = self.altered(_as_fields(now)), [number for each in now for number in each.items]
        wanted = {each.number for each in now} | {given[f"item-{number}"] or CHEST for number in items}
        return {
            number: Load(
                given.get(f"gold-{number}") or 0,
                given.get(f"shards-{number}") or 0,
                tuple(item for item in items if given[f"item-{item}"] == number),
            )
            for number in wanted - {CHEST}
        }


def _as_fields(containers: Sequence[Container]) -> dict[str, int]:
    held = {f"item-{item}": each.number for each in containers for item in each.items}
    for each in containers:
        if each.number != CHEST:
            held |= {f"gold-{each.number}": each.gold, f"shards-{each.number}": each.shards}
    return held
