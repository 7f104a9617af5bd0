"""DIP-3 on two phones."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.club import client_of
from tests.journeys.people import PHONE, Person
from tests.turns.deals.bargaining import Talks

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def phone_of(chromium, live_server):
    people = []

    def open_at(player, url):
        people.append(person := Person(chromium, player.name, PHONE))
        session = client_of(player).cookies["sessionid"].value
        person.page.context.add_cookies([{"name": "sessionid", "value": session, "url": live_server.url}])
        person.page.goto(live_server.url + url)
        return person

    yield open_at
    for person in people:
        person.page.context.close()


def inspect(person, what):
    person.look(what)
    assert [fault["id"] for fault in Axe().run(person.page).response["violations"]] == []


def send(person, message):
    person.page.get_by_label("Private message").fill(message)
    person.page.get_by_role("button", name="Send the offer").click()
    person.sees("Your offer to")
    assert person.page.evaluate("Object.keys(localStorage).filter((key) => key.startsWith('draft/'))") == []


def test_a_three_part_deal_is_countered_and_then_accepted(phone_of):
    talks = Talks()
    talks.set_treasury(talks.otto, shards=3)
    talks.station(talks.ilse, 1, "ogre-bodyguard")
    ilse, otto = (phone_of(player, talks.url("deals:all")) for player in (talks.ilse, talks.otto))

    ilse.page.get_by_text("Make an offer").click()
    ilse.follow("To Otto")
    gives = ilse.page.get_by_role("region", name="You give")
    gives.get_by_text("Territories").click()
    gives.get_by_label("Mill Lane").check()
    gives.get_by_text("Equipment").click()
    gives.get_by_label("Pistol").check()
    ilse.page.get_by_role("region", name="Otto gives").get_by_label("Wyrdstone shards").fill("3")
    ilse.page.reload()  # nothing unsent is lost
    expect(gives.get_by_label("Pistol")).to_be_visible()
    ilse.sees("3 shards of wyrdstone")
    ilse.sees("will withdraw from Mill Lane to Rook Alley")
    inspect(ilse, "deal-writing")
    send(ilse, "The mill for your green stones?")

    otto.sees("An offer from Ilse")
    otto.look("deal-waiting")
    otto.follow("Read and answer")
    otto.sees("The mill for your green stones?")
    otto.follow("Counter")
    otto.page.get_by_role("region", name="You give").get_by_label("Wyrdstone shards").fill("2")
    send(otto, "Two, and no more.")

    ilse.sees("Otto has changed the terms")
    ilse.follow("Answer the new terms")
    ilse.sees("Was: 3 shards of wyrdstone")
    inspect(ilse, "deal-answering")
    ilse.press("Accept")
    for person in (ilse, otto):
        person.sees("The deal was struck")

    assert (talks.owners()[1], talks.position(talks.ilse), talks.stash(talks.otto)) == ("Otto", 2, ["Pistol"])
    assert (talks.treasury(talks.ilse).shards, talks.treasury(talks.otto).shards) == (2, 1)
    assert ilse.errors == otto.errors == []
