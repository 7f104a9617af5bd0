"""Keeps a small site of this release, which every later one must be able to open."""

from importlib.metadata import version
from pathlib import Path

from cometfall.backups import files

FOLDER = Path(__file__).parent


def keep():
    """Writes the SQLite database that is in use, as a backup. What it holds must be committed."""
    path = FOLDER / f"site-{version('cometfall')}.zip"
    files.write(path, key="not-a-secret")
    path.chmod(0o644)
    return path


def kept():
    return sorted(FOLDER.glob("site-*.zip"))
