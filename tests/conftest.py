import gc

import pytest
from django.db.backends.signals import connection_created
from hypothesis import HealthCheck, settings

from tests import write_watch
from tests.club import Club

pytest_plugins = ["tests.services"]

connection_created.connect(write_watch.install)
# The same examples every time, however busy the machine.
settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("seeded")


def pytest_collection_finish():
    """Spares the collector from walking every module and test again and again."""
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)


@pytest.fixture
def club(db):
    return Club()
