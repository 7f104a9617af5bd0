import pytest

from tests.territories.editor.desk import Desk


@pytest.fixture
def desk(mapped):
    return Desk(mapped)
