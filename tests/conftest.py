import pytest
from django.db.backends.signals import connection_created

from tests import write_watch
from tests.club import Club

pytest_plugins = ["tests.services"]

connection_created.connect(write_watch.install)


@pytest.fixture
def club(db):
    return Club()
