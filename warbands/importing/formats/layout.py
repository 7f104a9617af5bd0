"""Where the table is on a sheet: its row of headings, and what each column holds."""

from dataclasses import dataclass
from itertools import islice

from warbands.importing.formats import headings
from warbands.importing.formats.grids import Grid
from warbands.importing.formats.words import folded

MOST_ROWS_ABOVE = 100
MOST_COLUMNS = 200


@dataclass(frozen=True)
class Layout:
    row: int
    written: dict[int, str]  # the heading of each of the table's columns. Other cells are its margin
    columns: dict[int, str]  # what those that are understood hold

    def first(self, meaning: str) -> int | None:
        return next((place for place, each in self.columns.items() if each == meaning), None)


def find(grid: Grid) -> Layout | None:
    return next(filter(None, (at(grid, number) for number in islice(grid.rows, MOST_ROWS_ABOVE))), None)


def at(grid: Grid, number: int) -> Layout | None:
    """The table that this row heads, if it heads one."""
    row = grid.rows[number][:MOST_COLUMNS]
    columns = {place: meaning for place, cell in enumerate(row) if (meaning := headings.column(cell))}
    if "LP" in (capitals := [cell.upper() for cell in row]) and "W" in capitals:
        columns[capitals.index("W")] = "T"  # In German, W is Toughness and LP are Wounds.
    meanings = set(columns.values())
    if not meanings & {"Name", "Type", "Warrior"} or len(meanings) < 2 or _lists_weapons(row, meanings):
        return None
    if not meanings & headings.TELLING and not ({"Name", "Type"} <= meanings and len(columns) == sum(map(bool, row))):
        return None
    if not meanings & {"Type", "Warrior", "Role", "Experience", "WS"}:
        return None
    below = [cells for other, cells in islice(grid.rows.items(), 3 * MOST_ROWS_ABOVE) if other > number]
    start, end = min(columns), max(columns)
    while start and row[start - 1] and not _is_margin(row, start - 2, below):
        start -= 1
    while end + 1 < len(row) and row[end + 1] and not _is_margin(row, end + 1, below):
        end += 1
    _settle(columns, below)
    return Layout(number, {place: row[place] for place in range(start, end + 1)}, columns)


def _lists_weapons(row: list[str], meanings: set[str]) -> bool:
    return bool({"range", "rarity", "reichweite"} & set(map(folded, row))) and not meanings & {"Experience", "WS"}


def _is_margin(row: list[str], place: int, below: list[list[str]]) -> bool:
    """Whether this is the label of a figure beside the table, rather than the head of a column."""
    if place < 0 or not headings.fact(row[place].partition(":")[0]):
        return False
    others = {headings.fact(cells[place]) for cells in below if place < len(cells)} - {"", headings.fact(row[place])}
    return ":" in row[place] or "".join(row[place + 1 : place + 2])[:1].isdigit() or bool(others)


def _settle(columns: dict[int, str], below: list[list[str]]) -> None:
    """“Type”, “Kind” and “Warrior” mean different things to different people, so what is under them decides."""
    for place, meaning in [each for each in columns.items() if each[1] in ("Type", "Role")][:4]:
        cells = [row[place] for row in below if place < len(row) and row[place] and not headings.column(row[place])]
        cells += [row[place] for row in below if place < len(row) and headings.role(row[place])]
        roles = sum(bool(headings.role(cell)) for cell in cells)
        if meaning == "Type" and roles * 2 > len(cells):
            columns[place] = "Role"
        elif meaning == "Role" and any(len(cell) > 5 for cell in cells) and not roles:
            columns[place] = "Warrior"
    for place, meaning in columns.items():
        if meaning == "Warrior":
            columns[place] = "Name" if "Type" in columns.values() else "Type"
    if "Name" not in columns.values() and list(columns.values()).count("Type") > 1:
        columns[min(place for place, meaning in columns.items() if meaning == "Type")] = "Name"
    seen = set()
    for place, meaning in list(columns.items()):
        if meaning in seen and meaning not in headings.LISTS:
            del columns[place]
        seen.add(meaning)
