import pytest

from tests.turns.deploying.officer import Officer


@pytest.fixture
def ilse(war):
    return Officer(war, war.ilse)
