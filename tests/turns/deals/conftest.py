import pytest

from tests.turns.deals.bargaining import Talks


@pytest.fixture
def talks(db):
    return Talks()


@pytest.fixture
def vetted(db):
    return Talks(deals_need_approval=True)
