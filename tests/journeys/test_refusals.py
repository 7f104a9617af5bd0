"""A refusal is shown where its reader is looking, and an archived campaign asks for nothing."""

import pytest
from playwright.sync_api import expect

from tests.journeys.crawling import in_battle

pytestmark = pytest.mark.django_db(transaction=True)


def test_a_refusal_is_beside_its_form_and_an_archived_campaign_has_no_fields(visit):
    war = in_battle()
    greta = visit(war.organiser, war.play_skirmish().get_absolute_url())
    panel = greta.page.locator("#change-scenario-panel")
    panel.get_by_text("Change the scenario").tap()
    panel.locator("[name=reason]").fill("For a change")
    greta.press("Play this scenario")
    expect(panel.get_by_role("alert")).to_contain_text("The scenario is Skirmish already.")
    expect(panel.get_by_role("alert")).to_be_in_viewport()
    expect(panel.locator("[name=reason]")).to_have_value("For a change")

    with war.op() as op:
        op.change(op.campaign, archived=True)
    page = visit(war.ilse, war.url("warbands:warrior", 1, 1, 1)).page
    expect(page.get_by_role("heading", name="History")).to_be_visible()
    expect(page.locator("main :is(input, textarea):visible")).to_have_count(0)
