import pytest

from tests.war import War

pytestmark = pytest.mark.django_db(transaction=True)


def test_an_attacker_is_told_that_the_garrison_will_flee_and_sees_it_go(visit):
    """DEF-8, DEF-9."""
    war = War()
    war.give(war.otto, 2)
    war.station(war.otto, 2, "zombie", 3)
    war.station(war.otto, 2, "warlock")
    war.build(2, "tower")
    ilse = visit(war.ilse, war.url("turns:home"))
    ilse.page.get_by_role("button", name="Move Ilse’s warband").press("Enter")
    ilse.submitting(lambda: ilse.page.get_by_role("link", name="March to Rook Alley").press("Enter"))
    ilse.sees("12 models against 4 defenders, as things stand. They would flee without a battle.")
    ilse.look("forecast")
    ilse.press("Confirm orders")

    greta = visit(war.organiser, war.url("turns:organise"))
    greta.press("Close Movement")
    greta.sees("Outnumbered 12 to 4, the defenders of Rook Alley fled to Old Orchard.")
    places = {number: greta.page.locator(f"#place-{number}").get_attribute("aria-label") for number in (2, 3)}
    assert "tower, held by Ilse" in places[2] and "Warlock" not in places[2] + places[3]
    assert "Zombie (Otto, 3 defenders)" in places[3]
