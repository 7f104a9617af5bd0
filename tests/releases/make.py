"""Remakes this release's archive and database from one seeded campaign: `python -m tests.releases.make`.

Those of earlier releases and formats are left alone, since later code must still open them.
"""

import os
import tempfile
from importlib import import_module

import django


def main():
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ.update(COMETFALL_DATA_DIR=folder, DJANGO_SETTINGS_MODULE="cometfall.settings")
        for name in ("DATABASE_URL", "REDIS_URL"):
            os.environ.pop(name, None)
        django.setup()
        import_module("cometfall.data_folder").prepare_database()
        archive, database = (import_module(f"tests.releases.{name}") for name in ("archive", "database"))
        print(archive.keep(archive.play()))
        print(database.keep())


if __name__ == "__main__":
    main()
