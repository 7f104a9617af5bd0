"""Anybody can write an archive, so every row is checked before the database sees it."""

import hashlib
import json
import re
import struct
from datetime import datetime
from functools import cache
from io import BytesIO
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models
from django.db.backends.base.operations import BaseDatabaseOperations
from PIL import Image

from accounts.names import tidy_name, validate_name
from campaign.models import JournalEntry, Picture
from campaign.pictures import MAP
from campaign.seating import MOST_SEATS
from cometfall.archives import limits, people, tables
from cometfall.archives.contents import CAMPAIGN, JOURNAL, OPERATIONS, Contents, Values, damaged, quoted
from cometfall.archives.limits import hold_to
from cometfall.archives.renaming import UUID_TEXT
from cometfall.archives.shapes import READERS
from territories.editor.plotting import MOST_TERRITORIES

Action = JournalEntry.Action
_SIDES = {Action.CREATE: {"after"}, Action.CHANGE: {"before", "after"}, Action.DELETE: {"before"}}
_NUL = re.compile(r"(?<!\\)(\\\\)*\\u0000")  # which PostgreSQL cannot store
_RANGES = BaseDatabaseOperations.integer_field_ranges  # PostgreSQL's, which are narrower than SQLite's


def check(contents: Contents) -> None:
    if unknown := contents.tables.keys() - tables.carried().keys():
        raise damaged(f"it has a table that no archive has, {quoted(min(unknown))}")
    if missing := tables.carried().keys() - contents.tables.keys():
        raise damaged(f"the table {min(missing)} is missing")
    if len(contents.tables[CAMPAIGN]) != 1 or not contents.tables[OPERATIONS]:
        raise damaged("it does not hold exactly one campaign, with its history")
    for table, rows in contents.tables.items():
        for number, row in enumerate(rows, 1):
            _check_values(table, row, f"row {number} of {table}", whole=True)
    for entry in contents.tables[JOURNAL]:
        _check_entry(entry)
    _check_keys(contents)
    _check_order(contents.tables[OPERATIONS])
    seated = [player for player in contents.tables["campaign.player"] if not player["withdrawn"]]
    hold_to(MOST_SEATS, len(seated), "players")
    hold_to(MOST_TERRITORIES, len(contents.tables["territories.territory"]), "territories")


def pictures_of(contents: Contents) -> list[Picture]:
    """Unsaved. Other campaigns share pictures by digest, so each must be just what its name says."""
    wanted, found, megapixels = tables.digests(contents), [], 0.0
    if missing := wanted - contents.pictures.keys():
        raise damaged(f"the picture {quoted(min(missing))} is missing")
    for digest in sorted(wanted):
        content = contents.pictures[digest]
        fault = damaged(f"pictures/{digest}.webp is not a picture that Cometfall made")
        try:
            with Image.open(BytesIO(content), formats=["WEBP"]) as image:
                moves = getattr(image, "is_animated", False)
                if hashlib.sha256(content).hexdigest() != digest or max(image.size) > MAP.longest_side or moves:
                    raise fault
                hold_to(
                    limits.MOST_MEGAPIXELS, megapixels := megapixels + image.width * image.height / 1e6, "megapixels"
                )
                image.load()
        except (OSError, ValueError, EOFError, struct.error, Image.DecompressionBombError) as error:
            raise fault from error
        found.append(Picture(digest=digest, content=content, width=image.width, height=image.height))
    return found


def _check_values(table: str, values: Values, where: str, *, whole: bool) -> None:
    fields, readers = tables.columns(table), READERS.get(table, {})
    if unknown := values.keys() - fields.keys():
        raise damaged(f"{where} has a column that no archive has, {quoted(min(unknown))}")
    if whole and (missing := fields.keys() - values.keys()):
        raise damaged(f"{where} has no {min(missing)}")
    for name, value in values.items():
        try:
            fits = fields[name].null if value is None else _fits(fields[name], value)
            if fits and value is not None and name in readers:
                readers[name](value)
        except Exception as error:  # The readers are the pages' own, and fail in their own ways.
            raise damaged(f"the {name} in {where} cannot be {quoted(value)}") from error
        if not fits:
            raise damaged(f"the {name} in {where} cannot be {quoted(value)}")


