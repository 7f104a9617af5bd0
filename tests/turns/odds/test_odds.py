import re

import pytest
from django.core.cache import cache

from tests.club import client_of, make_user
from turns.odds import reckoning
from turns.odds.reckoning import in_round_figures


@pytest.fixture
def simulated(monkeypatch):
    """The sides of each battle that the real simulator is asked about. It is given a tenth of the work."""
    asked, real = [], reckoning.wins

    def watched(muster, enhancements, rules, seed, battles):
        asked.append(([(side.player, side.defends, side.models) for side in muster.sides], list(enhancements)))
        return {side: 10 * won for side, won in real(muster, enhancements, rules, seed, battles // 10).items()}

    cache.clear()
    monkeypatch.setattr(reckoning, "wins", watched)
    yield asked
    cache.clear()


@pytest.mark.parametrize(
    ("won", "words"),
    [(0, "under 10%"), (9, "under 10%"), (10, "about 10%"), (109, "about 50%"), (110, "about 60%"), (190, "over 90%")],
)
def test_the_chance_is_rounded_to_a_tenth_and_is_never_certain(won, words):
    """COMP-6."""
    assert in_round_figures(won, 200) == words


def test_the_odds_come_after_the_page_and_are_simulated_again_only_when_the_sides_change(war, simulated):
    """COMP-6."""
    ilse, address = client_of(war.ilse), war.url("odds:territory", 2)
    assert "you would fight no battle in Rook Alley" in ilse.get(address).text
    war.give(war.otto, 2)
    war.station(war.otto, 2, "zombie", 5)
    war.order(war.ilse, 2)
    assert f'data-odds="{address}?lines&amp;force=seat-01-force-01"' in ilse.get(war.url("turns:home")).text
    panel = war.url("territories:territory", 2) + "?panel"
    assert f'data-odds="{address}?lines"' in ilse.get(panel).text
    assert "data-odds" not in client_of(war.otto).get(panel).text
    assert simulated == []

    first = ilse.get(address + "?lines").text
    assert re.search(r"(About [6-9]0|Over 90)% to win", first)
    assert "against 5 defenders" in first
    ((((_, attacker_defends, _), defender), built),) = simulated
    assert (attacker_defends, defender, built) == (False, ("Otto", True, 5), [])

    war.order(war.otto, 2)
    assert ilse.get(address + "?lines&force=seat-01-force-01").text == first
    assert len(simulated) == 1

    war.build(2, "tower")
    ilse.get(address)
    assert simulated[1][1] == ["tower"]


def test_a_garrison_that_would_flee_is_not_simulated_and_strangers_learn_nothing(war, simulated):
    """COMP-6, DEF-8."""
    war.give(war.otto, 2)
    war.station(war.otto, 2, "zombie", 1)
    address = war.url("odds:territory", 2)
    assert "The garrison would flee" in client_of(war.ilse).get(address).text
    assert simulated == []
    assert client_of(war.organiser).get(address).status_code == 200
    assert client_of(war.ilse).get(address + "?force=seat-02-force-01").text.count("odds-line") == 0
    assert client_of(war.ilse).get(war.url("odds:territory", 99)).status_code == 404
    assert client_of(make_user("Stranger")).get(address).status_code == 404
