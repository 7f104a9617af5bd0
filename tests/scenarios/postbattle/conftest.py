import pytest

from tests.scenarios.postbattle.table import Table


@pytest.fixture
def table(club):
    return Table(club)
