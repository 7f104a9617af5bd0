import pytest

from tests.war import War


@pytest.fixture
def war(db):
    return War()


@pytest.fixture
def sealed(db):
    return War(movement="sealed")
