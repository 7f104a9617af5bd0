from playwright.sync_api import expect

from tests.club import Club, client_of
from tests.journeys.people import PHONE, Person
from turns.clock import keeping


def test_a_browser_offers_its_own_zone(chromium, live_server):
    """TIME-1: Tokyo is nine hours ahead of UTC all year."""
    club = Club(names=(), has_map=False, timetable={"diplomacy": {"days": 2}})
    club.set_turn(phase="diplomacy")
    with club.op() as op:
        keeping.start(op)
    greta = Person(chromium, "Greta", PHONE | {"timezone_id": "Asia/Tokyo"})
    page, session = greta.page, client_of(club.organiser).cookies["sessionid"].value
    page.context.add_cookies([{"name": "sessionid", "value": session, "url": live_server.url}])
    page.goto(f"{live_server.url}/new/")
    expect(page.get_by_label("Time zone")).to_have_value("Asia/Tokyo")
    page.goto(live_server.url + club.url("turns:home"))
    greta.sees("20:00 UTC")
    page.get_by_role("button", name="Show times in Tokyo time").click()
    greta.sees("05:00 JST")
    assert greta.errors == []
    page.context.close()
