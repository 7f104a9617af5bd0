"""SHEET-1: the tracker on phones that lose their signal."""

from contextlib import ExitStack, closing

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Error, expect

from scenarios import choosing
from scenarios.models.tracking import TrackerEntry
from scenarios.tracker.reading import Tracked
from tests.club import Club, client_of
from tests.journeys.people import PHONE, Person
from tests.scenarios.fights import HUNT, ROUT, Fight, report
from tests.scenarios.tracker.relay import Relay
from tests.services import launch_chromium

CLUB_HOST = "club.test"
CACHES_LEFT = """async () => {
    for (let tries = 100; tries && (await caches.keys()).length; tries--) await new Promise((go) => setTimeout(go, 50));
    return caches.keys();
}"""


class Phone(Person):
    def __init__(self, browser, host, live_server, player, stack):
        self.relay = stack.enter_context(closing(Relay(live_server.thread.port)))
        site = f"http://{host}:{self.relay.port}"
        super().__init__(browser, player.name, PHONE | {"base_url": site})
        self.site, self.player, self.context = site, player, self.page.context
        self.status = self.page.locator("#tracker-status")
        stack.enter_context(self.context)
        self.sign_in()

    def sign_in(self):
        session = client_of(self.player).cookies["sessionid"].value
        self.context.add_cookies([{"name": "sessionid", "value": session, "url": self.site}])

    def signal(self, on):
        self.relay.switch(on)
        self.context.set_offline(not on)

    def tap(self, name, within="body"):
        self.page.locator(within).get_by_role("button", name=name).first.click()

    def fell(self, victim, hand):
        self.page.locator(f"#fighter-{victim}").click()
        self.tap(hand, "dialog")

    def sync(self, outcome="Everything is sent"):
        self.page.evaluate("Tracker.store.sync()")
        expect(self.status).to_contain_text(outcome)


@pytest.fixture
def stack():
    with ExitStack() as opened:
        yield opened


def test_on_localhost_it_works_offline_through_a_reload_and_fills_in_the_sheet(chromium, live_server, stack):
    fight = Fight(Club()).open(HUNT)
    url, ilse = fight.club.url("tracker:tracker", 1), Phone(chromium, "localhost", live_server, fight.ilse, stack)
    ilse.page.goto(url)
    ilse.sees("can be reloaded offline")
    assert ilse.errors == []

    ilse.signal(False)
    ilse.tap("Next turn")
    for _ in range(2):
        ilse.fell("2-1-6", "Captain Ilse")
    expect(ilse.page.locator("#rout-2")).to_have_text("2 lost. Rout tests start at 3.")
    ilse.fell("2-1-1", "Pip")
    expect(ilse.page.locator("#rout-2")).to_contain_text("Rout test due")
    ilse.page.reload()
    ilse.sees("Turn 2")
    ilse.tap("Undo")
    ilse.fell("2-1-2", "Nobody")
    expect(ilse.page.locator("#rout-2")).to_contain_text("3 lost. Leadership 8, from Captain Otto")
    ilse.page.get_by_role("heading", name="Counters held").click()
    for _ in range(2):
        ilse.tap("Uta (The Altdorf Blades), one more")
    expect(ilse.status).to_contain_text("No connection. 8 entries are kept on this phone.")
    assert not TrackerEntry.objects.exists()

    ilse.context.clear_cookies()
    ilse.signal(True)
    ilse.sync("You are signed out. 8 entries are kept")
    ilse.sign_in()
    ilse.sync()  # with no CSRF cookie
    assert TrackerEntry.objects.count() == 8

    ilse.follow("Fill in the data sheet")
    ilse.sees("Filled in from the tracker")
    ilse.page.get_by_role("radio", name="The Altdorf Blades").check()
    ilse.press("File the sheet")
    assert fight.now.party(fight.ilse).report == report(1, *ROUT, counters_held={"1-1-3": 2})

    ilse.player = fight.otto
    ilse.sign_in()
    ilse.page.goto("/")
    assert ilse.page.evaluate(CACHES_LEFT) == []
    ilse.signal(False)
    with pytest.raises(Error):
        ilse.page.goto(url)


def test_on_plain_http_entries_outlive_a_reload_and_merge_with_a_conflict(chromium, live_server, settings, stack):
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, CLUB_HOST]
    fight = Fight(Club()).open()
    fight.do(None, choosing.change_scenario, "street-fight", "To have a place to race for.")
    flags = [f"--host-resolver-rules=MAP {CLUB_HOST} 127.0.0.1", "--no-proxy-server"]
    browser = stack.enter_context(launch_chromium(chromium.browser_type, flags))
    url = fight.club.url("tracker:tracker", 1)
    ilse, otto = (Phone(browser, CLUB_HOST, live_server, player, stack) for player in (fight.ilse, fight.otto))
    for phone, hand in ((ilse, "Pip"), (otto, "Wren")):
        phone.page.goto(url)
        phone.sees("plain http, where browsers keep no offline copy")
        phone.signal(False)
        phone.fell("2-1-6", "Captain Ilse")
        phone.fell("2-1-2", hand)
    otto.page.get_by_role("heading", name="first hero out").click()
    otto.tap("out of the street: Uta (Reikwald Wolves)")
    with pytest.raises(Error):
        ilse.page.reload()

    otto.signal(True)
    otto.sync()
    ilse.signal(True)
    ilse.page.goto(url)
    ilse.sync()
    expect(ilse.page.locator("#fighter-2-1-6")).to_contain_text("1 of 4 out, by Captain Ilse")
    conflict = ilse.page.get_by_role("group", name="Who put Jost (Reikwald Wolves) out of action?")
    expect(conflict.get_by_role("button")).to_have_text(["Wrenaccording to Otto", "Pipaccording to Ilse"])
    assert Axe().run(ilse.page).response["violations"] == []
    ilse.look("tracker")

    otto.sync()
    otto.tap("according to Ilse")
    otto.sync()
    ilse.sync()
    expect(conflict).to_be_hidden()
    fallen = ("2-1-6", "1-1-1"), ("2-1-2", "1-1-4")
    assert Tracked(fight.now).report == report(None, *fallen, first_hero_out=["2-1-3"])
