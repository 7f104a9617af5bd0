import tempfile
from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser
from django.template.defaultfilters import filesizeformat

from campaign.models import Status
from cometfall.archives import limits, packing
from cometfall.archives.exporting import export_campaign
from cometfall.data_folder import prepare_database
from cometfall.management.base import SiteCommand, campaign_named
from rulebook.refusal import Refusal


class Command(SiteCommand):
    help = (
        "Write one campaign to a file, with its history and pictures. The site may be running. The file holds no "
        "password or invite link, but it does hold the game's secrets, so the chronicle tells of the export. "
        "`import_campaign` reads it."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("campaign", metavar="CAMPAIGN", help="the part of its address after /c/")
        parser.add_argument("file", metavar="FILE", help="like ashes.zip; an earlier archive there is replaced")

    def handle(self, *args: Any, **options: Any) -> None:
        prepare_database()
        campaign, path = campaign_named(options["campaign"]), Path(options["file"]).expanduser().absolute()
        try:
            _require_free(path)
            # The file appears whole or not at all, and only its owner can read it.
            with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=path.parent) as folder:
                unfinished = Path(folder) / "archive.zip"
                unfinished.touch(mode=0o600)
                with unfinished.open("wb") as file:
                    export_campaign(campaign, None, file)
                unfinished.replace(path)
        except OSError as error:
            raise CommandError(f"Cannot write {path} ({error.strerror or error}).") from error
        except Refusal as refusal:
            raise CommandError(refusal.message) from refusal
        size = filesizeformat(path.stat().st_size).replace("\xa0", " ")
        self.stdout.write(f"Exported {campaign} to {path} ({size}).")
        if campaign.status != Status.FINISHED:
            self.stdout.write("It holds every player's secrets, and the campaign's chronicle now says so.")


def _require_free(path: Path) -> None:
    if path.is_dir():
        raise CommandError(f"{path} is a folder. Name a file, like {path / 'campaign.zip'}.")
    if path.exists() and not (path.is_file() and _may_be_replaced(path)):
        raise CommandError(f"{path} exists and is not a campaign's archive, so it was left alone. Name another.")


def _may_be_replaced(path: Path) -> bool:
    with path.open("rb") as file:
        content = file.read(limits.MOST_MEGABYTES * 2**20 + 1)
    try:
        return bool(packing.manifest_of(content))
    except Refusal:
        return not content and not path.name.endswith("-wal")  # SQLite's own file may be empty
