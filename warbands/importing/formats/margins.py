"""What is written round a table of warriors: the warband's name, list, gold and stash, and whatever else."""

from dataclasses import dataclass, field

from rulebook.refusal import Refusal
from warbands.importing.formats import headings, limits
from warbands.importing.formats.grids import UNCALCULATED
from warbands.importing.formats.words import folded, is_nothing, quoted

_OWN_WORDS = {"Name": "Warband name", "Type": "List"}  # Above the table, they speak of the warband.


@dataclass
class Margins:
    facts: dict[str, str] = field(default_factory=dict)
    rest: list[tuple[int, str]] = field(default_factory=list)  # with its row

    def scan(self, rows: dict[int, list[str]]) -> None:
        """A figure is after its label's colon, in the next cell, or beneath a row of labels."""
        rows = {number: list(cells) for number, cells in rows.items()}
        for number, cells in rows.items():
            for place, cell in enumerate(cells):
                label, _, value = cell.partition(":")
                if not (fact := label_of(cell)):
                    self.rest += [(number, cell)] if not is_nothing(cell) and cell != UNCALCULATED else []
                    continue
                value = value.strip() or _take(cells, place + 1) or _take(rows.get(number + 1, []), place)
                if not value and not "".join(cells[place + 1 : place + 2]):  # The label may be two cells merged.
                    value = _take(cells, place + 2)
                if fact == "Stash":
                    while more := _take(cells, (place := place + 1) + 1):
                        value += f", {more}"
                if headings.fact(label) or fact not in self.facts:
                    self.note(fact, value)
                elif value:
                    self.rest.append((number, f"{label} {value}"))

    def note(self, fact: str, value: str) -> None:
        if value == UNCALCULATED:
            raise uncalculated(quoted(fact))
        if is_nothing(value):
            return
        if len(value) + len(self.facts.get(fact, "")) > limits.NOTES:
            raise Refusal(f"What that table gives for {quoted(fact)} is longer than {limits.NOTES:,} letters.")
        if fact == "Stash" and fact in self.facts:
            self.facts[fact] += f", {value}"
        elif folded(self.facts.setdefault(fact, value)) != folded(value):
            raise Refusal(
                f"That table gives {quoted(fact)} twice, as {quoted(self.facts[fact])} and {quoted(value)}. "
                "Give it once, and import one warband at a time."
            )


def label_of(cell: str) -> str:
    label = cell.partition(":")[0]
    return headings.fact(label) or (_OWN_WORDS.get(label.strip().capitalize(), ""))


def uncalculated(what: str) -> Refusal:
    return Refusal(f"{what} is a formula that was saved without its result. Open the workbook, and save it again.")


def _take(cells: list[str], place: int) -> str:
    if place >= len(cells) or label_of(cells[place]):
        return ""
    value, cells[place] = cells[place], ""
    return value
