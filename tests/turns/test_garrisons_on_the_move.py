import pytest

from campaign.models import LogEntry
from scenarios.models import Battle
from territories.models import Force
from tests.club import client_of
from tests.war import War


def home_page(war, player):
    return client_of(player).get(war.url("turns:home")).text


def stands_in(force):
    return Force.objects.get(pk=force.pk).territory.number


def test_a_defence_unit_follows_its_warband_into_the_ground_that_it_takes(war):
    """MOV-1, MOV-4."""
    unit = war.station(war.ilse, 1, "warrior", 3)
    assert "if your warband takes it" not in home_page(war, war.ilse)
    war.order(war.ilse, 2)
    assert "Rook Alley: if your warband takes it" in home_page(war, war.ilse)
    client_of(war.ilse).post(war.url("turns:home"), {"seat": 1, "to-1": 2, f"to-{unit.number}": 2, "ready": "yes"})
    assert (war.position(war.ilse), stands_in(unit)) == (2, 2)


def test_a_defence_unit_never_attacks_and_tries_its_fallback(war):
    """WAR-4, MOV-4, MOV-5."""
    war.give(war.ilse, 6)
    unit = war.station(war.ilse, 1, "warrior", 3)
    war.order(war.ilse, 2, fallback=6, force=unit)
    war.close()
    assert (stands_in(unit), war.owners().get(2)) == (6, None)


def test_a_hired_defender_is_offered_no_order(war):
    """DEF-5."""
    hired = war.station(war.ilse, 1, "warlock")
    assert f'name="to-{hired.number}"' not in home_page(war, war.ilse)


def test_a_blockade_stops_a_voyage_and_the_fallback_is_used(war):
    """ENH-3, MOV-3, MOV-5."""
    war.give(war.ilse, 7)
    war.build(7, "blockade")
    assert "North Quay: barred just now" in home_page(war, war.karl)
    war.order(war.karl, 6, fallback=8)
    assert "is blockaded at Eel Market" in home_page(war, war.karl)
    war.close()
    assert war.position(war.karl) == 8


@pytest.mark.parametrize(
    ("zombies", "told", "flees"),
    [(4, "12 models against 4 defenders, as things stand. They would flee without", True), (5, "takes 15", False)],
)
def test_the_attacker_is_told_whether_the_defenders_would_flee_and_then_they_do(war, zombies, told, flees):
    """DEF-8, DEF-9: the ready-made Reiklanders are twelve."""
    war.give(war.otto, 2)
    unit = war.station(war.otto, 2, "zombie", zombies)
    war.order(war.ilse, 2)
    assert told in home_page(war, war.ilse)
    war.close()
    assert (stands_in(unit), Battle.objects.count()) == ((3, 0) if flees else (2, 1))
    assert (
        LogEntry.objects.filter(text="Outnumbered 12 to 4, the defenders of Rook Alley fled to Old Orchard.").exists()
        == flees
    )


@pytest.mark.django_db
def test_the_forecast_keeps_a_stand_order_secret():
    """DEF-8."""
    war = War(lists=("reikland", "dwarfs", "skaven"))
    war.give(war.otto, 2)
    war.station(war.otto, 2, "dwarf-clansman", 2)
    war.order(war.ilse, 2)
    for stand in (False, True):
        with war.op() as op:
            op.change(war.territory(2), stand=stand)
        assert "They would flee, unless they have orders to stand." in home_page(war, war.ilse)


def test_defenders_with_nowhere_to_go_are_forecast_to_fight(war):
    """DEF-9."""
    war.give(war.otto, 6)
    war.station(war.otto, 6, "zombie", 1)
    war.order(war.ilse, 6)
    assert "They have nowhere to flee" in home_page(war, war.ilse)


def test_garrisons_and_enhancements_are_drawn_and_told_on_the_map(war):
    """DEF-1, ENH-1, ENH-8."""
    war.station(war.otto, 3, "ghoul", 3)
    war.build(3, "forge", "tower")
    page = home_page(war, war.ilse)
    assert "Old Orchard, park, tower, forge, held by Otto" in page and "Ghoul (Otto, 3 defenders)" in page
    assert page.partition('id="marks-3"')[2].partition('id="marks-4"')[0].count("#enh-") == 2
