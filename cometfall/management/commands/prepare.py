from typing import Any

from django.conf import settings

from cometfall.data_folder import prepare_site
from cometfall.greeting import owner_code_lines
from cometfall.management.base import SiteCommand


class Command(SiteCommand):
    help = (
        "Bring the data folder and the database up to date. `serve` does this by itself; run it before starting "
        "another server, such as gunicorn, and after each upgrade."
    )

    def handle(self, *args: Any, **options: Any) -> None:
        prepare_site()
        self.stdout.write("\n".join([f"Ready. Data folder: {settings.COMETFALL_DATA_DIR}", *owner_code_lines()]))
