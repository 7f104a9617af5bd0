"""The SQLite file as a whole: copying it while it is in use, and telling which release wrote it."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.migrations.loader import MigrationLoader
from django.db.utils import load_backend

_PATIENCE = 30  # seconds, as the site's own connections wait for the write lock
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class BackupError(Exception):
    """One sentence for whoever runs the site."""


def is_embedded() -> bool:
    return connection.vendor == "sqlite"


def live_file() -> Path:
    return Path(connection.settings_dict["NAME"])


def opened(path: Path) -> closing[sqlite3.Connection]:
    """Never makes a file."""
    address = f"{path.absolute().as_uri()}?mode=rw"
    return closing(sqlite3.connect(address, uri=True, timeout=_PATIENCE, isolation_level=None))


def is_damage(error: BaseException | None) -> bool:
    """As opposed to a full disk or a busy database. Django and this package both wrap SQLite's errors."""
    if error is None:
        return False
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE or is_damage(error.__cause__)


def snapshot(target: Path) -> None:
    """One read transaction, so it holds up no writer. Deleted rows leave no trace in the copy."""
    with opened(live_file()) as live:
        live.execute("VACUUM INTO ?", [str(target)])


def overwrite(source: Path, while_locked: Callable[[sqlite3.Connection], None]) -> None:
    """Replace the live database in one transaction, which its other connections see like any other.

    `while_locked(source)` runs once nothing else can write, while the old content can still be read.
    """
    waiting = [while_locked]

    def stepped(status: int, _left: int, _pages: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise BackupError(f"Something kept the database locked for {_PATIENCE} seconds. Nothing was changed.")
        if waiting:
            waiting.pop()(new)

    with opened(source) as new, opened(live_file()) as live:
        live.execute("PRAGMA journal_mode=WAL")  # a new file has none, and would lock out readers too
        new.backup(live, pages=16, progress=stepped)  # the first step takes the lock, and the last one commits


@contextmanager
def standing_in(path: Path) -> Iterator[None]:
    """For this thread, the site's database is that file, so that migrations and operations work on it unchanged."""
    usual = connections[DEFAULT_DB_ALIAS]
    chosen: dict[str, Any] = usual.settings_dict | {"NAME": path, "OPTIONS": {}}
    connections[DEFAULT_DB_ALIAS] = load_backend(chosen["ENGINE"]).DatabaseWrapper(chosen, DEFAULT_DB_ALIAS)
    try:
        yield
    finally:
        connections[DEFAULT_DB_ALIAS].close()
        connections[DEFAULT_DB_ALIAS] = usual


def unknown_migration(loader: MigrationLoader) -> str:
    """One that the database has had and this program does not know, which a later release must have applied."""
    known = set(loader.disk_migrations)
    known.update(replaced for migration in loader.disk_migrations.values() for replaced in migration.replaces)
    return next((f"{app}.{name}" for app, name in sorted(set(loader.applied_migrations) - known)), "")