def _fits(field: tables.Field, value: Any) -> bool:
    if tables.holds_uuid(field):
        return bool(UUID_TEXT.fullmatch(value))
    if tables.is_person(field):
        return _is_name(value)
    if tables.target(field):
        return type(value) is int
    if isinstance(field, models.JSONField):
        text = json.dumps(value, allow_nan=False)
        return "\\u0000" not in text or not _NUL.search(text)
    if isinstance(field, models.BooleanField):
        return type(value) is bool
    if isinstance(field, models.IntegerField):
        least, most = _RANGES[field.get_internal_type()]
        return type(value) is int and least <= value <= most
    if isinstance(field, models.DateTimeField):
        moment = datetime.fromisoformat(value)
        return moment.tzinfo is not None and 1970 <= moment.year < 9000
    if type(value) is not str or "\0" in value or len(value) > (field.max_length or len(value)):
        return False
    return not field.choices or value in _choices(field)


@cache
def _choices(field: tables.Field) -> set[str]:
    return {key for key, _ in field.flatchoices} | ({""} if field.blank else set())


def _is_name(name: str) -> bool:
    try:
        validate_name(f"{name}x")  # cut short, it may have lost its only letter
    except ValidationError:
        return False
    return 0 < len(name) <= people.LONGEST_NAME and name == tidy_name(name)


def _check_entry(entry: Values) -> None:
    table, action, where = entry["table"], entry["action"], f"entry {entry['id']} of the journal"
    if not tables.is_state(table):
        raise damaged(f"{where} is about a table that no archive journals, {quoted(table)}")
    copies = {side: entry[side] for side in ("before", "after") if entry[side] is not None}
    if copies.keys() != _SIDES.get(action, set()) or not all(isinstance(each, dict) for each in copies.values()):
        raise damaged(f"{where} lacks the row as it was, or as it became")
    whole = action != Action.CHANGE
    for values in copies.values():
        _check_values(table, values, where, whole=whole)
        if values.get("id") != (entry["row"] if whole else None) or (whole and table == CAMPAIGN):
            raise damaged(f"{where} makes or removes a row that is not its own")
    if not whole and entry["before"].keys() != entry["after"].keys():
        raise damaged(f"{where} has other columns after than before")


def _check_keys(contents: Contents) -> None:
    """A row points at rows that are there. The journal and the ledger may also point at rows that once were."""
    present = {table: {row["id"] for row in rows} for table, rows in contents.tables.items()}
    ever = {table: set(ids) for table, ids in present.items()}
    for entry in contents.tables[JOURNAL]:
        if entry["action"] == Action.CREATE:
            ever[entry["table"]].add(entry["row"])

    def follow(table: str, values: Values, among: dict[str, set[Any]], where: str) -> None:
        for name, value in values.items():
            field = tables.columns(table)[name]
            known = among if getattr(field, "db_constraint", True) else ever
            if tables.target(field) and value is not None and value not in known[tables.target(field)]:
                raise damaged(f"the {name} in {where} points outside the campaign")

    for table, rows in contents.tables.items():
        if len(present[table]) < len(rows):
            raise damaged(f"two rows of {table} have the same id")
        for number, row in enumerate(rows, 1):
            follow(table, row, present, f"row {number} of {table}")
    for entry in contents.tables[JOURNAL]:
        for values in ({"id": entry["row"]}, entry["before"], entry["after"]):
            follow(entry["table"], values or {}, ever, f"entry {entry['id']} of the journal")


def _check_order(records: list[Values]) -> None:
    """Undo follows these links, and must come to an end."""
    numbers: set[int | None] = {None}
    last = 0
    for record in sorted(records, key=lambda record: record["id"]):
        earlier = all((record[name] or 0) < record["id"] for name in ("cause_id", "undoes_id"))
        later = record["undone_by_id"] is None or record["undone_by_id"] > record["id"]
        if not (earlier and later and record["number"] > last and all(map(numbers.issuperset, record["marked"]))):
            raise damaged(f"operation {record['number']} is out of order")
        numbers.add(last := record["number"])
