"""Brings the data folder and the database up to date. Each step is skipped when it has nothing to do."""

import hashlib
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.apps import apps
from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model

from cometfall.backups import database, shelf

_PREPARING = int.from_bytes(b"cometfal")  # names an advisory lock


def make_data_folder() -> None:
    folder = settings.COMETFALL_DATA_DIR
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        cause = "it is a file" if folder.is_file() else error.strerror
        raise CommandError(
            f"Cannot write to the data folder {folder} ({cause}). Set COMETFALL_DATA_DIR to another."
        ) from error


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """Hosted copies start together. PostgreSQL lets go of the lock by itself if its holder is killed."""
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_PREPARING])
    try:
        yield
    finally:
        with suppress(DatabaseError), connection.cursor() as cursor:  # A lost connection must not hide the cause.
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_PREPARING])


@_one_at_a_time()
def prepare_database() -> None:
    make_data_folder()
    executor = MigrationExecutor(connection)
    if not connection.introspection.table_names():
        _create_tables(executor)
    elif unknown := database.unknown_migration(executor.loader):
        way_back = f", or restore the backup from before that upgrade, in {shelf.folder()}" if shelf.is_in_use() else ""
        raise CommandError(
            f"The database was upgraded by a newer Cometfall (it has had {unknown}). Upgrade this one{way_back}."
        )
    elif executor.migration_plan(executor.loader.graph.leaf_nodes()):
        back_up_before_migrating()
        call_command("migrate", interactive=False, verbosity=0)


def back_up_before_migrating() -> None:
    if shelf.is_in_use() and connection.introspection.table_names():
        try:
            shelf.take_before_upgrade()
        except database.BackupError as error:
            raise CommandError(f"The database was not upgraded, since it could not be backed up. {error}") from error


def _create_tables(executor: MigrationExecutor) -> None:
    """Where the migrations would lead, in one transaction and a tenth of the time. An empty database has no data."""
    recorder = executor.recorder
    tables: list[type[Model]] = [recorder.Migration, *apps.get_models()]
    with connection.schema_editor() as editor:
        for model in tables:
            editor.create_model(model)
        recorder.migration_qs.bulk_create(
            recorder.Migration(app=app, name=name) for app, name in sorted(executor.loader.graph.nodes)
        )


@_one_at_a_time()
def prepare_site() -> None:
    """Everything that serving pages needs."""
    prepare_database()
    str(settings.SECRET_KEY)  # Made now, so that a fault shows at start and not on the first sign-in.
    if settings.STATIC_ROOT:
        _collect_static_files(Path(settings.STATIC_ROOT))


def _collect_static_files(root: Path) -> None:
    # The stamp is written last, so a collection that was cut short is done again.
    stamp = root / f".collected-{_static_fingerprint()}"
    if stamp.exists() and (root / "staticfiles.json").exists():
        return
    shutil.rmtree(root, ignore_errors=True)
    call_command("collectstatic", interactive=False, verbosity=0)
    stamp.touch()


def _static_fingerprint() -> str:
    """Of contents, not dates: a checkout or a reinstall changes every date."""
    files = sorted((name, storage.path(name)) for finder in get_finders() for name, storage in finder.list([".*"]))
    digest = hashlib.sha256()
    for name, path in files:
        digest.update(name.encode() + hashlib.sha256(Path(path).read_bytes()).digest())
    return digest.hexdigest()[:16]
