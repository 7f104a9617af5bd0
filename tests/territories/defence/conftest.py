import pytest

from tests.territories.defence.market import Market


@pytest.fixture
def market(db):
    return Market()
