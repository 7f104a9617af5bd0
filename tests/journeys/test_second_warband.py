from scenarios.models import Battle
from tests.war import War


def test_a_player_founds_a_second_warband_on_a_phone_and_attacks_with_it(visit, transactional_db):
    """WAR-5."""
    war = War()
    war.give(war.ilse, 2, gold=260)
    ilse = visit(war.ilse, war.url("warbands:mine"))
    page = ilse.page
    ilse.follow("Raise another warband")
    ilse.look("second-warband-offer")
    ilse.press("Draw it up")
    ilse.press("Hire Champion")
    ilse.press("Hire Warrior")
    page.get_by_label("Warband name").fill("The Night Watch")
    ilse.submitting(page.get_by_label("Warband name").blur)
    ilse.sees("130 gc left")
    ilse.press("Choose its ground")
    page.get_by_label("It appears in").select_option("2")
    ilse.look("second-warband-ground")
    ilse.press("Pay 120 gc and found it")
    ilse.sees("played by Ilse, in Rook Alley")
    ilse.look("second-warband-roster")
    assert war.fund(war.ilse) == 140

    visit(war.ilse, war.campaign.get_absolute_url())
    order = page.get_by_role("group", name="The Night Watch").get_by_label("Order", exact=True)
    ilse.submitting(lambda: order.select_option("3"))
    ilse.press("Confirm orders")
    war.close()

    battle = Battle.objects.get(campaign=war.campaign)
    assert (battle.territory.name, war.position(war.ilse)) == ("Old Orchard", 1)
    assert [each.roster.name for each in battle.sides.get(defends=False).participants.all()] == ["The Night Watch"]
    visit(war.ilse, battle.get_absolute_url()).sees("The Night Watch")
    assert ilse.errors == []
