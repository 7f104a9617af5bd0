"""Faults that roster builders and map games are known for. docs/reliability.md lists the test of each."""

import re
from dataclasses import replace

import pytest

from campaign.models import LedgerLine, Turn
from campaign.operations import Operation
from rulebook.market import Market
from rulebook.recruiting.hiring import hire_new
from rulebook.roster import Change, Trait
from rulebook.warbands.costs import cost
from rulebook.warbands.founding import hire
from rulebook.warbands.outfitting import buy_item, list_prices
from scenarios import battles
from scenarios.choosing import change_scenario
from scenarios.models import PostBattle
from territories.models import Force
from tests.club import client_of
from tests.journeys.crawling import in_battle
from tests.journeys.test_figures_in_every_list import shown
from tests.rulebook.postbattle.playing import CATALOGUE, band, edit, mercenaries, play
from tests.rulebook.scenarios.musters import report
from tests.scenarios.fights import CAPTAIN, CHAMPION, Fight, key, open_battle
from tests.scenarios.postbattle.table import Table
from tests.scenarios.trading.test_post import Shop
from tests.services import ROOT
from tests.turns.deals.bargaining import Talks
from tests.turns.test_undoing_turns import game_state
from tests.war import Muster
from tests.warbands.hands import Hands, words
from turns.house.writing import rewrite
from warbands import rosters

pytestmark = pytest.mark.django_db
HENCHMEN = [(key, unit) for key, each in CATALOGUE.lists.items() for unit in each.units.values()]
HENCHMEN = [(key, unit) for key, unit in HENCHMEN if unit.kind == "henchman"]
ONE_ONLY = {"troll", "rat-ogre"}


def test_a_group_pays_for_each_model_and_only_its_first_dagger_is_free():
    """BAND-1, BAND-2: a Warrior is 25 gc, a sword 10 gc and a dagger 2 gc."""
    spent = cost(buy_item(band("reikland", ("warrior", 3)), CATALOGUE, 1, "sword"))
    assert (spent, CATALOGUE.lists["reikland"].starting_gold - spent) == (105, 395)
    assert {key for key, _ in HENCHMEN} == set(CATALOGUE.lists)
    for list_key, unit in HENCHMEN:
        start = band(list_key, ("orc-boy", 3), ("goblin-warrior", 3)) if list_key == "orcs" else band(list_key)
        models = 1 if unit.key in ONE_ONLY else 3
        roster = hire(start, CATALOGUE, unit.key, models=models)
        group = roster.warriors[-1]
        assert cost(roster) - cost(start) == models * unit.cost, unit.key
        for item, price in (("sword", 10), ("dagger", 2)):
            if (item, "") in list_prices(group, list_key, CATALOGUE):
                assert cost(buy_item(roster, CATALOGUE, group.number, item)) - cost(roster) == models * price, unit.key


def test_a_veteran_who_rolls_dead_takes_19_off_every_rating_and_stays_in_the_history(club):
    """BAND-3, POST-2: the check list rates 81, and 87 once a Champion has gone from 8 experience to 14."""
    fight = Fight(club)
    row, client = fight.rosters[fight.ilse], client_of(fight.ilse)
    advances = {"changes": (Change("WS", 1, "advance"),), "traits": (Trait("skill", "dodge", "Dodge"),)}
    fight.alter(fight.ilse, CHAMPION, experience=14, advanced_to=14, **advances)

    def read(name, *args):
        return words(client.get(club.url(name, *args)))

    def ratings():
        standings = client.get(club.url("turns:standings")).context["standings"]
        return [
            int(re.search(r"(\d+) rating", read("warbands:roster", 1, 1))[1]),
            int(re.search(r"Rating (\d+)", read("warbands:print", 1, 1))[1]),
            next(each.figures.rating for each in standings if each.player == fight.ilse),
        ]

    assert ratings() == [87] * 3
    fight.open().file(fight.ilse, sheet := report(2, (key(1, CHAMPION), key(2, CAPTAIN))))
    fight.file(fight.otto, sheet)
    assert "Rating 87" in read("scenarios:battle", 1)
    asked = PostBattle.objects.get(roster=row).sequence
    client.post(asked.url, {"prompt": asked.prompts.get(answer__isnull=True).pk, "how": "typed", "dice": "1 1"})
    survived = 2 * (4 + 4)  # POST-4: four heroes and four Warriors earn 1 for living, and 1 as underdogs by 54
    assert ratings() == [87 - 19 + survived] * 3
    assert "Jost" in read("warbands:roster", 1, 1).partition("The fallen and the missing")[2]

    with club.op() as op:
        next_battle = open_battle(op, fight.alley, fight.ilse, [fight.karl])
    if next_battle.scenario != "skirmish":
        with club.op() as op:
            change_scenario(op, next_battle, "skirmish", "It needs no tallies.")
    assert re.search(rf"Rating {87 - 19 + survived}\b", read("scenarios:battle", 2))
    blank = client.get(club.url("scenarios:sheet", 2, 1)).text
    assert (f"out-{key(1, CAPTAIN)}-" in blank, f"out-{key(1, CHAMPION)}-" in blank) == (True, False)


