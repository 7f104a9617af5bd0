"""CSV text and xlsx workbooks as rows of cells, all of them text."""

import csv
import re
import warnings
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO, StringIO
from typing import Any

from rulebook.refusal import Refusal
from warbands.importing.formats import limits
from warbands.importing.formats.trees import DOCTYPE

SEPARATORS = ",;\t|"
UNCALCULATED = "\0"  # marks a formula that was saved without its result
_MOST_CELLS = 2_000_000  # Empty ones too: a formatted sheet can reach down to row 1,048,576.
_MOST_LETTERS = 32_767  # in a cell, as in Excel
_MOST_TAGS, _MOST_STYLE_TAGS = 150_000, 5000
_TOO_LARGE = "That table is far larger than any roster. Save the warband's rows alone, and send those."


@dataclass(frozen=True)
class Grid:
    sheet: str  # "" for CSV
    rows: dict[int, list[str]]  # by their numbers from 1, without the empty ones
    fault: str = ""  # what stopped it from being read to the end


def from_csv(text: str, separator: str) -> Grid:
    """Its `fault` matters only if it proves to be a table at all."""
    rows: dict[int, list[str]] = {}
    reader = csv.reader([*StringIO(text), "\n", "the end"], delimiter=separator, skipinitialspace=True)
    cells = number = 0
    try:
        for number, row in enumerate(reader, 1):
            cells += len(row) + 1
            if cells > limits.VALUES:
                return Grid("", rows, _TOO_LARGE)
            row = [cell.strip() for cell in row]
            if any(row) and not re.fullmatch(r"sep=.?|[-:=+ ]+", "".join(row)):
                rows[number] = row
    except csv.Error:
        return Grid("", rows, f"Row {number + 1} has a cell far too long for a roster. Is a quotation mark not closed?")
    if rows.pop(number) != ["the end"]:  # An open quotation has swallowed it.
        return Grid("", rows, f"Row {number} opens a quotation mark that is never closed. Mend that and try again.")
    return Grid("", rows)


def from_xlsx(members: dict[str, bytes]) -> list[Grid]:
    """Hidden sheets come last."""
    members = {name: part for name, part in members.items() if _is_needed(name, part)}
    parts = [part.replace(b"\0", b"") for part in members.values()]  # UTF-16 as well
    if any(re.search(rb"<!(DOCTYPE|ENTITY)", part) for part in parts):
        raise Refusal(DOCTYPE)
    tags = [part.count(b"<") for part in parts]
    sheets = sum(len(re.findall(rb"[<:]sheet\s", part)) for part in parts)  # Any number of them may name one part.
    if sum(tags) > _MOST_TAGS or sheets * max(tags, default=0) > 4 * _MOST_TAGS or sheets > limits.ZIP_MEMBERS:
        raise Refusal(_TOO_LARGE)
    repacked = BytesIO()  # from what has been measured, so that openpyxl never inflates the upload itself
    try:
        with zipfile.ZipFile(repacked, "w") as packed, warnings.catch_warnings(action="ignore"):
            for name, part in members.items():
                packed.writestr(name, part)
            packed.close()
            return list(_sheets(repacked))
    except Refusal:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged workbook, and raises whatever it trips over.
        raise Refusal("That workbook is damaged. Open it, save it again as .xlsx or CSV, and send that.") from None


def _is_needed(name: str, part: bytes) -> bool:
    """Cells are. Styles only tell dates from numbers, and thousands of them take openpyxl many seconds."""
    has_cells = name.startswith("xl/worksheets/") or "sharedstrings" in name.casefold()
    return name.endswith((".xml", ".rels")) and (has_cells or part.count(b"<") <= _MOST_STYLE_TAGS)


def _sheets(file: BytesIO) -> Iterator[Grid]:
    import openpyxl  # noqa: PLC0415  (it would slow every start)

    results, formulas = (
        openpyxl.load_workbook(file, read_only=True, data_only=wanted, keep_links=False) for wanted in (True, False)
    )
    pairs: list[tuple[Any, Any]] = list(zip(results.worksheets, formulas.worksheets, strict=True))
    cells = kept = letters = 0
    for sheet, typed in sorted(pairs, key=lambda pair: pair[0].sheet_state != "visible"):
        sheet.reset_dimensions()  # Some programs declare them wrongly.
        typed.reset_dimensions()
        rows = {}
        for number, (row, written) in enumerate(zip(sheet.rows, typed.rows, strict=True), 1):
            cells += len(row) + 1
            if row and any(texts := list(map(_text, row, written))):
                while not texts[-1]:
                    texts.pop()
                rows[number], kept, letters = texts, kept + len(texts), letters + sum(map(len, texts))
            if cells > _MOST_CELLS or kept > limits.VALUES or letters > limits.BYTES:
                raise Refusal(_TOO_LARGE)
        yield Grid(sheet.title, rows)


def _text(cell: Any, written: Any) -> str:
    if cell.value is None:
        return UNCALCULATED if written.data_type == "f" and cell.data_type == "n" else ""
    if isinstance(cell.value, float):
        return f"{cell.value:.12g}"  # A sum such as 0.1 * 30 is a hair off its whole number.
    if len(text := str(cell.value)) > _MOST_LETTERS:
        raise Refusal(_TOO_LARGE)
    return text.strip()
