from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.urls import reverse

from accounts.models import User
from accounts.names import name_key
from cometfall.archives import limits
from cometfall.archives.importing import import_campaign
from cometfall.data_folder import prepare_database
from cometfall.management.base import SiteCommand
from rulebook.refusal import Refusal


class Command(SiteCommand):
    help = (
        "Make a new campaign from a file that `export_campaign` wrote. The site may be running, and no other "
        "campaign is touched. Its seats are left for their players to claim by link."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", help="an archive, from this site or another")
        parser.add_argument(
            "--organiser", metavar="NAME", help="the account that is to organise it (default: the site's owner)"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        content = _read(Path(options["file"]).expanduser())
        prepare_database()
        organiser = _organiser(options["organiser"])
        try:
            campaign = import_campaign(content, organiser)
        except Refusal as refusal:
            raise CommandError(f"{refusal.message} Nothing was imported.") from refusal
        self.stdout.write(f"Imported {campaign} as {campaign.slug}")
        if organiser:
            self.stdout.write(f"{organiser} organises it.")
        else:
            self.stdout.write(
                "This site has no owner yet. Run `cometfall serve` and sign up, and you will organise it."
            )
        links = settings.COMETFALL_PUBLIC_URL + reverse("archives:seats", args=[campaign.slug])
        self.stdout.write(f"The links by which players claim their seats are at {links}")


def _read(path: Path) -> bytes:
    if path.is_dir():
        raise CommandError(f"{path} is a folder. If it is an archive that was unzipped, zip it again.")
    try:
        with path.open("rb") as file:
            return file.read(limits.MOST_MEGABYTES * 2**20 + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {path} ({error.strerror or error}).") from error


def _organiser(name: str | None) -> User | None:
    people = User.objects.filter(is_active=True)
    if name is None:
        return people.filter(owns_site=True).first()
    if user := people.filter(name_key=name_key(name)).first():
        return user
    raise CommandError(f"Nobody has signed up here as {name!r}. Leave out --organiser, and the site's owner has it.")
