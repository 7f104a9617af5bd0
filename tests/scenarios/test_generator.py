"""The generator's public page, a Pitched battle, and a table for any battle."""

from html import unescape

import pytest
from django.test import Client

from campaign import prompts
from campaign.models import Prompt
from campaign.work import drain
from rulebook.refusal import Refusal
from scenarios import preparing
from scenarios.choosing import change_scenario
from scenarios.engagements import open_prompts
from scenarios.generator import laying
from scenarios.generator.showing import table_of
from scenarios.models.layouts import Layout
from tests.club import client_of
from tests.scenarios.fights import CAPTAIN, ILSE_WINS
from warbands import rosters

SEED = "12345612"


def public(**query):
    return Client().get("/generator/", query)


def reply(fight, prompt, answer):
    with fight.club.op(prompt.player) as op:
        if prompt.dice:
            prompts.answer_roll(op, prompt, answer)
        else:
            prompts.answer_choice(op, prompt, [answer])
    drain()


@pytest.mark.django_db
def test_gen_1_anybody_gets_a_link_that_shows_the_same_table_again():
    assert all('href="/generator/"' in Client().get(url).text for url in ("/", "/rules/"))
    link = public(size="1500").url
    assert "size=1500" in link
    assert link != public(size="1500", seed="old", fresh="1").url
    assert Client().get(link).text == Client().get(link).text
    spelled_out = public(seed=SEED, steps="all", size="2000", feet="6", wizards="both").text
    assert public(seed=SEED).text == public(seed=SEED, zone="nowhere").text == spelled_out
    assert "Missions" in spelled_out
    assert "Missions" not in public(seed=SEED, steps="terrain").text
    assert "<b>x" not in public(seed="<b>x").text
    refused = public(seed=SEED, size="lots", feet="5")
    assert refused.status_code == 400
    assert all(words in refused.text for words in ("from 1 to 20,000", "“Table” must be one of", f'value="{SEED}"'))


@pytest.mark.django_db
def test_gen_9_the_calculator_adds_up_units_and_names_what_it_cannot_read():
    typed = {"seed": SEED, "count": "1", "eliminated-1": "400+ 350, 100", "weakened-1": "85 121", "standards-0": "0"}
    assert "A solid victory for Blue, by 954 victory points to 0." in public(**typed).text
    unclear = public(**typed | {"eliminated-0": "1,200"}).text
    assert "for Red: “1,200” is not" in unclear
    assert 'value="85 121"' in unclear
    assert "cannot hold 5" in public(**typed | {"quarters-0": "4", "quarters-1": "1"}).text


def test_gen_10_a_pitched_battle_is_played_from_its_terms_to_the_rosters(fight):
    fight.open().do(None, change_scenario, "pitched-battle", "For a change")
    url = fight.club.url("generator:battle", 1)
    assert "from its set-up" in client_of(fight.ilse).get(url).text
    fight.do(fight.ilse, preparing.use_own_dice, fight.ilse)
    for answer in ("1000", "6", "neither", SEED):
        reply(fight, open_prompts(fight.now.battle).get(), answer)

    table = table_of(fight.now)
    assert table.game == public(seed=SEED, size="1000", wizards="neither").context["laid_table"].game
    sides = [fight.ilse, fight.otto]
    picker = sides.pop(table.game.zone_roll.winner)
    assert "The winner of the roll-off" in fight.post(sides[0], url, {"zone": table.choices[0]}).text
    assert "Pick one of" in fight.post(picker, url, {"zone": "middle"}).text
    assert table_of(fight.now).picked == ""
    for zone in table.choices[:2]:
        assert fight.post(picker, url, {"zone": zone}).status_code == 303
    assert table_of(fight.now).picked == table.choices[1]

    typed = {"tally-2-eliminated": "520", "tally-2-weakened": "30", "tally-1-standards": "2"}
    for seat, player in enumerate((fight.ilse, fight.otto), 1):
        assert fight.post(player, fight.url("sheet", seat), typed).status_code == 303
    assert fight.now.winner.player == fight.otto
    shown = unescape(client_of(fight.karl).get(url).text)
    assert "A solid victory for Reikwald Wolves, by 550 victory points to 100." in shown
    asked = Prompt.objects.filter(sequence__post_battle__roster=fight.rosters[fight.otto], answer__isnull=True)
    while (prompt := asked.get()).rule != "POST-7":
        reply(fight, prompt, "14" if prompt.dice else prompt.options[0]["key"])
    assert rosters.read(fight.rosters[fight.otto]).warrior(CAPTAIN).experience == 80 + 2  # he survived, and won


def test_gen_1_a_side_lays_out_any_battles_table_once(fight):
    url = fight.open().club.url("generator:battle", 1)
    assert "Lay out the table" not in client_of(fight.karl).get(url).text
    assert fight.post(fight.karl, url, {}).status_code == 403
    refused = fight.post(fight.otto, url, {"how": "typed", "dice": "123"}).text
    assert ("takes 8 dice" in refused, 'value="123"' in refused, Layout.objects.count()) == (True, True, 0)
    assert fight.post(fight.otto, url, {}).status_code == 303
    assert "laid out already" in fight.post(fight.ilse, url, {"how": "typed", "dice": SEED}).text
    table = table_of(fight.now)
    assert (table.length, table.depth, len(table.pieces), table.game) == (48, 48, 4, None)
    assert table.terrain.country.name in client_of(fight.karl).get(fight.club.url("pack:pack", 1)).text
    fight.file(fight.ilse, ILSE_WINS)
    with pytest.raises(Refusal, match="only before the game"):
        fight.do(fight.otto, laying.lay_out, fight.otto)
