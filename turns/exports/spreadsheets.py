"""Tables as files that a spreadsheet opens. Whatever players typed stays text, and is never run as a formula."""

import csv
import io
from collections.abc import Mapping, Sequence

from turns.exports.tables import Cell

Grid = Sequence[Sequence[Cell]]  # the headings first
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_FORMULA = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
_WIDEST = 50


def as_csv(grid: Grid) -> bytes:
    """With a byte order mark, without which Excel misreads accents. Text is quoted, for readers that split on ";"."""
    file = io.StringIO(newline="")
    csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows([_defused(cell) for cell in row] for row in grid)
    return file.getvalue().encode("utf-8-sig")


def _defused(cell: Cell) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA) else cell


def as_xlsx(grids: Mapping[str, Grid]) -> bytes:
    from openpyxl import Workbook, styles, utils  # noqa: PLC0415  (it would slow every start)
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE  # noqa: PLC0415

    book = Workbook()
    book.remove(book.worksheets[0])
    for title, grid in grids.items():
        sheet = book.create_sheet(title)
        for row, cells in enumerate(grid, 1):
            for column, value in enumerate(cells, 1):
                if isinstance(value, str):
                    sheet.cell(row, column, ILLEGAL_CHARACTERS_RE.sub("", value)).data_type = "s"
                else:
                    sheet.cell(row, column, value)
        for column, cells in enumerate(zip(*grid, strict=True), 1):
            sheet.cell(1, column).font = styles.Font(bold=True)
            longest = max(len(str(cell or "")) for cell in cells)
            sheet.column_dimensions[utils.get_column_letter(column)].width = min(longest + 4, _WIDEST)
        sheet.freeze_panes, sheet.auto_filter.ref = "A2", sheet.dimensions
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
