import re
from dataclasses import replace
from datetime import timedelta
from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from campaign import ledger
from campaign.models import OperationRecord
from rulebook.market import Find
from tests.club import Club, client_of
from tests.rulebook.postbattle.playing import band, mercenaries, with_trait
from tests.rulebook.trading.shopping import at_post, bought, last_of, stashing
from tests.scenarios.postbattle.table import Table
from tests.war import War
from warbands import errands, rosters

pytestmark = pytest.mark.django_db


class Shop(Table):
    """Ilse's warband between battles, and her browser."""

    def __init__(self, club, value=None, gold=100):
        super().__init__(club, at_post(value or mercenaries()).roster)
        with club.op() as op:
            ledger.enter(op, self.treasury, "A windfall", gold=gold)
        self.client = client_of(self.player)

    def address(self, name, *more):
        return self.club.url(f"trading:{name}", self.player.seat, 1, *more)

    def page(self, name, *more, **query):
        return self.client.get(self.address(name, *more), query).text

    def deal(self, deal, **fields):
        return self.client.post(self.address("deal"), {"deal": deal, "once": uuid4()} | fields, follow=True).text

    def type_dice(self, dice):
        sequence = errands.unfinished(self.row).get().sequence
        sent = {"prompt": sequence.prompts.get(answer__isnull=True).pk, "how": "typed", "dice": dice}
        return self.client.post(sequence.url, sent, follow=True, headers={"Referer": sequence.url}).text


@pytest.fixture
def shop(club):
    return Shop(club)


def wares_shown(page):
    return [key for key, rest in re.findall(r'<li id="ware-([\w-]+)"([^>]*)>', page) if not rest.endswith("hidden")]


def test_a_purchase_is_charged_once_for_every_model_and_can_be_undone(shop):
    """TRADE-1"""
    revision = shop.club.campaign.revision
    for _ in range(2):
        shop.deal("buy", item="sword", warrior=4, price=30, once="the same form")
    assert (shop.purse.gold, bought(shop.roster.warrior(4).items)) == (70, ["sword"])
    OperationRecord.objects.update(at=timezone.now() - timedelta(minutes=1))
    assert "sent already" in shop.deal("buy", item="sword", warrior=4, price=30, once="the same form")
    assert "long-bow" in wares_shown(shop.page("post", q="longbow"))
    assert shop.club.log().count("The Lost bought 3 × sword for Warriors: 30 gc.") == 1
    shop.undo_back_to(revision)
    assert (shop.purse.gold, bought(shop.roster.all_items())) == (100, [])


def test_a_short_purse_a_stale_price_and_a_garbled_form_change_nothing(club):
    shop = Shop(club, gold=29)
    before, revision = shop.roster, club.campaign.revision
    for deal, fields, cause in [
        ("buy", {"item": "sword", "warrior": 4, "price": 30}, "That takes 30 gc"),
        ("buy", {"item": "sword", "warrior": 4, "price": 20}, "now comes to 30 gc, not 20 gc"),
        ("buy", {"item": "sword", "price": 10, "pieces": -2}, "from 1 to 20"),
        ("buy", {"item": "sword", "price": "ten"}, "“price” was missing"),
        ("buy", {"price": 10}, "“item” was missing"),
        ("steal", {}, "“deal” was missing"),
        ("move", {"piece": 1, "name": "Sword"}, "no longer has that item"),
        ("haggle-over-find", {"source": "warrior-1"}, "no longer put by"),
        ("ask-price", {"item": "wardog"}, "rolled once it is found"),
    ]:
        assert cause in shop.deal(deal, **fields)
    assert (shop.roster, shop.purse.gold, club.campaign.revision) == (before, 29, revision)


def test_moves_cost_nothing_and_leave_one_suit_until_it_is_sold(shop):
    """TRADE-3, TRADE-4"""
    shop.deal("buy", item="light-armour", warrior=1, price=20)
    suit = {"piece": last_of(shop.roster, 1), "name": "Light armour"}
    for warrior in ("", 2, 3, ""):
        assert "The Lost moved the light armour" in shop.deal("move", warrior=warrior, **suit)
        assert (shop.purse.gold, bought(shop.roster.all_items())) == (80, ["light-armour"])
    assert "Sell for 10 gc" in shop.page("piece", suit["piece"])
    shop.deal("sell", price=10, **suit)
    assert (shop.purse.gold, bought(shop.roster.all_items())) == (90, [])
    assert shop.client.get(shop.address("piece", suit["piece"])).url == shop.address("gear")


def test_a_search_with_real_dice_is_haggled_over_and_bought(club):
    """TRADE-2"""
    shop = Shop(club, with_trait(mercenaries(), 2, "haggle"))
    assert "needs 10 or more" in shop.deal("search", item="wardog", warrior=1, own_dice="on")
    assert "Finish this first" in shop.deal("buy", item="sword", price=10)
    shop.type_dice("4 6")
    assert "Buy for 32 gc" in shop.type_dice("3 4")
    shop.deal("haggle-over-find", source="warrior-1", own_dice="on")
    assert "Buy for 27 gc" in shop.type_dice("2 3")
    assert "Hand it to" in shop.deal("buy-find", source="warrior-1", price=27)
    assert (shop.purse.gold, bought(shop.roster.stash)) == (73, ["wardog"])
    assert "no search left" in shop.deal("search", item="pistol", warrior=1)


