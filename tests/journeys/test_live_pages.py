"""Pages that keep up by themselves, and never lose what is being typed."""

from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from scenarios.models import DataSheet
from tests.club import Club, client_of
from tests.journeys.crawling import in_battle
from tests.war import Muster, War
from turns import starting
from warbands.founding import found_ready_made

pytestmark = pytest.mark.django_db(transaction=True)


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
    ilse.page.locator("#orders").get_by_role("link", name="Why?").first.tap()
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


def test_a_form_outlives_signing_out_and_in_again_in_another_tab(visit):
    club = Club()
    greta = visit(club.organiser, club.url("campaign:players"))
    greta.page.get_by_label("Player’s name").fill("Old Wolf")
    other = greta.page.context.new_page()
    other.goto(urljoin(greta.page.url, "/accounts/logout/"))
    other.get_by_role("button", name="Sign out").click()
    expect(other.locator(".masthead .who")).to_have_text("Sign in")
    greta.page.get_by_role("button", name="Add the seat").tap()
    expect(greta.page.locator("#notices")).to_contain_text("You are signed out")

    other.goto(urljoin(greta.page.url, "/accounts/login/"))
    other.get_by_label("Name").fill("Greta")
    other.get_by_label("Password").first.fill("wyrdstone-by-night")
    other.get_by_role("button", name="Sign in").click()
    expect(other.locator(".masthead .who")).to_contain_text("Greta")
    greta.press("Add the seat")
    assert club.log()[-1] == "Greta opened a seat for Old Wolf, who has no account."


def test_a_refused_page_with_nothing_typed_goes_on_updating(visit):
    muster = Muster(generated=True)
    greta = visit(muster.organiser, muster.url("turns:start"))
    greta.page.route("**/revision/*", lambda route: route.fulfill(status=204))
    late = muster.seat("Wolf")
    greta.press("Begin turn 1")
    greta.sees("Wolf has not founded a warband yet")
    greta.page.unroute("**/revision/*")
    with muster.op(late) as op:
        found_ready_made(op, late, "orcs")
    greta.sees("Begin turn 1")


def test_a_player_whose_seat_is_vacated_is_told(visit):
    club = Club()
    ilse = visit(club.players[0], club.url("campaign:players"))
    client_of(club.organiser).post(club.url("campaign:release", 1))
    ilse.sees("You no longer have a place in this campaign")


def test_an_unfiled_data_sheet_outlives_a_reload(visit):
    """SHEET-1."""
    war = in_battle()
    war.play_skirmish()
    ilse = visit(war.ilse, war.url("scenarios:sheet", 1, 1))
    page, fallen = ilse.page, ilse.page.locator("#side-2 .model").first
    page.get_by_role("radio", name="Ilse’s warband").check()
    fallen.get_by_role("checkbox").check()
    fallen.get_by_role("combobox").select_option("1-1-2")
    page.reload()
    ilse.press("File the sheet")
    assert DataSheet.objects.get().report == {
        "winner": 1,
        "casualties": [{"victim": "2-1-1", "by": "1-1-2"}],
        "counts": [],
    }
    assert page.evaluate("localStorage.length") == 0


def test_after_two_taps_on_the_map_the_confirm_button_is_clear_of_the_tabs(visit):
    war = War()
    ilse = visit(war.ilse, war.url("turns:home"))
    ilse.page.get_by_role("button", name="Move Ilse’s warband").press("Enter")
    ilse.submitting(lambda: ilse.page.get_by_role("link", name="March to Rook Alley").press("Enter"))
    ilse.page.wait_for_function(
        "() => document.querySelector('[name=ready]').getBoundingClientRect().bottom"
        " <= document.querySelector('.tabs').getBoundingClientRect().top"
    )
    expect(ilse.page.get_by_role("button", name="Confirm orders")).to_be_in_viewport(ratio=1)


def test_confirming_while_the_order_is_still_being_saved_is_not_lost(visit):
    war = War(movement="sealed")
    ilse, held = visit(war.ilse, war.url("turns:home")), []
    page = ilse.page
    page.route(page.url, lambda route: held.append(route), times=1)
    page.get_by_label("Order", exact=True).select_option("2")
    page.get_by_role("button", name="Confirm orders").click()
    held[0].continue_()
    ilse.sees("Orders confirmed")
    ilse.sees("will move to Rook Alley")
