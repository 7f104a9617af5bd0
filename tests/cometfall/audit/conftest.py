import pytest

from tests.war import War


@pytest.fixture
def war(db):
    return War()
