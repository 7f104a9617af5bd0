"""How great a victory was, in a battle scored by victory points."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from rulebook.packs import Entry, read_pack

Result = Literal["draw", "minor-victory", "solid-victory", "massacre"]


@dataclass(frozen=True)
class Margin:
    result: Result
    note: str = ""  # says so when the size is off the table


class Margins(Entry):
    largest_size: int
    columns: dict[int, dict[Result, int]]

    def margin(self, size: int, difference: int) -> Margin:
        """GEN-10: the difference in points, read against the agreed size of the armies."""
        smallest = min(self.columns)
        column = self.columns[max((least for least in self.columns if least <= size), default=smallest)]
        earned = [result for result in sorted(column, key=column.__getitem__) if difference >= column[result]]
        note = f"The table covers sizes {smallest:,} to {self.largest_size:,}, so its nearest column was used."
        return Margin(earned[-1] if earned else "draw", "" if smallest <= size <= self.largest_size else note)


@cache
def core_margins() -> Margins:
    return Margins.model_validate(read_pack("margins"))
