"""A backup file: a zip of the database (which holds the pictures), the secret key, and a manifest of the two."""

import hashlib
import os
import sqlite3
import tempfile
import zipfile
import zlib
from importlib.metadata import version
from pathlib import Path
from typing import BinaryIO

from django.conf import settings
from django.utils import timezone
from pydantic import AwareDatetime, BaseModel, ValidationError

from cometfall.backups import database
from cometfall.backups.database import BackupError

FORMAT = 1
DATABASE, KEY, MANIFEST = "cometfall.sqlite3", "secret_key", "cometfall-backup.json"
SCRATCH = ".unfinished-"
_CHUNK = 2**20
_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, ValueError)


class _Heading(BaseModel):
    """What every format, past and future, starts with."""

    format: int
    release: str


class Member(BaseModel):
    size: int
    sha256: str


class Manifest(_Heading):
    taken: AwareDatetime
    members: dict[str, Member]


def scratch(folder: Path) -> tempfile.TemporaryDirectory[str]:
    """Private, and on the same disk as whatever it is to replace."""
    return tempfile.TemporaryDirectory(prefix=SCRATCH, dir=folder, ignore_cleanup_errors=True)


def write(path: Path, key: str = "") -> Manifest:
    """The file appears whole or not at all, and only its owner can read it."""
    try:
        with scratch(path.parent) as name:
            folder, taken = Path(name), timezone.now()
            database.snapshot(folder / DATABASE)
            (folder / KEY).write_text(f"{key or settings.SECRET_KEY}\n", encoding="utf-8")
            members = {member: _measured(folder / member) for member in (DATABASE, KEY)}
            manifest = Manifest(format=FORMAT, release=version("cometfall"), taken=taken, members=members)
            _pack(folder, manifest).replace(path)
    except OSError as error:
        raise BackupError(f"Cannot write {path} ({error.strerror or error}).") from error
    except sqlite3.Error as error:
        raise BackupError(f"Cannot copy the database {database.live_file()} ({error}).") from error
    return manifest


def manifest_of(path: Path) -> Manifest:
    try:
        with zipfile.ZipFile(path) as packed:
            if MANIFEST not in packed.namelist():
                raise BackupError(f"{path} is not a Cometfall backup. For one campaign's file, use `import_campaign`.")
            with packed.open(MANIFEST) as member:
                text = member.read(_CHUNK)
        if (heading := _Heading.model_validate_json(text)).format > FORMAT:
            raise newer(path, heading.release)
        return Manifest.model_validate_json(text)
    except ValidationError as error:
        raise damaged(path, "its manifest cannot be read") from error
    except _UNREADABLE as error:
        raise BackupError(f"{path} is not a Cometfall backup, or it is damaged or cut short.") from error
    except OSError as error:
        raise BackupError(f"Cannot read {path} ({error.strerror or error}).") from error


def unpack(path: Path, folder: Path) -> Manifest:
    """Only the two known names are read, and no more of each than the manifest promises."""
    manifest = manifest_of(path)
    for name in (DATABASE, KEY):
        try:
            promised = manifest.members[name]
            with zipfile.ZipFile(path) as packed, packed.open(name) as member, _private(folder / name) as target:
                while target.tell() <= promised.size and (chunk := member.read(_CHUNK)):
                    target.write(chunk)
        except _UNREADABLE as error:
            raise damaged(path, f"its {name} is missing or cannot be read") from error
        except OSError as error:
            raise BackupError(f"Cannot unpack {path} ({error.strerror or error}).") from error
        if _measured(folder / name) != promised:
            raise damaged(path, f"its {name} does not match its checksum")
    return manifest


def damaged(path: Path, how: str) -> BackupError:
    return BackupError(f"{path} is damaged: {how}.")


def newer(path: Path, release: str) -> BackupError:
    mine = version("cometfall")
    return BackupError(f"{path} comes from a newer Cometfall ({release!r}; this is {mine}). Upgrade, then restore it.")


def _pack(folder: Path, manifest: Manifest) -> Path:
    with _private(folder / "backup.zip") as file:
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=3, strict_timestamps=False) as packed:
            packed.writestr(MANIFEST, manifest.model_dump_json(indent=2))
            for name in manifest.members:
                (folder / name).chmod(0o600)  # which unzipping by hand keeps
                packed.write(folder / name, name)
        file.flush()
        os.fsync(file.fileno())
    return folder / "backup.zip"


def _private(path: Path) -> BinaryIO:
    path.touch(mode=0o600)
    return path.open("wb")


def _measured(path: Path) -> Member:
    with path.open("rb") as file:
        return Member(size=path.stat().st_size, sha256=hashlib.file_digest(file, "sha256").hexdigest())
