"""SHEET-1, on two phones."""

from contextlib import ExitStack

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.club import Club, client_of
from tests.scenarios.fights import HUNT, ROUT, Fight, report


@pytest.fixture
def phone_of(chromium, live_server):
    with ExitStack() as phones:

        def sign_in(who):
            phone = chromium.new_context(base_url=live_server.url, viewport={"width": 360, "height": 700})
            cookies = client_of(who).cookies.values()
            phone.add_cookies([{"name": each.key, "value": each.value, "url": live_server.url} for each in cookies])
            return phones.enter_context(phone).new_page()

        yield sign_in


def assert_usable(page):
    assert Axe().run(page).response["violations"] == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_one_phone_files_the_sheet_and_the_other_confirms_it(phone_of):
    fight = Fight(Club()).open(HUNT)
    ilse, otto = phone_of(fight.ilse), phone_of(fight.otto)
    ilse.goto(fight.url("battle"))
    assert_usable(ilse)
    ilse.get_by_role("link", name="Open the data sheet").click()
    ilse.get_by_role("radio", name="The Altdorf Blades").check()
    wolves = ilse.get_by_role("group", name="Reikwald Wolves")
    expect(wolves.get_by_label("Who felled Jost")).to_be_hidden()
    for model in ("Warriors, model 1", "Warriors, model 3"):
        wolves.get_by_label(f"{model}: out of action").check()
        wolves.get_by_label(f"Who felled {model}").select_option(label="Captain Ilse")
    wolves.get_by_label("Jost: out of action").check()
    wolves.get_by_role("group", name="Counters held").get_by_label("Uta").select_option("2")
    ilse.get_by_role("button", name="File the sheet").click()

    expect(ilse.get_by_role("alert")).to_contain_text("Say who put Jost out of action")
    expect(wolves.get_by_text("Say who put Jost out of action")).to_be_in_viewport()
    assert_usable(ilse)
    wolves.get_by_label("Who felled Jost").select_option(label="Nobody: a fall or other mishap")
    ilse.get_by_role("button", name="File the sheet").click()
    expect(ilse.get_by_text("Waiting for a data sheet from Otto")).to_be_visible()

    otto.goto(fight.url("sheet", 2))
    assert_usable(otto)
    otto.get_by_role("button", name="Confirm").click()
    otto.wait_for_url("**/post-battle/**")
    assert fight.now.report == report(1, *ROUT, counters_held={"2-1-3": 2})
