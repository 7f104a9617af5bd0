import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from territories.models import Enhancement
from tests.war import War

pytestmark = pytest.mark.django_db(transaction=True)


def test_a_player_buys_a_garrison_a_hired_defender_and_works_on_a_phone(visit):
    """DEF-1, DEF-5, ENH-2, DEF-9."""
    war = War()
    war.close(2)
    war.give(war.ilse, 2, gold=395)  # 400 with Mill Lane's income
    with war.op() as op:
        op.change(war.territory(2), name="R" + "o" * 55 + "k")
    ilse = visit(war.ilse, war.url("defence:all"))
    page = ilse.page
    ilse.look("defences-bare")
    ilse.follow("Defend Rooo")
    ilse.look("defence-shop")

    warriors = page.locator("#raise-warrior")
    expect(warriors.get_by_role("button")).to_have_text("Buy for 140 gc")  # five, with hammers
    warriors.get_by_text("3 models").locator("..").click()
    warriors.locator("summary").click()
    warriors.get_by_label("Hammer").first.uncheck()
    warriors.get_by_role("checkbox", name="Sword").first.check()
    warriors.get_by_label("Second sword").check()
    expect(warriors.get_by_role("checkbox", name="Halberd")).to_be_disabled()
    warriors.get_by_label("Second sword").uncheck()
    expect(warriors).to_contain_text("3 × 35 gc a model")
    warriors.get_by_label("Name of the unit").fill("W" * 60)
    ilse.look("defence-arming")
    ilse.press("Buy for 105 gc")
    expect(page.locator("#fund")).to_have_text("295")
    expect(page.get_by_role("article", name="W" * 60)).to_contain_text("Dagger, Sword")
    expect(warriors.get_by_role("button")).to_have_text("Buy for 140 gc")
    expect(warriors.get_by_label("Name of the unit")).to_be_hidden()

    page.get_by_text("Buy more gear").click()
    page.get_by_role("article").get_by_role("checkbox", name=re.compile("^Shield")).check()
    ilse.press("Buy gear for 15 gc")
    page.get_by_text("Hire a defender").click()
    ilse.press("Hire Warlock")
    page.get_by_label("Scenario to pin").select_option("Occupy")
    ilse.press("Buy Pinned scenario")
    page.get_by_label("If they must flee").select_option("1. Mill Lane")
    ilse.press("Save the orders")
    ilse.sees("12 or more attackers can put them to flight. Refuge: Mill Lane.")
    ilse.look("defence-bought")
    assert Axe().run(page).response["violations"] == []
    ilse.follow("All defences")
    ilse.look("defences")

    assert war.fund(war.ilse) == 400 - 105 - 15 - 30 - 50
    assert Enhancement.objects.get().scenario == "occupy"
    assert ilse.errors == []
