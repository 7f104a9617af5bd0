import pytest

from tests.territories.city import Settled, drawn


@pytest.fixture
def mapped(club):
    """The club, still mustering, with a map."""
    return drawn(club)


@pytest.fixture
def city(mapped):
    return Settled(mapped)