def test_armour_bought_at_a_house_price_is_one_suit_and_no_gold_wherever_it_is_moved(club):
    """TRADE-3, TRADE-4: it sells for half."""
    with club.op() as op:
        rewrite(op, {"items": {"light-armour": {"price": 10}}})
    shop = Shop(club, gold=100)

    def suits():
        return [item for item in shop.roster.all_items() if item.key == "light-armour"]

    def gold():
        return {sum(LedgerLine.objects.values_list("gold", flat=True)), *shown(shop)[1]}

    shop.deal("buy", item="light-armour", warrior=1, price=10)
    piece = {"piece": suits()[0].number, "name": "Light armour"}
    for warrior in ("", 2, ""):
        shop.deal("move", warrior=warrior, **piece)
        holder = shop.roster.warrior(warrior).items if warrior else shop.roster.stash
        assert (len(suits()), suits()[0] in holder, gold()) == (1, True, {90})
    shop.deal("sell", price=5, **piece)
    assert (suits(), gold()) == ([], {95})


def test_every_screen_agrees_after_a_free_dagger_is_dropped_and_a_sword_bought(club):
    """BAND-1, BAND-3, TRADE-1: a Captain is 60 gc and rates 25, and two Warriors are 50 gc and rate 10."""
    ilse = Hands(club, club.players[0])
    ilse.choose("reikland")
    ilse.post("draft", hire="warrior")
    assert "390 gc left 3/15 models 35 rating" in words(ilse.edit(2, models=2))
    ilse.client.defaults["HTTP_HX_REQUEST"] = "true"  # these replies are morphed into the open page
    assert "390 gc left 3/15 models 35 rating" in words(ilse.edit(1, remove="dagger:"))
    assert "380 gc left 3/15 models 35 rating" in words(ilse.edit(1, buy="sword:"))
    ilse.post("draft", found="yes")
    club.set_turn(1, "diplomacy")
    ilse.page = lambda name: ilse.client.get(club.url(f"trading:{name}", 1, 1)).text
    assert [item.key for item in ilse.roster.warrior(1).items] == ["sword"]
    assert shown(ilse) == ([35] * 3, [380] * 3)


def test_each_purchase_is_paid_once_by_its_own_purse_however_rich_the_other_is():
    """TER-2, HIRE-1, HIRE-3, TRADE-1, DEF-1, DEF-5, ENH-1."""
    talks = Talks()
    ilse, client, row = talks.ilse, client_of(talks.ilse), talks.roster(talks.ilse)
    with talks.op() as op:
        rosters.store(op, row, replace(mercenaries(), name=row.name, market=Market("battle-0")))
    recruit, post = talks.url("recruiting:recruit", 1, 1), talks.url("trading:deal", 1, 1)
    defend = talks.url("defence:territory", 2)

    def hold(fund, treasury):
        talks.give(ilse, gold=fund - talks.fund(ilse))
        talks.set_treasury(ilse, gold=treasury)

    for url, price, fields in [
        (recruit, 35, {"do": "hire", "unit": "champion"}),
        (recruit, 50, {"do": "hire", "unit": "marksman", "models": 2}),
        (recruit, 25, {"do": "recruit", "group": 4, "price": 25}),
        (recruit, 80, {"do": "sword", "unit": "ogre-bodyguard", "kit": 6}),
        (post, 10, {"deal": "buy", "item": "sword", "warrior": 1, "price": 10}),
        (defend, 50, {"do": "raise", "unit": "warrior", "models": 2}),
        (defend, 30, {"do": "hire", "sword": "pit-fighter", "kit": 0}),
        (defend, 50, {"do": "build", "kind": "tower"}),
    ]:
        order = -1 if url != defend else 1  # the fund comes first
        form = fields | {"once": "one form", "seat": 1, "stage": talks.stage}
        hold(*(price - 1, 999)[::order])
        revision = talks.campaign.revision
        assert f"That takes {price} gc" in client.post(url, form, follow=True, headers={"Referer": recruit}).text
        assert talks.campaign.revision == revision
        hold(*(2 * price, 999)[::order])
        assert [client.post(url, form).status_code for _ in range(2)] == [303, 303]
        assert (talks.fund(ilse), talks.treasury(ilse).gold) == (price, 999)[::order], fields


