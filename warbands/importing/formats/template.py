"""The spreadsheet to fill in, with a few rows that show how."""

import csv
from io import BytesIO, StringIO

from rulebook.roster import CHARACTERISTICS

_NAME = "The Example Company"
_DETAILS = (("Warband name", _NAME), ("List", "Reikland Mercenaries"), ("Gold", 35), ("Wyrdstone", 2))
_STASH = ("Stash", "2x Dagger, Lantern")
_HEADINGS = (
    *("Name", "Type", "Role", "Models", "Experience", *CHARACTERISTICS),
    *("Equipment", "Skills", "Spells", "Mutations", "Injuries", "Special rules"),
)
_EXAMPLES = (
    ("Example hero", "Mercenary Captain", "Hero", 1, 24, 4, 4, 4, 3, 3, 1, 4, 1, 8, "Dagger, Sword", "Step Aside"),
    ("Example group", "Warrior", "Henchmen", 3, 1, 4, 3, 3, 3, 3, 1, 3, 1, 7, "Dagger, Spear, Shield"),
    ("Example hired sword", "Halfling Scout", "Hired sword", 1, 0, *[""] * 9, "Dagger, Bow"),
)
EXAMPLE_NAMES = frozenset({_NAME, *(row[0] for row in _EXAMPLES)})
_ROWS: tuple[tuple[object, ...], ...] = (*_DETAILS, _STASH, (), _HEADINGS, *_EXAMPLES)
_WIDTHS = (22, 22, 13, 8, 11, *[4.5] * 9, 36, 24, 18, 18, 18, 22)
_HINTS = {
    "B": "Type of warrior, as the warband list names it.",
    "D": "How many are in a henchman group.",
    "E": "Of each model, starting experience included.",
    "F": "All nine as they stand now, with advances and injuries. Or leave all nine empty.",
    "O": "What each model carries, with commas between: 2x Dagger, Helmet.",
}


def as_csv() -> bytes:
    """With the mark that makes Excel read it as UTF-8."""
    text = StringIO()
    csv.writer(text).writerows([*row, *[""] * (len(_HEADINGS) - len(row))] for row in _ROWS)
    return text.getvalue().encode("utf-8-sig")


def as_xlsx() -> bytes:
    from openpyxl import Workbook, styles  # noqa: PLC0415  (it would slow every start)
    from openpyxl.worksheet.datavalidation import DataValidation  # noqa: PLC0415

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = "Warband"
    for row in _ROWS:
        sheet.append([None if cell == "" else cell for cell in row])
    head = _ROWS.index(_HEADINGS) + 1
    for number in range(1, head):
        sheet.cell(number, 1).font = styles.Font(bold=True)
        sheet.cell(number, 2).alignment = styles.Alignment(horizontal="left")
    for letter, width in zip("ABCDEFGHIJKLMNOPQRST", _WIDTHS, strict=True):
        sheet.column_dimensions[letter].width = width
        sheet[f"{letter}{head}"].font = styles.Font(bold=True, color="FFFFFF")
        sheet[f"{letter}{head}"].fill = styles.PatternFill("solid", fgColor="3B3229")
    checks = {letter: DataValidation(prompt=hint, showInputMessage=True) for letter, hint in _HINTS.items()}
    checks["C"] = DataValidation(type="list", formula1='"Hero,Henchmen,Hired sword"', allow_blank=True)
    for letter, check in checks.items():
        check.add(f"{letter}{head + 1}:{letter}{head + 40}")
        sheet.add_data_validation(check)
    sheet.freeze_panes = f"B{head + 1}"
    file = BytesIO()
    book.save(file)
    return file.getvalue()
