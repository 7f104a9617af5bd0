import pytest

from tests.scenarios.captives.dungeon import Dungeon


@pytest.fixture
def dungeon(club):
    return Dungeon(club)
