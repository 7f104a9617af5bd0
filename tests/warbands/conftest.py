import pytest

from tests.warbands.hands import Hands
from warbands import founding


@pytest.fixture
def ilse(club):
    return Hands(club, club.players[0])


@pytest.fixture
def undead(club):
    """Ilse's founded ready-made warband: Count Morvath (1), a Necromancer (2), Dregs (3-5) and henchmen (6-8)."""
    with club.op(club.players[0]) as op:
        return founding.found_ready_made(op, club.players[0], "undead")
