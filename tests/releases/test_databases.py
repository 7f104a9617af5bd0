"""Each release's database must open in every later one. `tests/releases/make.py` remakes the current release's."""

import shutil
import sys
from importlib.metadata import version
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from accounts.models import User
from campaign import upgrading
from campaign.models import Campaign, JournalEntry, Organiser, Player
from cometfall.audit import findings
from cometfall.backups import files, shelf
from cometfall.backups.database import opened, standing_in
from cometfall.data_folder import prepare_database
from tests.club import client_of
from tests.releases import database
from tests.services import ROOT

CURRENT = database.FOLDER / f"site-{version('cometfall')}.zip"
MADE_UP = """
from django.db import migrations
from campaign.upgrading import converted, upgrade_journal

class Migration(migrations.Migration):
    dependencies = [("campaign", "{last}")]
    operations = [
        migrations.RunSQL("UPDATE campaign_player SET name = 'Old ' || name"),
        upgrade_journal("campaign.player", converted("name", lambda name: f"Old {{name}}")),
    ]
"""


@pytest.fixture
def data(db, settings, tmp_path):
    """An empty data folder, in use."""
    if connection.vendor != "sqlite":
        pytest.skip("These are SQLite databases.")
    settings.COMETFALL_DATA_DIR = tmp_path / "data"
    with standing_in(settings.COMETFALL_DATA_DIR / files.DATABASE):
        yield settings.COMETFALL_DATA_DIR


@pytest.fixture
def next_release(settings, tmp_path, monkeypatch):
    """The program gains a migration, which renames every player."""
    folder = shutil.copytree(ROOT / "campaign" / "migrations", tmp_path / "next_migrations")
    (folder / "9999_made_up.py").write_text(MADE_UP.format(last=max(folder.glob("0*.py")).stem))
    monkeypatch.syspath_prepend(tmp_path)
    settings.MIGRATION_MODULES = {"campaign": "next_migrations"}
    yield
    for name in [name for name in sys.modules if name.startswith("next_migrations")]:
        del sys.modules[name]


def restore(path):
    call_command("restore", str(path), stdout=(said := StringIO()))
    return said.getvalue()


def names():
    return set(Player.objects.values_list("name", flat=True))


@pytest.mark.parametrize("path", sorted({*database.kept(), CURRENT}), ids=lambda path: path.stem)
def test_a_released_database_opens_in_an_empty_data_folder(data, path):
    """If this fails after a change to the models, add a migration; or, before the release, remake the file."""
    restore(path)
    assert (data / "secret_key").read_text() == "not-a-secret\n"
    assert shelf.shelved() == []
    campaign = Campaign.objects.get()
    assert findings(campaign) == []
    reader = client_of(User.objects.get(pk=Organiser.objects.earliest("user").user_id))
    for page in ("", "chronicle/", "standings/", "battles/", "organise/"):
        assert reader.get(campaign.get_absolute_url() + page).status_code == 200


def test_an_older_backup_is_upgraded_journal_and_all(data, next_release):
    assert "It was upgraded from Cometfall" in restore(CURRENT)
    created = JournalEntry.objects.filter(table="campaign.player", action="create")
    assert {name[:4] for name in names()} == {entry.after["name"][:4] for entry in created} == {"Old "}
    assert findings(Campaign.objects.get()) == []


def test_no_migration_runs_until_the_database_is_backed_up(data, next_release, tmp_path):
    data.mkdir()
    files.unpack(CURRENT, data)
    before = names()
    shelf.folder().touch()
    with pytest.raises(CommandError, match="not upgraded, since it could not be backed up"):
        prepare_database()
    assert names() == before
    shelf.folder().unlink()
    shelf.take_before_upgrade()  # as an earlier attempt would have

    prepare_database()
    prepare_database()
    assert names() == {f"Old {name}" for name in before}
    [backup] = shelf.shelved()
    files.unpack(backup.path, tmp_path)
    with opened(tmp_path / files.DATABASE) as old:
        assert {name for (name,) in old.execute("SELECT name FROM campaign_player")} == before


def test_journal_steps_tell_a_whole_row_from_a_change():
    row = {"name": "Ilse", "xp": 3}
    assert upgrading.added("rank", 0)(row, True) == {"name": "Ilse", "xp": 3, "rank": 0}
    assert upgrading.added("rank", 0)(row, False) == row
    assert upgrading.removed("xp")(row, True) == {"name": "Ilse"}
    assert upgrading.renamed("xp", "experience")(row, False) == {"name": "Ilse", "experience": 3}
    assert upgrading.converted("xp", str)({"name": "Ilse"}, False) == {"name": "Ilse"}
