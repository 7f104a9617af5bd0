"""Putting a backup in place of the live site. All that can go wrong with it does so on a copy, beforehand."""

import shutil
import sqlite3
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from django.apps import apps
from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from cometfall.backups import database, files, shelf
from cometfall.backups.database import BackupError
from turns.keeping.resuming import resume_from_backup


@dataclass
class Restored:
    manifest: files.Manifest
    upgraded: bool = False
    paused: list[str] = field(default_factory=list)  # campaigns' names
    replaced: Path | None = None  # where what was there has gone
    needs_restart: bool = False


def restore(path: Path) -> Restored:
    with files.scratch(settings.COMETFALL_DATA_DIR) as name:
        folder = Path(name)
        restored = Restored(files.unpack(path, folder))
        _check_key(path, folder / files.KEY)
        _check_pages(path, folder / files.DATABASE)
        revealed = {secret for (secret,) in _ask_live("SELECT secret FROM campaign_dicesecret WHERE revealed")}
        with database.standing_in(folder / files.DATABASE):
            restored.upgraded = _migrate(path, restored.manifest)
            _check_tables(path)
            restored.paused = resume_from_backup(restored.manifest.taken, revealed)
        try:
            _put_in_place(folder / files.DATABASE, restored)
        except sqlite3.Error as error:
            raise BackupError(f"Cannot write to {database.live_file()} ({error}). Nothing was changed.") from error
        (folder / files.KEY).replace(settings.COMETFALL_DATA_DIR / files.KEY)
    return restored


def _check_key(path: Path, copy: Path) -> None:
    with suppress(UnicodeError):
        if copy.read_text(encoding="utf-8").strip():
            return
    raise files.damaged(path, "its secret key cannot be read")


def _check_pages(path: Path, copy: Path) -> None:
    try:
        with database.opened(copy) as unpacked:
            sound = unpacked.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
            sound = sound and not unpacked.execute("PRAGMA foreign_key_check").fetchone()
    except sqlite3.Error:
        sound = False
    if not sound:
        raise files.damaged(path, "its database fails SQLite's checks")


def _migrate(path: Path, manifest: files.Manifest) -> bool:
    executor = MigrationExecutor(connection)
    if not executor.loader.applied_migrations:
        raise files.damaged(path, "its database is not Cometfall's")
    if database.unknown_migration(executor.loader):
        raise files.newer(path, manifest.release)
    if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
        return False
    try:
        call_command("migrate", interactive=False, verbosity=0)
    except Exception as error:
        raise BackupError(f"{path} could not be upgraded ({error!r}). Nothing was changed.") from error
    return True


def _check_tables(path: Path) -> None:
    for model in apps.get_models():
        try:
            model._base_manager.first()
        except DatabaseError as error:
            raise files.damaged(path, f"its tables are not those of its release ({error})") from error


def _put_in_place(copy: Path, restored: Restored) -> None:
    live = database.live_file()
    live.touch(mode=0o600)

    def keep_what_is_there(new: sqlite3.Connection) -> None:
        """Under the write lock, so that no last-moment change is missing from both."""
        with database.opened(live) as old:
            is_empty = not old.execute("SELECT 1 FROM sqlite_master").fetchone()
        if not is_empty:
            taken.append(shelf.take(shelf.Occasion.RESTORE))
        _outrun_open_pages(new)

    taken: list[shelf.Shelved] = []
    try:
        database.overwrite(copy, keep_what_is_there)
    except (sqlite3.Error, BackupError) as error:
        if not database.is_damage(error):
            raise
        _replace_damaged(copy, restored)
    for backup in taken:
        restored.replaced = backup.path
        shelf.prune(sparing=backup)


def _replace_damaged(copy: Path, restored: Restored) -> None:
    """SQLite cannot back it up, so its files are kept as they are, and never pruned."""
    live = database.live_file()
    parts = [part for ending in ("", "-wal", "-shm") if (part := live.with_name(live.name + ending)).exists()]
    restored.replaced = shelf.folder() / f"damaged-{timezone.now():%Y-%m-%d-%H%M%S}"
    shelf.folder().mkdir(mode=0o700, exist_ok=True)
    restored.replaced.mkdir(mode=0o700, exist_ok=True)
    for part in parts:
        shutil.copy(part, restored.replaced)
    try:
        database.overwrite(copy, _outrun_open_pages)
    except sqlite3.Error as error:
        if not database.is_damage(error):
            raise
        for part in reversed(parts):
            part.unlink(missing_ok=True)
        copy.replace(live)
        restored.needs_restart = True


def _outrun_open_pages(new: sqlite3.Connection) -> None:
    """A revision never goes back: pages ignore an earlier one, and the steward takes the same one for no change."""
    seen = _ask_live("SELECT revision, id FROM campaign_campaign")
    new.executemany("UPDATE campaign_campaign SET revision = max(revision, ?) + 1 WHERE id = ?", seen)


def _ask_live(question: str) -> list[Any]:
    """No answer from a database that is missing, damaged, or of another release."""
    with suppress(sqlite3.Error), database.opened(database.live_file()) as live:
        return live.execute(question).fetchall()
    return []
