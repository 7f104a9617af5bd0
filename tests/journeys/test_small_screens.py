"""Every page fits a phone and passes axe, with the longest names that the forms accept."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe

from campaign.models import Player
from scenarios.choosing import change_scenario
from territories.models import Territory
from tests.club import Club, client_of
from tests.journeys.access_rules import THOROUGH
from tests.journeys.crawling import crawl, in_battle, in_diplomacy
from tests.scenarios.fights import Fight
from tests.war import War
from warbands.models import Roster, Warrior

pytestmark = pytest.mark.django_db(transaction=True)
_CHANGING = {"movement": (), "battle": "battles/", "post-battle": "battles/", "diplomacy": ("diplomacy", "defences")}


def lengthen(club):
    with club.op() as op:
        op.change(op.campaign, name="W" * 80)
        for model, length in ((Player, 40), (Roster, 60), (Warrior, 60), (Territory, 36)):
            op.change_many((row, {"name": row.name.replace(" ", "").ljust(length, "m")}) for row in model.objects.all())
    return club


def test_every_page_fits_a_phone_and_has_no_barriers(visit):
    """A player's pages, once each. A thorough run adds the organiser's, every stage of each page, and dark colours."""
    seen, faults = set(), {}

    def look_at(person, key):
        page = person.page
        page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
        found = [*person.errors]
        person.errors.clear()
        if (width := page.evaluate("document.documentElement.scrollWidth")) > 360:
            found.append(f"{width} px wide")
        for scheme in ("dark", "light") if THOROUGH else ("light",):
            page.emulate_media(color_scheme=scheme)
            violations = Axe().run(page).response["violations"]
            found += [(scheme, each["id"], each["nodes"][0]["html"]) for each in violations]
        if found:
            faults[key] = found

    def look_round(club, stage):
        home = club.campaign.get_absolute_url()
        for reader in (club.organiser, club.ilse) if THOROUGH else (club.ilse,):
            for url in crawl(client_of(reader), home, rules_too=THOROUGH and stage == "movement"):
                kind = re.sub(r"\d+|\?.*", "", url.removeprefix(home))
                changes = not kind or (THOROUGH and (kind == "organise/" or kind.startswith(_CHANGING[stage])))
                if (key := (kind, stage, str(reader)) if changes else kind) not in seen:
                    seen.add(key)
                    look_at(visit(reader, url), key)

    war = lengthen(War())
    war.order(war.ilse, 2)
    look_round(war, "movement")
    look_round(in_battle(war), "battle")
    war.fight(winner=war.otto)
    look_round(war, "post-battle")
    war.answer_prompts()
    war.close(2)
    look_round(lengthen(in_diplomacy(war)), "diplomacy")
    assert len(seen) > 30
    assert faults == {}


def test_the_sheet_of_every_scenario_with_tallies_fits_a_phone(visit):
    fight = Fight(Club())
    lengthen(fight.club)
    widths = {}
    for scenario in fight.open().club.campaign.ruleset.library.pickable():
        if scenario.tallies and not scenario.needs_set_up:
            fight.do(None, change_scenario, scenario.key, "To see its sheet")
            page = visit(fight.ilse, fight.url("sheet", 1)).page
            page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
            widths[scenario.key] = page.evaluate("document.documentElement.scrollWidth")
    assert len(widths) > 6
    assert set(widths.values()) == {360}, widths
