"""Pages that keep up by themselves, and never lose what is being typed."""

import pytest
from playwright.sync_api import expect

from tests.club import Club, client_of
from tests.journeys.people import PHONE, Person
from tests.war import Muster, War
from turns import starting

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def visit(chromium, live_server):
    person = Person(chromium, "", PHONE)

    def as_user(who, url):
        session = client_of(who).cookies["sessionid"].value
        person.page.context.add_cookies([{"name": "sessionid", "value": session, "url": live_server.url}])
        person.page.goto(live_server.url + url)
        return person

    yield as_user
    person.page.context.close()


def poll_now(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_typing_outlives_polling_and_the_answer_to_another_form(visit):
    club = Club()
    greta = visit(club.organiser, club.url("campaign:players"))
    page, typed = greta.page, greta.page.get_by_label("Player’s name")
    club.seat("Hanna")
    greta.sees("Hanna")

    typed.fill("Old Wo")
    typed.blur()
    club.seat("Jost")
    poll_now(page)
    page.get_by_text("Add a co-organiser").tap()
    page.get_by_label("The name that they signed up with").fill("Otto")
    greta.press("Make them an organiser")
    greta.sees("Jost")
    expect(typed).to_have_value("Old Wo")

    greta.press("Add the seat")
    greta.sees("Old Wo")
    expect(typed).to_have_value("")


def test_a_submit_that_does_not_get_through_says_so_and_can_be_sent_again(visit):
    club = Club()
    greta = visit(club.organiser, club.url("campaign:players"))
    greta.page.get_by_label("Player’s name").fill("Old Wolf")
    greta.page.context.set_offline(True)
    greta.page.get_by_role("button", name="Add the seat").tap()
    expect(greta.page.locator("#notices")).to_contain_text("could not be reached")
    greta.page.context.set_offline(False)
    greta.press("Add the seat")
    assert club.log()[-1] == "Greta opened a seat for Old Wolf, who has no account."


def test_a_link_inside_a_form_opens_its_page(visit):
    war = War()
    ilse = visit(war.ilse, war.url("turns:home"))
    ilse.submitting(lambda: ilse.page.get_by_label("Order", exact=True).select_option("2"))
    ilse.page.locator("#orders").get_by_role("link", name="Why?").tap()
    ilse.page.wait_for_url("**/rules/*/#TER-3")


def test_a_fallback_is_chosen_on_the_map(visit):
    """MOV-3, MOV-5."""
    war = War()
    karl = visit(war.karl, war.url("turns:home"))
    karl.submitting(lambda: karl.page.get_by_label("Order", exact=True).select_option("5"))
    karl.page.get_by_role("button", name="Choose the fallback on the map").tap()
    karl.submitting(lambda: karl.page.get_by_role("link", name="Sail to North Quay").press("Enter"))
    assert war.log()[-1].endswith("was ordered to The Pit, or failing that to North Quay.")


def test_a_home_is_drafted_on_the_map(visit):
    """TER-4."""
    muster = Muster(homes="draft", starting_territories=1)
    with muster.op() as op:
        starting.start(op)
    player = starting.whose_pick(muster.campaign).player
    person = visit(player, muster.url("turns:home"))
    person.page.get_by_role("button", name="Choose on the map").tap()
    person.page.get_by_role("link", name="Enter at Bone Yard").press("Enter")
    person.look("draft")
    person.press("Make it my home")
    assert muster.log()[-1] == f"{player} chose Bone Yard for a home."
