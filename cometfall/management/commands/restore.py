from datetime import UTC
from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser

from cometfall.backups import database
from cometfall.backups.restoring import restore
from cometfall.data_folder import make_data_folder
from cometfall.management.base import SiteCommand


class Command(SiteCommand):
    help = (
        "Put a backup in place of the whole site. The site may be running. The file is checked first, and upgraded "
        "if it is older; what it replaces is backed up, so a restore can be taken back."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", help="made by `backup`, or from backups/ in the data folder")

    def handle(self, *args: Any, **options: Any) -> None:
        if not database.is_embedded():
            raise CommandError(
                "This site is on PostgreSQL: use `pg_restore`, or `import_campaign` to bring a campaign from SQLite."
            )
        make_data_folder()
        try:
            restored = restore(Path(options["file"]).expanduser())
        except database.BackupError as error:
            raise CommandError(error) from error
        taken = restored.manifest.taken.astimezone(UTC)
        self.stdout.write(f"Restored the site as it was on {taken.day} {taken:%B %Y at %H:%M} UTC.")
        if restored.upgraded:
            self.stdout.write(f"It was upgraded from Cometfall {restored.manifest.release}.")
        for name in restored.paused:
            self.stdout.write(f"The clock of {name} is paused, since its deadline has gone by.")
        if restored.replaced:
            self.stdout.write(f"What it replaced is kept in {restored.replaced}")
        if restored.needs_restart:
            self.stdout.write("That database was too damaged to write to. If the site is running, start it again.")
