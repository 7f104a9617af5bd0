import pytest

from tests.scenarios.fights import Fight


@pytest.fixture
def fight(club):
    return Fight(club)
