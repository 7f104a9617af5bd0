"""What a scenario has any number of. A form adds or replaces one, and leaves the rest exactly as they are."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from itertools import count
from typing import Any, ClassVar

from django import forms
from django.http import QueryDict

from rulebook.dice import Dice
from rulebook.packs import Entry
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset
from rulebook.scenarios.entries import Scenario
from scenarios.library.scenario_forms import PanelledForm

MOST_ENTRIES = 12
MOST_ROWS = 40
_SPARE_ROWS = 2


def mark_of(entry: Entry) -> str:
    """Names an entry by its content, so that an old tab cannot overwrite or remove one that it never showed."""
    return hashlib.sha256(json.dumps(entry.model_dump(mode="json"), sort_keys=True).encode()).hexdigest()[:12]


def find_marked(scenario: Scenario, shelf: str, mark: str) -> Any:
    return next((entry for entry in getattr(scenario, shelf) if mark_of(entry) == mark), None)


def without_marked(scenario: Scenario, shelf: str, mark: str) -> Scenario:
    entries = list(getattr(scenario, shelf))
    if (entry := find_marked(scenario, shelf, mark)) is None:
        raise Refusal("That was changed or removed a moment ago, so nothing was done.")
    entries.remove(entry)
    return scenario.model_copy(update={shelf: tuple(entries)})


def free_key(stem: str, entries: Iterable[Any]) -> str:
    taken = {entry.key for entry in entries}
    return next(key for n in count(1) if (key := f"{stem}-{n}") not in taken)


class EntryForm(PanelledForm):
    noun: ClassVar[str]
    shelf: ClassVar[str]  # the scenario's field
    model: ClassVar[type[Entry]]

    def __init__(self, data: QueryDict | None, scenario: Scenario, rules: Ruleset, entry: Any = None) -> None:
        self.scenario, self.rules, self.entry = scenario, rules, entry
        super().__init__(data, initial=self._read(entry) if entry else None)

    def applied_to(self, scenario: Scenario, mark: str = "") -> Scenario:
        entries = list(getattr(scenario, self.shelf))
        old = find_marked(scenario, self.shelf, mark)
        if mark and old is None:
            raise Refusal(f"That {self.noun} was changed or removed meanwhile. Save again to add yours as a new one.")
        if old is None and len(entries) >= MOST_ENTRIES:
            raise Refusal(f"A scenario has room for {MOST_ENTRIES} of these. Remove one first.")
        place = entries.index(old) if old else len(entries)
        entries[place : place + 1] = [self.model.model_validate(dict(old or {}) | self._written(scenario, old))]
        return scenario.model_copy(update={self.shelf: tuple(entries)})

    def _read(self, entry: Any) -> dict[str, Any]:
        return dict(entry)

    def _written(self, scenario: Scenario, old: Any) -> dict[str, Any]:
        return self.cleaned_data


class RowsForm(EntryForm):
    """With rows below its fields. The button `more` draws it again with more of them, and checks nothing."""

    rows_heading: ClassVar[str]
    rows_help: ClassVar[str]

    def __init__(self, data: QueryDict | None, scenario: Scenario, rules: Ruleset, entry: Any = None) -> None:
        growing = data is not None and "more" in data
        super().__init__(None if growing else data, scenario, rules, entry)
        held = self._read_rows(entry) if entry else []
        self.initial = {**self.initial, **{f"{name}-{n}": row[name] for n, row in enumerate(held) for name in row}}
        drawn = len(held) + _SPARE_ROWS
        if data is not None:
            drawn = sum(f"on-{n}" in data for n in range(MOST_ROWS)) + _SPARE_ROWS * growing
            self.initial = data.dict()
        self._row_names = list(self._row_fields())
        self._drawn = range(min(drawn, MOST_ROWS))
        for n in self._drawn:
            self.fields |= {f"{name}-{n}": field for name, field in self._row_fields().items()}

    @property
    def rows(self) -> list[list[forms.BoundField]]:
        return [[self[f"{name}-{n}"] for name in self._row_names] for n in self._drawn]

    @property
    def can_grow(self) -> bool:
        return len(self._drawn) < MOST_ROWS

    def _filled_rows(self) -> Iterator[tuple[int, dict[str, Any]]]:
        """Those that hold something, and have no error so far."""
        for n in self._drawn:
            if all(f"{name}-{n}" in self.cleaned_data for name in self._row_names):
                row = {name: self.cleaned_data[f"{name}-{n}"] for name in self._row_names}
                if any(value not in (None, "") for value in row.values()):
                    yield n, row

    def _check_totals(self, rows: dict[int, int | None]) -> None:
        """`rows` gives each row's least total, by its number."""
        for n in [n for n, least in rows.items() if least is None]:
            self.add_error(f"on-{n}", "Give the lowest total that this row is for.")
        if self.errors or not rows:
            return
        dice, totals = Dice.parse(self.cleaned_data["dice"]), {n: least or 0 for n, least in rows.items()}
        for n in [n for n, least in totals.items() if not dice.lowest <= least <= dice.highest]:
            self.add_error(f"on-{n}", f"{dice} runs from {dice.lowest} to {dice.highest}.")
        if not self.errors and dice.lowest not in totals.values():
            self.add_error(f"on-{min(totals, key=totals.__getitem__)}", f"No row is for a roll of {dice.lowest}.")

    def _row_fields(self) -> dict[str, forms.Field]:
        """One of them is called `on`."""
        raise NotImplementedError

    def _read_rows(self, entry: Any) -> list[dict[str, Any]]:
        raise NotImplementedError
