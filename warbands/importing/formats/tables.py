"""A sheet with a row for each hero, hired sword or henchman group."""

import re

from rulebook.refusal import Refusal
from rulebook.roster import Kind
from warbands.importing.formats import headings, layout, limits
from warbands.importing.formats.grids import UNCALCULATED, Grid
from warbands.importing.formats.layout import Layout
from warbands.importing.formats.margins import Margins, label_of, uncalculated
from warbands.importing.formats.records import Record, Remarks
from warbands.importing.formats.rows import warrior
from warbands.importing.formats.strangers import TEMPLATE
from warbands.importing.formats.words import folded, is_nothing, quoted, some, tidy
from warbands.importing.reading import Line, Reading

_SUM = re.compile(r"(grand|sub)?totals?|sum|summe|gesamt")
_MOST_ROWS, _MOST_TABLES = 1000, 40


def read(grids: list[Grid], format: str, remarks: Remarks) -> Reading:
    """The first sheet that has a table. Heroes and henchmen may have a sheet each, if the sheets are named so."""
    tables = [(grid, found) for grid in grids if (found := layout.find(grid))]
    if not tables:
        raise Refusal(
            "That spreadsheet's layout cannot be read: no sheet has a row for each warrior, under headings such as "
            f"Name, Type and Experience. Instead, {TEMPLATE}."
        )
    tables = [table for table in tables if max(table[0].rows) > table[1].row] or tables
    by_role = [table for table in tables if headings.role(table[0].sheet)]
    chosen = by_role if len(by_role) > 1 else tables[:1]
    margins = Margins()
    lines = [line for grid, found in chosen for line in _lines(grid, found, margins, remarks)]
    others = [grid for grid in grids if grid.rows and not any(grid is each for each, _ in chosen)]
    for grid in others:
        if not _tells_of_the_warband(grid, margins):
            remarks.left_out.append(f"The sheet {quoted(grid.sheet)} is not read.")
    facts = Record(margins.facts, "the warband's details", remarks)
    name, rest = facts.text("Warband name"), margins.rest
    if not name and rest and rest[0][0] < chosen[0][1].row and len(rest[0][1]) <= 80:
        name = tidy(rest.pop(0)[1])
        remarks.guesses.append(f"The title, {quoted(name)}, is taken for the warband's name.")
    if rest:
        remarks.left_out.append(f"Words outside the table are not read: {some(cell for _, cell in rest)}.")
    return Reading(
        format,
        name,
        facts.text("List"),
        tuple(lines),
        gold=facts.gold("Gold"),
        shards=facts.number("Wyrdstone", most=limits.SHARDS),
        stash=facts.pieces("Stash"),
        rating=facts.number("Rating", most=limits.GOLD),
    )


def _tells_of_the_warband(grid: Grid, margins: Margins) -> bool:
    """A short sheet of nothing but labels and figures fills in what the warriors' sheet left unsaid."""
    if len(grid.rows) > 20 or layout.find(grid) or not any(map(headings.fact, map(_first, grid.rows.values()))):
        return False
    own = Margins()
    own.scan(grid.rows)
    if set(own.facts) & set(margins.facts):
        return False
    margins.facts |= own.facts
    margins.rest += [(_MOST_ROWS, cell) for _, cell in own.rest]
    return True


def _first(row: list[str]) -> str:
    return next(filter(None, row))


