import pytest
from django.core.cache import cache
from django.db import connection

from cometfall.backups.database import standing_in
from cometfall.secret import stored_secret_key
from tests.war import War


@pytest.fixture
def data(db, settings, tmp_path):
    """An empty data folder, in use."""
    if connection.vendor != "sqlite":
        pytest.skip("Backups are of the embedded database.")
    settings.COMETFALL_DATA_DIR = tmp_path / "data"
    settings.SECRET_KEY = stored_secret_key(settings.COMETFALL_DATA_DIR)
    cache.clear()
    return settings.COMETFALL_DATA_DIR


@pytest.fixture
def war(data):
    """A `War` that is committed to a database file in the data folder."""
    war = War(timetable={"movement": {"days": 3}})
    (data / "cometfall.sqlite3").write_bytes(connection.connection.serialize())
    with standing_in(data / "cometfall.sqlite3"):
        yield war
