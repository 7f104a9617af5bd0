from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.db import DatabaseError, connection
from django.template.defaultfilters import filesizeformat

from accounts.models import User
from campaign.models import Campaign
from cometfall.backups import database, files
from cometfall.data_folder import prepare_database
from cometfall.management.base import SiteCommand


class Command(SiteCommand):
    help = (
        "Write the whole site to one file. The site may be running. The file holds every account, campaign and "
        "picture, and the secret key, so keep it private. `restore` reads it."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", help="like cometfall.zip; an earlier backup there is replaced")

    def handle(self, *args: Any, **options: Any) -> None:
        if not database.is_embedded():
            raise CommandError("This site is on PostgreSQL: use `pg_dump --format=custom`, and keep the secret key.")
        path = Path(options["file"]).expanduser().absolute()
        _require_free(path)
        # One that exists is not migrated: a backup should change nothing, and may be wanted before an upgrade.
        if _has_no_site():
            if path.exists() and path.stat().st_size:
                cause = f"There is no site in {settings.COMETFALL_DATA_DIR}, so the backup at {path} was left alone"
                raise CommandError(f"{cause}. Is COMETFALL_DATA_DIR right?")
            prepare_database()
            self.stdout.write("There was no site in this data folder, so this is a backup of an empty one.")
        try:
            files.write(path)
        except database.BackupError as error:
            raise CommandError(error) from error
        size = filesizeformat(path.stat().st_size).replace("\xa0", " ")
        self.stdout.write(f"Backed up {settings.COMETFALL_DATA_DIR} to {path} ({size}).")


def _has_no_site() -> bool:
    try:
        return not (database.live_file().exists() and (User.objects.exists() or Campaign.objects.exists()))
    except DatabaseError:
        connection.close()
        return False  # It has a damaged one, and copying that will say so.


def _require_free(path: Path) -> None:
    if path.is_dir():
        raise CommandError(f"{path} is a folder. Name a file, like {path / 'cometfall.zip'}.")
    if not path.exists():
        return
    if not path.is_file():
        raise CommandError(f"{path} is not an ordinary file. Name one, like cometfall.zip.")
    if path.stat().st_size or path.resolve().parent == settings.COMETFALL_DATA_DIR.resolve():  # -wal can be empty
        try:
            files.manifest_of(path)
        except database.BackupError:
            raise CommandError(f"{path} exists and is not a backup, so it was left alone. Name another.") from None
