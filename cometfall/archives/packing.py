"""The file: a zip of a manifest, rows and pictures. Nothing in it is ever unpacked to disk."""

import hashlib
import json
import re
import struct
import zipfile
import zlib
from importlib.metadata import version
from io import BytesIO
from typing import IO, Annotated, Any

from pydantic import AwareDatetime, BaseModel, Field, ValidationError
from pydantic_core import from_json

from cometfall.archives import limits, tables, upgrades
from cometfall.archives.contents import Contents, Values, damaged, quoted
from cometfall.archives.limits import hold_to
from cometfall.backups.files import MANIFEST as BACKUP_MANIFEST
from rulebook.refusal import Refusal

MANIFEST = "cometfall-campaign.json"
MOST_TRAVELS = 1000
_MEGABYTE = 2**20
_MANIFEST_MEGABYTES = 4
_MEMBER = re.compile(r"rows/(?P<table>[a-z_]+\.[a-z_0-9]+)\.jsonl|pictures/(?P<digest>[0-9a-f]{64})\.webp")
_UNREADABLE = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, RuntimeError, ValueError, OverflowError, OSError)


class _Heading(BaseModel):
    """What every format, past and future, starts with."""

    format: int = Field(ge=1, strict=True)
    release: str


class Member(BaseModel):
    size: int = Field(ge=0)
    sha256: str


class Manifest(_Heading):
    slug: str = Field(pattern=r"^[-a-zA-Z0-9_]{1,60}$")
    exported_at: AwareDatetime
    travels: list[Annotated[str, Field(max_length=1000, pattern=r"^[^\x00]*$")]] = Field(max_length=MOST_TRAVELS)
    members: dict[str, Member]
    columns: dict[str, dict[str, str]]


def pack(contents: Contents, file: IO[bytes]) -> None:
    members = {f"rows/{table}.jsonl": b"".join(map(_line, rows)) for table, rows in contents.tables.items()}
    members |= {f"pictures/{digest}.webp": content for digest, content in contents.pictures.items()}
    manifest = Manifest(
        format=upgrades.current_format(),
        release=version("cometfall"),
        slug=contents.slug,
        exported_at=contents.exported_at,
        travels=contents.travels[-MOST_TRAVELS:],
        members={name: _measured(content) for name, content in members.items()},
        columns=tables.schema(),
    )
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr(MANIFEST, manifest.model_dump_json(indent=1))
        for name, content in members.items():
            packed.writestr(name, content, zipfile.ZIP_STORED if name.endswith(".webp") else None)


def unpack(content: bytes) -> Contents:
    """In today's format. Only the files are checked here, and not what the rows say."""
    packed = _Packed(content)
    manifest = packed.manifest()
    members = {}
    for name in manifest.members:
        if not (known := _MEMBER.fullmatch(name)):
            raise damaged(f"it lists a file that no archive has, {quoted(name)}")
        members[name] = known
    sizes = {name: member.size / _MEGABYTE for name, member in manifest.members.items()}
    of_rows = [name for name in members if members[name]["table"]]
    hold_to(limits.MOST_UNPACKED_MEGABYTES, sum(sizes.values()), "MB when unpacked")
    hold_to(limits.MOST_ROW_MEGABYTES, sum(sizes[name] for name in of_rows), "MB of rows when unpacked")
    hold_to(limits.MOST_PICTURES, len(members) - len(of_rows), "pictures")
    files = {name: packed.checked(name, promised) for name, promised in manifest.members.items()}
    hold_to(limits.MOST_ROWS, sum(files[name].count(b"\n") for name in of_rows), "rows")
    hold_to(limits.MOST_VALUES, sum(files[name].count(mark) for name in of_rows for mark in b",[{"), "values")
    rows = {members[name]["table"]: _rows(name, files.pop(name)) for name in of_rows}
    pictures = {members[name]["digest"]: picture for name, picture in files.items()}
    contents = Contents(manifest.slug, manifest.exported_at, manifest.travels, rows, pictures)
    upgrades.upgrade(contents, manifest.format)
    return contents


