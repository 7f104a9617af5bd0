"""A turn played with no pointer: the focus can always be seen, is never dropped, and is never trapped."""

import re

import pytest
from playwright.sync_api import expect

from campaign.work import drain
from scenarios import sheets
from scenarios.engagements import engagements
from tests.war import War

pytestmark = pytest.mark.django_db(transaction=True)
MOST_STOPS = 60
# A tick box may be drawn by its label, and a territory by a ring, so it is the middle of the control that must show.
_IN_SIGHT = """() => {
    const { left, right, top, bottom } = document.activeElement.getClientRects()[0];
    const shown = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return Boolean(shown) && (!shown.closest(".tabs, .send") || !!document.activeElement.closest(".tabs, .send"));
}"""


def tab_to(page, control):
    expect(control).to_be_visible()
    wanted = control.element_handle()
    for _ in range(MOST_STOPS):
        if wanted.evaluate("control => control === document.activeElement"):
            assert page.evaluate(_IN_SIGHT), f"{control} is hidden while it has the focus"
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab does not lead to {control}")


def follow(page, name):
    tab_to(page, page.get_by_role("link", name=name))
    with page.expect_navigation():
        page.keyboard.press("Enter")


def press(person, control):
    tab_to(person.page, control)
    person.submitting(lambda: person.page.keyboard.press("Enter"))


def has_the_focus(panel):
    expect(panel.and_(panel.page.locator(":focus-within"))).to_be_in_viewport()


def test_a_turn_is_played_by_keyboard_alone(visit):
    """MOV-6, SHEET-1, POST-1, DIP-1."""
    war = War(movement="sealed", victory={"turns": 1})
    ilse = visit(war.ilse, war.url("turns:home"))
    page, keys = ilse.page, ilse.page.keyboard

    def button(name):
        return page.get_by_role("button", name=name)

    tab_to(page, button("Choose the order on the map"))
    keys.press("Enter")
    expect(page.locator('.place[data-territory="2"]')).to_be_focused()
    ilse.submitting(lambda: keys.press("Enter"))
    ilse.sees("will move to Rook Alley")
    expect(page.locator("#notices")).to_contain_text("Orders saved.")
    has_the_focus(page.locator("#orders"))
    press(ilse, button("Confirm orders"))
    has_the_focus(page.locator("#orders-given"))

    war.order(war.otto, 2)
    war.close()
    battle = war.play_skirmish()
    has_the_focus(page.locator("#to-do"))  # the page moved on by itself
    expect(page.locator("#upcoming").get_by_role("link", name="Tracker")).to_be_visible()
    follow(page, "Open the data sheet")
    tab_to(page, page.get_by_role("radio").first)
    keys.press("Space")
    tab_to(page, page.locator("#side-1").get_by_role("checkbox").nth(1))
    keys.press("Space")
    keys.press("Tab")
    keys.press("ArrowDown")
    press(ilse, button("File the sheet"))
    ilse.sees("Your data sheet is in")

    report = engagements(war.campaign, pk=battle.pk)[0].playing[0].report
    assert (report.winner, [bool(each.by) for each in report.casualties]) == (1, [True])
    with war.op(war.otto) as op:
        sheets.file_sheet(op, battle, war.otto, report)
    drain()
    follow(page, "Go to the post-battle sequence")
    question, summary = page.locator("#question"), page.locator("#summary.call")
    tab_to(page, page.get_by_label("Or type your own dice"))
    keys.type("4 4")  # a full recovery
    ilse.submitting(lambda: keys.press("Enter"))
    while True:
        expect(question.get_by_role("button").first.or_(summary)).to_be_visible()
        has_the_focus(question.or_(summary))
        if summary.count():
            break
        if several := re.search(r"Choose (\d+)\n", question.inner_text()):
            for box in question.get_by_role("checkbox").all()[: int(several[1])]:
                tab_to(page, box)
                keys.press("Space")
        everything = button("Roll everything")
        press(ilse, everything if everything.count() else question.get_by_role("button").first)

    war.answer_prompts()
    war.close()
    follow(page, "Back to the map")
    ilse.sees("This is the last turn")
    press(ilse, button("I am done with this turn"))
    expect(button("I need more time")).to_be_visible()
    has_the_focus(page.locator("#diplomacy"))
    assert ilse.errors == []