def interrupted(client, url, form, monkeypatch):
    """The request breaks off when its changes have been made, and before they are committed."""

    def break_off(op):
        raise ConnectionAbortedError

    with monkeypatch.context() as patch, pytest.raises(ConnectionAbortedError):
        patch.setattr(Operation, "_finish", break_off)
        client.post(url, form)


def test_starting_and_collecting_income_happen_once_however_they_are_sent(monkeypatch):
    """TER-4, DIP-1: a fund starts at 50 gc. Income comes with closing Combat: urban 5, park 1 and riverfront 8."""
    muster = Muster(homes="organiser", starting_territories=1)
    greta = client_of(muster.organiser)

    def send(url, form):
        before = game_state()
        interrupted(greta, url, form | {"once": "first tab"}, monkeypatch)
        assert game_state() == before
        for tab in ("first tab", "first tab", "second tab"):
            assert greta.post(url, form | {"once": tab}).status_code == 303
        return [muster.fund(player) for player in muster.players]

    start = muster.url("turns:start")
    homes = {"drawn": greta.get(start).context["form"].drawn, "seat-01": "001", "seat-02": "003", "seat-03": "009"}
    assert send(start, homes) == [50, 50, 50]
    assert (Turn.objects.count(), Force.objects.count(), len(muster.owners())) == (1, 3, 3)
    greta.post(muster.url("turns:close-phase"), {"stage": "1-movement"})
    assert send(muster.url("turns:close-phase"), {"stage": "1-combat"}) == [55, 51, 58]


def test_an_injury_sent_twice_and_again_from_another_tab_is_suffered_once(club, monkeypatch):
    """POST-2: 26 is a Chest Wound, which takes 1 from Toughness."""
    table = Table(club)
    table.fight(out={2: 1})
    client, form = client_of(table.player), {"prompt": table.prompt.pk, "how": "typed", "dice": "2 6"}
    interrupted(client, table.url, form | {"once": "a"}, monkeypatch)
    assert (table.prompt.pk, table.roster.warrior(2).profile["T"]) == (form["prompt"], 3)
    assert [client.post(table.url, form | {"once": tab}).status_code for tab in "aab"] == [303, 303, 422]
    assert (table.roster.warrior(2).profile["T"], sum("Chest Wound" in line for line in club.log())) == (2, 1)


@pytest.mark.parametrize(("ilse_says", "otto_says"), [(None, 1), (1, 2)], ids=["draw and loss", "win and win"])
def test_land_and_standings_wait_for_the_ruling_on_a_dispute(ilse_says, otto_says):
    """SHEET-1, COM-7."""
    war = in_battle()
    battle, greta = war.play_skirmish(), client_of(war.organiser)

    def standings():
        return war.owners(), [each.figures for each in greta.get(war.url("turns:standings")).context["standings"]]

    before = standings()
    for player, winner in ((war.ilse, ilse_says), (war.otto, otto_says)):
        form = {"winner": winner or "draw"}
        assert client_of(player).post(war.url("scenarios:sheet", 1, player.seat), form).status_code == 303
    for reader in (war.ilse, war.otto, war.organiser):
        assert "Disputed" in words(client_of(reader).get(battle.get_absolute_url()))
    closing = greta.post(war.url("turns:close-phase"), {"draw_unplayed": "on"}, follow=True)
    assert "Combat cannot close yet" in closing.text
    assert (war.stage, standings(), PostBattle.objects.count()) == ("1-combat", before, 0)

    greta.post(war.url("scenarios:ruling", 1), {"winner": 2, "reason": "I saw the game."})
    assert (PostBattle.objects.count(), battles.winners(battle.turn)) == (2, {2: war.otto})


def test_a_champion_hired_mid_campaign_is_owed_his_first_advance_at_11():
    """HIRE-1, POST-6."""
    hired = hire_new(replace(mercenaries(), market=Market("battle-1")), CATALOGUE, "champion")
    number = hired.warrior.number
    assert hired.warrior.experience == 8
    for experience in (8, 9, 10):
        assert play("advances", edit(hired.roster, number, experience=experience), None).questions == []
    assert (
        play("advances", edit(hired.roster, number, experience=11), None, 34, "WS").roster.warrior(number).profile["WS"]
        == 4 + 1
    )


def test_each_test_that_the_manual_names_exists():
    named = re.findall(r"`([\w/]+\.py)`: `(\w+)`", (ROOT / "docs/reliability.md").read_text("utf-8"))
    assert len(named) >= 20
    assert [each for each in named if f"def test_{each[1]}" not in (ROOT / "tests" / each[0]).read_text("utf-8")] == []
