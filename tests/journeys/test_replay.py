"""The replay's slider, which needs its script."""

import re

from playwright.sync_api import expect

from tests.war import War


def test_the_replay_follows_the_keyboard_and_plays_to_the_end(visit, transactional_db):
    war = War()
    war.order(war.ilse, 2)
    war.close(3)
    ilse = visit(war.ilse, war.url("annals:replay"))
    page, held = ilse.page, re.compile(f"colour-{war.ilse.colour}")
    alley, when = page.locator("#plate-2"), page.locator("#when")
    expect(alley).to_have_class(held)

    page.get_by_role("slider").press("Home")
    expect(when).to_have_text("At the start")
    expect(alley).not_to_have_class(held)
    assert page.url.endswith("?after=0")

    page.route("**/*after=2&frame", lambda route: route.fulfill(status=422), times=1)
    page.get_by_role("slider").press("End")
    ilse.sees("That turn could not be fetched.")

    page.get_by_role("button", name="Play").press("Enter")
    expect(page.get_by_role("button", name="Pause")).to_be_focused()
    ilse.sees("Gained Rook Alley.")
    expect(when).to_have_text("Now, in turn 2")
    expect(page.get_by_role("button", name="Play")).to_be_visible()
    ilse.look("replay")

    war.close(3)
    expect(when).to_have_text("Now, in turn 3")
    page.get_by_role("link", name="The turn before").click()
    expect(when).to_have_text("After turn 2")
    expect(page.get_by_role("button", name="Play")).to_be_visible()
    assert not ilse.errors
