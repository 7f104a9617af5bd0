import pytest

from tests.scenarios.mayhem.keepers import Keepers


@pytest.fixture
def keepers(db):
    return Keepers()