def _lines(grid: Grid, table: Layout, margins: Margins, remarks: Remarks) -> list[Line]:
    if grid.fault or len(grid.rows) > _MOST_ROWS:
        raise Refusal(grid.fault or f"That table has more than {_MOST_ROWS:,} rows. Import one warband at a time.")
    lines: list[Line] = []
    margin: dict[int, list[str]] = {}
    loose: dict[str, list[str]] = {}  # what is in the columns that are not understood
    tables = 1
    section: Kind | None = headings.role(grid.sheet)
    for number, row in grid.rows.items():
        place = f"row {number} of {quoted(grid.sheet)}" if grid.sheet else f"row {number}"
        if number > table.row and (another := layout.at(grid, number)):
            table, tables = another, tables + 1
            if tables > _MOST_TABLES:
                raise Refusal(
                    f"That sheet has more than {_MOST_TABLES} tables. Put the warriors under one heading row."
                )
        inside = [cell for at, cell in enumerate(row) if cell and at in table.written]
        margin[number] = ["" if at in table.written else cell for at, cell in enumerate(row)]
        if len(inside) == 1 and headings.role(inside[0]):
            section = headings.role(inside[0])
        elif number < table.row or _is_aside(row, inside, table):
            margin[number] = row
        elif number > table.row and inside:
            _hold_to_its_columns(grid, row, table, place)
            fields = _fields(row, table, place, loose)
            if "stash" in (folded(fields.get(key, "")) for key in ("Role", "Type", "Name")):
                margins.note("Stash", fields.get("Equipment") or fields.get("Name", ""))
            elif fields.get("Name") or fields.get("Type"):
                lines.append(warrior(Record(fields, place, remarks), section))
            elif lines and fields and set(fields) <= headings.LISTS:
                lines[-1] = warrior(Record(fields, place, remarks), section, continues=lines[-1])
            elif any(cell not in ("0", UNCALCULATED) for cell in fields.values()):
                remarks.left_out.append(f"There is no name or type in {place}: {some(inside)}.")
    margins.scan(margin)
    for heading, cells in loose.items():
        fact = headings.fact(heading)
        if fact in ("Warband name", "List", "Stash") or (fact and _is_one_figure(fact, cells)):
            for cell in cells:
                margins.note(fact, cell)
            if fact == "Gold":
                remarks.guesses.append(f"The column {quoted(heading)} is taken for the treasury, not for a price.")
        else:
            remarks.left_out.append(f"The column {quoted(heading)} is not read: {some(cells, 3)}.")
    return lines


def _is_one_figure(fact: str, cells: list[str]) -> bool:
    """A column headed “Gold” or “Rating” may be each warrior's instead."""
    return len(cells) == 1 or (len({folded(cell) for cell in cells}) == 1 and fact != "Rating")


def _is_aside(row: list[str], inside: list[str], table: Layout) -> bool:
    """A total, a note or a figure, among or beneath the warriors."""
    if not inside:
        return False
    first, troop = inside[0], table.first("Type")
    if all(is_nothing(cell) or cell[0] + cell[-1] in ("()", "[]") for cell in inside):  # units, under the headings
        return True
    if _SUM.fullmatch(folded(first)) or first.startswith("# "):
        return True
    if headings.fact(first.partition(":")[0]):
        is_stash_row = folded(first) == "stash" and table.columns.get(row.index(inside[-1])) == "Equipment"
        labels = sum(map(bool, map(label_of, inside)))
        return not is_stash_row and (len(inside) <= 2 * labels or headings.fact(first) == "Stash")
    if len(inside) > 1 or table.columns.get(row.index(first)) in headings.LISTS:
        return False
    return row.index(first) != troop or len(first.split()) > 4 or ":" in first


def _hold_to_its_columns(grid: Grid, row: list[str], table: Layout, place: str) -> None:
    """In CSV, a separator typed inside a cell pushes all that follows under the wrong headings."""
    width = len(grid.rows[table.row])
    if not grid.sheet and max(table.written) == width - 1 and any(row[width:]) and not any(map(label_of, row[width:])):
        raise Refusal(
            f"There are more cells in {place} than there are headings: {some(filter(None, row[width:]), 3)} has none. "
            "Put quotation marks round a cell that holds a comma, or add a heading."
        )


def _fields(row: list[str], table: Layout, place: str, loose: dict[str, list[str]]) -> dict[str, str]:
    fields: dict[str, str] = {}
    for at, heading in table.written.items():
        if at >= len(row) or not (cell := row[at]):
            continue
        if not (meaning := table.columns.get(at)):
            if not is_nothing(cell):
                loose.setdefault(heading or f"number {at + 1}", []).append(cell)
        elif cell == UNCALCULATED:
            raise uncalculated(f"In {place}, {quoted(heading)}")
        else:
            fields[meaning] = f"{fields[meaning]}\n{cell}" if meaning in fields else cell
    return fields
