"""The battle pack, as its readers meet it."""

from dataclasses import replace

from django.db import connection
from django.template.loader import render_to_string
from django.test.utils import CaptureQueriesContext

from rulebook.roster import Item, Trait
from rulebook.scenarios.library import core_library
from rulebook.scenarios.set_up import SetUp
from scenarios import results
from scenarios.engagements import open_prompts
from tests.club import client_of
from tests.scenarios.fights import CAPTAIN, CHAMPION, CHOICE, HUNT
from tests.scenarios.test_pages import read, words
from warbands import rosters


def test_it_holds_all_that_three_sides_need_as_they_stood_when_the_battle_opened(fight):
    """PACK-1, PACK-2, PACK-3, SCN-5"""
    gear = (Item(90, "halberd", "Halberd (blessed)", text="It glows."), Item(91, "heavy-armour", "Heavy armour"))
    fight.alter(
        fight.ilse, CAPTAIN, name="<i>Ilse", items=gear, traits=(Trait("injury", "hatred", "Hatred", "Hates Pip."),)
    )
    fight.alter(fight.otto, CHAMPION, misses=1)
    with fight.club.op() as op:
        row = fight.rosters[fight.karl]
        rosters.store(op, row, replace(rosters.read(row), boons={"catacombs": {}}))
    fight.open(HUNT, attackers=[fight.otto, fight.karl])
    fight.alter(fight.ilse, CAPTAIN, items=())
    client, url = client_of(fight.otto), fight.club.url("pack:pack", 1)
    assert f'href="{url}"' in client.get(fight.url("battle")).text
    with CaptureQueriesContext(connection) as before:
        page = client.get(url)
    text = words(page)
    for told in (
        "Take turns to place D3+1 counters",
        f"Wyrdstone counters Place {fight.now.set_up.rolled['counters']}.",
        "A The Altdorf Blades B Reikwald Wolves C Order of the Pyre",
        "The table is 6' by 4'",
        "It tests for rout at 2 out of action, on Ld 8 (Captain Otto)",
        "<i>Ilse 4 4 4 3 3 1 4 1 8 Mercenary Captain. Halberd (blessed), Heavy armour.",
        "Hatred (Hates Pip)",
        'Friends within 12"',
        "Takes both hands. It glows.",
        "Jost sits out",
        "Tunnels. In the next battle",
        "S4, save -1 Halberd (blessed): <i>Ilse 3+",
        "Their saves No armour 5+ Save +1 6+ 4+",
    ):
        assert told in text
    assert "<i>Ilse" not in page.text
    assert page.text.count('class="die"') >= 7
    assert [f'class="zone colour-{each.colour}"' in page.text for each in fight.club.players[:3]] == [True] * 3
    assert 'id="fighter-2-1-2"' not in page.text

    villagers = replace(fight.now.muster.fighters["1-1-6"], key="1-x-1", name="Villagers", unit_key="", models=9)
    with fight.club.op() as op:
        op.change(op.reload(fight.battle), set_up=SetUp(extras={1: (villagers,)}, done=True).as_json())
    with CaptureQueriesContext(connection) as after:
        assert "Villagers × 9 4 3 3 3 3 1 3 1 7" in words(client.get(url))
    assert len(after) == len(before)

    for player in (fight.karl, fight.otto):
        fight.do(player, results.concede, player)
    assert "Dice for" not in read(fight.ilse, url)


def test_the_scenario_is_chosen_and_set_up_with_real_dice_from_the_pack(fight):
    """SCN-1, SCN-5"""
    fight.open(CHOICE)
    url, own_dice = fight.club.url("pack:pack", 1), fight.club.url("pack:own-dice", 1, 2)
    assert "Waiting for Ilse to choose the scenario" in read(fight.otto, url)
    assert "Waiting for you to choose the scenario" in read(fight.ilse, url)
    assert fight.post(fight.ilse, url, {"prompt": open_prompts(fight.battle).get().pk, "option": "occupy"}).url == url
    assert ["Use our own dice" in read(who, url) for who in (fight.otto, fight.karl)] == [True, False]

    assert fight.post(fight.karl, own_dice, {}).status_code == 403
    assert fight.now.set_up.done
    assert fight.post(fight.otto, own_dice, {}).url == url
    answer = {"prompt": open_prompts(fight.now.battle).get().pk, "how": "typed"}
    refused = fight.post(fight.ilse, url, answer | {"dice": "9"})
    assert (refused.status_code, 'value="9"' in refused.text) == (422, True)
    fight.post(fight.ilse, url, answer | {"dice": "2"})
    fight.post(fight.ilse, url, answer | {"prompt": open_prompts(fight.now.battle).get().pk, "dice": "16"})
    text = read(fight.otto, url)
    assert "Mark 4. Deployment Reikwald Wolves picks an edge and deploys first. Waiting for Ilse to set" in text
    assert "Use our own dice" not in text


def test_every_scenario_has_a_briefing_without_a_battle():
    for scenario in core_library().scenarios.values():
        html = render_to_string("pack/_briefing.html", {"scenario": scenario})
        assert ('id="diagram"' in html) == (scenario.deployment != "generated")
        assert html.count("<h2>") >= 3 + len(scenario.sections)
