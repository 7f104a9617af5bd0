"""Tables that turn a number into a figure or an advance. Each row holds from its number up to the next row's."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import QueryDict

from campaign.forms import MergingForm
from rulebook.house.written import REMOVED, Written, put, struck
from rulebook.postbattle.aftermath import CHARACTERISTIC_NAMES
from rulebook.refusal import Refusal
from rulebook.warbands.catalogue import Catalogue
from scenarios.library.fields import choice, number, tick
from turns.house.fields import Name, Numbers, names
from turns.house.standing import Standing, as_shipped

Cells = dict[str, Any]
_SPARE_ROWS, _MOST_ROWS = 2, 60
_RAISES = {key: f"+1 {name}" for key, name in CHARACTERISTIC_NAMES.items()}
_ADVANCE = {"gives": "characteristic", "of": [], "chosen": False}


@dataclass(frozen=True)
class Scale:
    title: str
    rule: str
    help: str
    path: tuple[str, str]
    measure: str
    span: tuple[int, int]
    columns: Callable[[Catalogue], dict[str, forms.Field]]  # the first is empty in a row that is not used
    cells: Callable[[Any], Cells] = lambda value: {"value": value}
    value: Callable[[Cells], Any] = lambda cells: cells["value"]


def _advance_cells(row: dict[str, Any]) -> Cells:
    row = {**_ADVANCE, **row}
    first, second = [*row["of"], "", ""][:2]
    return {"gives": first if row["gives"] == "characteristic" else row["gives"], "or": second, "chosen": row["chosen"]}


def _advance(cells: Cells) -> dict[str, Any]:
    if cells["gives"] not in _RAISES:
        return _ADVANCE | {"gives": cells["gives"]}
    raised = list(dict.fromkeys(each for each in (cells["gives"], cells["or"]) if each))
    return _ADVANCE | {"of": raised, "chosen": cells["chosen"] and len(raised) > 1}


def _advances(title: str, key: str, other: dict[str, str]) -> Scale:
    def columns(catalogue: Catalogue) -> dict[str, forms.Field]:
        return {
            "gives": choice("Gives", {"": "No row"} | other | _RAISES),
            "or": choice("Or", {"": "Nothing else"} | _RAISES),
            "chosen": tick("The player picks"),
        }

    help_text = "Between two characteristics a D6 decides, unless the player picks."
    return Scale(
        title, "POST-6", help_text, ("post_battle", key), "From 2D6", (2, 12), columns, _advance_cells, _advance
    )


def _reward_columns(catalogue: Catalogue) -> dict[str, forms.Field]:
    gives = {
        "ruin": "His ruin",
        "nothing": "Nothing",
        "mutation": "A mutation",
        "gift": "A gift",
        "possession": "Possession",
    }
    return {
        "gives": choice("Gives", {"": "No row"} | gives),
        "name": Name("Called", required=False),
        "item": choice("The gift", {"": "None"} | names(catalogue.items)),
    }


def _reward(cells: Cells) -> Cells:
    item = cells.get("item", "") if cells["gives"] == "gift" else ""
    return {"gives": cells["gives"], "name": cells["name"] or cells["gives"].capitalize(), "item": item}


SCALES = {
    "hero-advances": _advances("Heroes’ advances", "hero_advances", {"skill": "A skill"}),
    "henchman-advances": _advances("Henchmen’s advances", "henchman_advances", {"promotion": "Becomes a hero"}),
    "underdog": Scale(
        "Underdog experience",
        "POST-5",
        "What each survivor gains when the enemy rated higher.",
        ("post_battle", "underdog"),
        "From a gap of",
        (0, 5000),
        lambda catalogue: {"value": number("Experience", 20)},
    ),
    "shards": Scale(
        "Shards found",
        "POST-7",
        "By the sum of the exploration dice kept.",
        ("post_battle", "shards"),
        "From a sum of",
        (0, 99),
        lambda catalogue: {"value": number("Shards", 50)},
    ),
    "wyrdstone-prices": Scale(
        "Wyrdstone prices",
        "POST-8",
        "The whole price of one shard, of two, of three and so on. The last also buys any larger number.",
        ("post_battle", "prices"),
        "From warriors",
        (1, 99),
        lambda catalogue: {"value": Numbers("Prices in gc", required=False)},
    ),
    "shadowlord": Scale(
        "Rewards of the Shadowlord",
        "POST-6",
        "Rolled in place of a skill, where the settings allow it.",
        ("shadowlord", "rewards"),
        "From 2D6",
        (2, 12),
        _reward_columns,
        _reward,
        _reward,
    ),
}


class ScaleForm(MergingForm):
    """An old tab adds, changes and removes only the rows that were altered in it."""

    def __init__(self, data: QueryDict | None, written: Written, scale: Scale, catalogue: Catalogue) -> None:
        super().__init__(data)
        self.scale = scale
        self.now = self._tidy(Standing(written).at(scale.path))
        drawn = len(self.now) + _SPARE_ROWS if data is None else sum(f"from-{n}" in data for n in range(_MOST_ROWS))
        self._columns, self._drawn = list(scale.columns(catalogue)), range(min(drawn, _MOST_ROWS))
        for n in self._drawn:
            self.fields[f"from-{n}"] = number(scale.measure, scale.span[1], scale.span[0])
            self.fields |= {f"{name}-{n}": control for name, control in scale.columns(catalogue).items()}
        for n, (least, value) in enumerate(self.now.items()):
            cells = {"from": int(least)} | scale.cells(value)
            self.initial.update({f"{name}-{n}": cell for name, cell in cells.items()})
        self.remember()

    def held(self) -> dict[str, Any]:
        return self.now

    @property
    def rows(self) -> list[list[forms.BoundField]]:
        return [[self[f"{name}-{n}"] for name in ("from", *self._columns)] for n in self._drawn]

    def clean(self) -> None:
        self.sent: dict[str, Any] = {}
        for n in () if self.errors else self._drawn:
            least = self.cleaned_data[f"from-{n}"]
            cells = {name: self.cleaned_data[f"{name}-{n}"] for name in self._columns}
            if cells[self._columns[0]] in (None, ""):
                continue
            if least is None:
                self.add_error(f"from-{n}", "Say where this row starts, or empty it.")
            elif str(least) in self.sent:
                self.add_error(f"from-{n}", f"Another row starts at {least}.")
            elif cells.get("gives") == "gift" and not cells["item"]:
                self.add_error(f"item-{n}", "Pick the item that is given.")
            else:
                self.sent[str(least)] = self.scale.value(cells)
        lowest = self.scale.span[0]
        if not self.errors and str(lowest) not in self.sent and (not self.sent or str(lowest) in self.now):
            self.add_error(None, f"The table needs a row that starts at {lowest}.")

    def applied_to(self, written: Written) -> Written:
        shown, path = self.cleaned_data["shown"], self.scale.path
        now = self._tidy(Standing(written).at(path))
        before = shown if isinstance(shown, dict) else now
        packs = self._tidy(as_shipped(path))
        for least in sorted({*before, *self.sent}):
            if (row := self.sent.get(least)) == before.get(least):
                continue
            if row == packs.get(least):
                written = struck(written, (*path, least))
            else:
                written = put(written, (*path, least), REMOVED if row is None else row)
        if not Standing(written).at(path):
            raise Refusal("With what has been changed meanwhile, that would leave the table with no row.")
        return written

    def _tidy(self, rows: dict[str, Any]) -> dict[str, Any]:
        return {least: self.scale.value(self.scale.cells(row)) for least, row in rows.items()}