def test_undoing_a_search_and_looking_for_something_else_gives_the_same_dice(shop):
    revision, totals = shop.club.campaign.revision, []
    for item in ("pistol", "handgun"):
        totals += re.findall(r"(\d+) against Rare 8", shop.deal("search", item=item, warrior=1))[-1:]
        shop.undo_back_to(revision)
    assert len(totals) == 2
    assert totals[0] == totals[1]


def test_a_map_is_read_as_it_is_bought(club):
    """TRADE-5"""
    roster = at_post(mercenaries()).roster
    find = Find("warrior-1", "mordheim-map", "", 1, 34)
    shop = Shop(club, replace(roster, market=replace(roster.market, finds=(find,))))
    shop.deal("buy-find", source="warrior-1", price=34, own_dice="on")
    shop.type_dice("4")
    assert (shop.purse.gold, list(shop.roster.boons), shop.roster.stash) == (66, ["catacomb-map"], ())


def test_a_wizard_studies_a_tome(club):
    """TRADE-5"""
    shop = Shop(club, stashing(with_trait(mercenaries(), 1, "arcane-lore"), "tome-of-magic"))
    tome = shop.roster.stash[0].number
    assert "Mercenary Captain studies it" in shop.page("piece", tome)
    shop.deal("study", piece=tome, name="Tome of magic", warrior=1, own_dice="on")
    assert "learns Luck of Shemtek" in shop.type_dice("5")
    assert shop.roster.stash == ()


def test_sisters_roll_the_price_of_blessed_water_with_the_dice_that_the_organiser_requires():
    """TRADE-1"""
    shop = Shop(Club(dice="real"), band("sisters-of-sigmar", "matriarch"))
    assert "Roll for the price" in shop.page("ware", "blessed-water")
    shop.deal("ask-price", item="blessed-water")
    shop.type_dice("1 2 3")
    assert "is settled: 16 gc" in shop.deal("ask-price", item="blessed-water")
    shop.deal("buy", item="blessed-water", price=16, pieces=2)
    assert shop.purse.gold == 68


def test_the_chart_is_searched_without_a_script_and_says_what_a_warrior_cannot_have(shop):
    assert wares_shown(shop.page("post", q="PARRIES dwarf")) == ["dwarf-axe"]
    page = shop.page("post", **{"for": 4})
    assert "Buy sword for Warriors: 30 gc" in page
    assert "Lantern is for heroes only." in page
    assert shop.client.get(shop.address("ware", "misericordia")).status_code == 404


def test_the_post_opens_when_the_sequence_ends_to_those_who_came_through(shop):
    """TRADE-1, TRADE-2"""
    shop.fight(out={2: 1})
    assert "The post is closed" in shop.page("post")
    assert "has not finished the post-battle sequence" in shop.deal("buy", item="sword", price=10)
    shop.answer(44)
    War.answer_prompts(shop.club)
    assert "Mercenary Captain and Youngblood can each search" in shop.page("post")


def test_a_forge_adds_one_to_a_search():
    """ENH-8"""
    war = War()
    war.build(1, "forge")
    row, client = war.warband(war.ilse).roster, client_of(war.ilse)
    with war.op() as op:
        rosters.store(op, row, at_post(rosters.read(row)).roster)
    assert "Needs 7+ · Forge +1" in client.get(war.url("trading:ware", 1, 1, "pistol")).text
    sent = {"deal": "search", "item": "pistol", "warrior": 1, "own_dice": "on"}
    assert "needs 7 or more" in client.post(war.url("trading:deal", 1, 1), sent, follow=True).text


def test_a_purse_is_kept_from_a_rival_and_from_an_organiser_who_plays(club):
    shop, (_, otto, karl) = Shop(club, gold=4321), club.players
    pages = [shop.address("post"), shop.address("gear"), shop.address("ware", "sword"), shop.address("piece", 1)]
    assert all("4321 gc" in client_of(club.organiser).get(url).text for url in pages)
    with club.op() as op:
        op.change(karl, user=club.organiser)
    rival, organiser = client_of(otto), client_of(club.organiser)
    for url in pages:
        assert rival.get(url).status_code == 403
        assert "Act for Ilse" in (text := organiser.get(url).text)
        assert "4321 gc" not in text
    for client in (rival, organiser):
        assert client.post(shop.address("deal"), {"deal": "buy", "item": "sword", "price": 10}).status_code == 403
    assert shop.purse.gold == 4321


def test_no_pages_queries_grow_with_the_warband(shop):
    def queries():
        with CaptureQueriesContext(connection) as made:
            for where in [("post",), ("gear",), ("ware", "pistol"), ("piece", 1)]:
                shop.page(*where)
        return len(made)

    queries()
    few = queries()
    shop.correct(stashing(band("reikland", "mercenary-captain", "champion", *["warrior"] * 9), "sword", 12))
    assert queries() == few