def manifest_of(content: bytes) -> Manifest:
    return _Packed(content).manifest()


class _Packed:
    """It may have been unzipped and zipped again, which puts it in a folder and adds the system's own files."""

    def __init__(self, content: bytes) -> None:
        hold_to(limits.MOST_MEGABYTES, len(content) / _MEGABYTE, "MB")
        if not content.startswith(b"PK"):
            cause = "it is not a zip file" if content else "the file is empty"
            raise Refusal(f"That is not a Cometfall archive: {cause}. Use the file that an export gave you.")
        hold_to(3 * limits.MOST_PICTURES, content.count(b"PK\x01\x02"), "files")  # before each is made an object
        try:
            self._zip = zipfile.ZipFile(BytesIO(content))
        except _UNREADABLE as error:
            raise damaged("it is cut short, or its list of files cannot be read") from error
        self._files = {each.filename.replace("\\", "/"): each for each in self._zip.infolist()}
        if astray := [name for name in self._files if name.startswith("/") or ".." in name.split("/")]:
            raise damaged(f"the path {quoted(astray[0])} leads out of it")
        folders = [name.removesuffix(MANIFEST) for name in self._files if name.rpartition("/")[2] == MANIFEST]
        if BACKUP_MANIFEST in self._files:
            raise Refusal("That is a backup of a whole site, not one campaign's archive. `cometfall restore` reads it.")
        if not folders:
            raise Refusal(f"That is not a Cometfall archive: it has no {MANIFEST}.")
        if len(folders) > 1:
            raise Refusal("That file holds several campaigns. Import each one's own archive.")
        self._folder = folders[0]

    def manifest(self) -> Manifest:
        text = self._read(MANIFEST, _MANIFEST_MEGABYTES * _MEGABYTE).decode("utf-8-sig", "replace")
        try:
            if (heading := _Heading.model_validate_json(text)).format > upgrades.current_format():
                raise Refusal(
                    f"That archive comes from a newer Cometfall ({quoted(heading.release)}, format {heading.format}). "
                    f"This one is {version('cometfall')}, and reads up to format {upgrades.current_format()}. "
                    "Upgrade this site, then import it."
                )
            return Manifest.model_validate_json(text)
        except ValidationError as error:
            where = error.errors()[0]["loc"]
            raise damaged(f"its manifest cannot be read{f' at {quoted(where[0])}' if where else ''}") from error

    def checked(self, name: str, promised: Member) -> bytes:
        content = self._read(name, promised.size)
        if _measured(content) != promised:
            raise damaged(f"{name} does not match its checksum, so it has changed since the export")
        return content

    def _read(self, name: str, size: int) -> bytes:
        """At most a byte more than `size`, whatever the zip claims. Only deflate can be stopped part way."""
        if (member := self._files.get(self._folder + name)) is None:
            raise damaged(f"{name} is missing")
        if member.flag_bits & 1 or member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Refusal("That archive has a password or an unusual compression. Zip it again in the ordinary way.")
        try:
            with self._zip.open(member) as file:
                return file.read(size + 1)
        except _UNREADABLE as error:
            raise damaged(f"{name} cannot be unpacked") from error


def _line(row: Values) -> bytes:
    return json.dumps(row, sort_keys=True, ensure_ascii=False, separators=(",", ":")).encode() + b"\n"


def _rows(name: str, content: bytes) -> list[Values]:
    rows: list[Any] = []
    for number, line in enumerate(content.removesuffix(b"\n").split(b"\n") if content else (), 1):
        try:
            rows.append(from_json(line, allow_inf_nan=False))  # which also refuses deep nesting and broken Unicode
        except ValueError as error:
            raise damaged(f"line {number} of {name} is not JSON") from error
        if not isinstance(rows[-1], dict):
            raise damaged(f"line {number} of {name} is not a row")
    return rows


def _measured(content: bytes) -> Member:
    return Member(size=len(content), sha256=hashlib.sha256(content).hexdigest())
