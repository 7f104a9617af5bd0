"""The part of a data sheet that a scenario's tallies ask for."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.forms import BoundField

from rulebook.scenarios.entries import Scenario, Tally
from rulebook.scenarios.forces import Fighter, Lineup
from rulebook.scenarios.muster import Muster
from rulebook.scenarios.report import Count, Report, asked_of, count_field, most_possible, place_field, scorers
from rulebook.wording import ordinal

_MOST_BUTTONS = 7  # a longer row of numbers does not fit a phone
_LONGEST_LIST = 31
_MOST_UNFOLDED = 5  # tallies


@dataclass(frozen=True)
class Asked:
    """One tally's questions: of a side, of each of its warriors, or of its places."""

    name: str
    fields: list[BoundField]
    per_warrior: bool = False
    folds: bool = False  # behind its name, to keep a long sheet short

    @property
    def in_use(self) -> bool:
        return any(field.errors or field.value() not in (None, "", "0", 0) for field in self.fields)


class TallyFields:
    """Adds its fields to the form, filled in from `start`."""

    def __init__(self, form: forms.Form, scenario: Scenario, muster: Muster, start: Report) -> None:
        self._form, self._start = form, start
        self._folds = len(scenario.tallies) > _MOST_UNFOLDED
        self._counted: dict[str, Count] = {}
        self._placed: dict[str, dict[str, Count]] = {}
        self.places = [
            Asked(tally.name, [self._place(tally, place, scenario, muster) for place in range(1, tally.places + 1)])
            for tally in scenario.tallies
            if tally.places
        ]
        self.by_side = {
            side.number: [asked for tally in asked_of(side, scenario) if (asked := self._ask(tally, side))]
            for side in muster.sides
        }

    @property
    def counts(self) -> tuple[Count, ...]:
        given = self._form.cleaned_data
        counted = (Count(c.side, c.tally, int(given[name] or 0), c.warrior) for name, c in self._counted.items())
        return (*counted, *(choices[given[name]] for name, choices in self._placed.items() if given[name]))

    def _ask(self, tally: Tally, side: Lineup) -> Asked | None:
        if tally.only_places:
            return None
        name = f"{tally.name}, after the {ordinal(tally.places)}" if tally.places else tally.name
        if tally.per == "side":
            return Asked(name, [self._count(tally, side)])
        fields = [self._count(tally, side, fighter) for fighter in scorers(tally, side)]
        return Asked(name, fields, per_warrior=True, folds=self._folds) if fields else None

    def _count(self, tally: Tally, side: Lineup, fighter: Fighter | None = None) -> BoundField:
        name, blank = (
            count_field(side, tally, fighter),
            Count(side.number, tally.key, 0, fighter.key if fighter else ""),
        )
        self._counted[name] = blank
        so_far = sum(c.count for c in self._start.counts if Count(c.side, c.tally, 0, c.warrior, c.place) == blank)
        least, most = 0 if fighter else tally.least, most_possible(tally, side, fighter)
        label, problem = fighter.name if fighter else tally.name, f"“{tally.name}” needs a number for {side.name}."
        if fighter and most == 1:
            self._form.fields[name] = forms.BooleanField(label=label, required=False, initial=bool(so_far))
        else:
            self._form.fields[name] = forms.IntegerField(
                label=label,
                required=bool(least),
                initial=max(least, so_far),
                widget=_widget(tally, range(least, most + 1), buttons=fighter is None),
                error_messages={"required": problem, "invalid": problem},
            )
        return self._form[name]

    def _place(self, tally: Tally, place: int, scenario: Scenario, muster: Muster) -> BoundField:
        name, counts = place_field(tally, place), {}
        choices: list[tuple[str, Any]] = [("", "Nobody")]
        for side in (side for side in muster.sides if tally in asked_of(side, scenario)):
            if tally.per == "side":
                counts[str(side.number)] = Count(side.number, tally.key, 1, "", place)
                choices.append((str(side.number), side.name))
            else:
                counts |= {each.key: Count(side.number, tally.key, 1, each.key, place) for each in scorers(tally, side)}
                choices.append((side.name, [(each.key, each.name) for each in scorers(tally, side)]))
        self._placed[name] = counts
        self._form.fields[name] = forms.ChoiceField(
            label=ordinal(place).capitalize() if tally.places > 1 else tally.name,
            choices=choices,
            required=False,
            initial=next((value for value, count in counts.items() if count in self._start.counts), ""),
            widget=forms.Select({"class": "form-select"}),
            error_messages={"invalid_choice": f"“{tally.name}” names somebody who is not in this battle."},
        )
        return self._form[name]


def _widget(tally: Tally, counts: range, *, buttons: bool) -> forms.Widget:
    if len(counts) > _LONGEST_LIST:
        return forms.NumberInput({"class": "form-control", "inputmode": "numeric", "min": counts[0], "max": counts[-1]})
    choices = [(count, tally.reading(count).capitalize()) for count in counts]
    if buttons and len(choices) <= _MOST_BUTTONS:
        return forms.RadioSelect(choices=choices)
    return forms.Select({"class": "form-select"}, choices)
