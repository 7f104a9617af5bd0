"""The backups that the site takes by itself, in the data folder, and which of them it keeps."""

import re
import shutil
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from pathlib import Path

from django.conf import settings
from django.utils import timezone

from cometfall.backups import database, files
from cometfall.backups.database import BackupError

DAYS, WEEKS, MONTHS = 7, 4, 6  # of daily backups
OTHERS = 5  # of each other kind
_STAMP = "%Y-%m-%d-%H%M%S"


class Occasion(StrEnum):
    DAILY = "daily"
    UPGRADE = "before-upgrade"
    RESTORE = "before-restore"

    @property
    def label(self) -> str:
        return {"daily": "Daily", "before-upgrade": "Before an upgrade", "before-restore": "Before a restore"}[self]


_NAME = re.compile(rf"({'|'.join(Occasion)})-(\d{{4}}-\d\d-\d\d-\d{{6}})\.zip")


@dataclass(frozen=True, order=True)
class Shelved:
    taken: datetime
    occasion: Occasion

    @property
    def path(self) -> Path:
        return folder() / f"{self.occasion}-{self.taken:{_STAMP}}.zip"


def folder() -> Path:
    return Path(settings.COMETFALL_DATA_DIR) / "backups"


def is_in_use() -> bool:
    return database.is_embedded() and not getattr(settings, "COMETFALL_DEMO", False)


def shelved(occasion: Occasion | None = None) -> list[Shelved]:
    """Newest first. A file by any other name is somebody's own, and is left alone."""
    found = []
    for path in folder().glob("*.zip"):
        if (name := _NAME.fullmatch(path.name)) and occasion in (None, name[1]):
            with suppress(ValueError):
                found.append(Shelved(datetime.strptime(name[2], _STAMP).replace(tzinfo=UTC), Occasion(name[1])))
    return sorted(found, reverse=True)


def take(occasion: Occasion) -> Shelved:
    backup = Shelved(timezone.now().replace(microsecond=0), occasion)
    try:
        folder().mkdir(mode=0o700, exist_ok=True)
        while backup.path.exists():
            backup = Shelved(backup.taken + timedelta(seconds=1), occasion)
    except OSError as error:
        raise BackupError(f"Cannot write to {folder()} ({error.strerror}).") from error
    files.write(backup.path)
    return backup


def take_before_upgrade() -> Shelved:
    """An upgrade that fails at every start must not push the older backups off the shelf with copies of one."""
    earlier, backup = shelved(Occasion.UPGRADE), take(Occasion.UPGRADE)
    with suppress(BackupError):
        if earlier and files.manifest_of(earlier[0].path).members == files.manifest_of(backup.path).members:
            backup.path.unlink()
            return earlier[0]
    prune(sparing=backup)
    return backup


def prune(sparing: Shelved) -> None:
    """`sparing` has just been taken, and stays even if a wrong clock makes it look old."""
    there = shelved()
    for backup in set(there) - worth_keeping(there) - {sparing}:
        with suppress(OSError):  # on Windows, while it is being downloaded; it goes next time
            backup.path.unlink()


def sweep() -> None:
    """Whatever a backup or a restore left when its process was killed."""
    yesterday = (timezone.now() - timedelta(days=1)).timestamp()
    for left in (*folder().glob(f"{files.SCRATCH}*"), *folder().parent.glob(f"{files.SCRATCH}*")):
        with suppress(OSError):
            if left.stat().st_mtime < yesterday:
                shutil.rmtree(left)


def worth_keeping(backups: Iterable[Shelved]) -> set[Shelved]:
    """Counted in days, weeks and months that have a backup, so a laptop that was shut for a year loses none by it."""
    newest_first = sorted(backups, reverse=True)
    of = {occasion: [each for each in newest_first if each.occasion == occasion] for occasion in Occasion}
    kept = {*of[Occasion.UPGRADE][:OTHERS], *of[Occasion.RESTORE][:OTHERS]}
    for period, count in (("%Y-%m-%d", DAYS), ("%G-%V", WEEKS), ("%Y-%m", MONTHS)):
        first_of_each = {each.taken.strftime(period): each for each in of[Occasion.DAILY]}
        kept.update(list(first_of_each.values())[:count])
    return kept
