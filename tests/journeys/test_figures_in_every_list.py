"""The faults of cost and rating that roster tools are known for, tried in each of the ten lists."""

import re
from dataclasses import replace

import pytest

from campaign import ledger
from rulebook.recruiting import hiring
from rulebook.recruiting.reinforcing import reinforce
from rulebook.steps import Step
from rulebook.trading import buying, gear
from rulebook.warbands.costs import cost
from rulebook.warbands.founding import hire, resize
from rulebook.warbands.outfitting import buy_item, list_prices
from rulebook.warbands.rating import rating
from tests.rulebook.postbattle.playing import CATALOGUE, RULES, band, edit, fought, play, scripted
from tests.scenarios.postbattle.test_every_result import drive
from tests.scenarios.trading.test_post import Shop

# A hero who does not lead and can wear armour, his cost and experience; a henchman who gains experience, and his cost.
LISTS = {
    "reikland": ("champion", 35, 8, "warrior", 25),
    "middenheim": ("champion", 35, 8, "swordsman", 35),
    "marienburg": ("youngblood", 15, 0, "marksman", 25),
    "possessed": ("mutant", 25, 0, "brethren", 25),
    "witch-hunters": ("witch-hunter", 25, 8, "zealot", 20),
    "sisters-of-sigmar": ("sister-superior", 35, 8, "novice", 15),
    "undead": ("dreg", 20, 0, "ghoul", 40),
    "skaven": ("black-skaven", 40, 8, "verminkin", 20),
    "orcs": ("big-un", 40, 15, "orc-boy", 25),
    "dwarfs": ("dwarf-engineer", 50, 10, "beardling", 25),
}
every_list = pytest.mark.parametrize("list_key", CATALOGUE.lists)


def warband(list_key):
    """The leader, that hero, and one of those henchmen."""
    hero, _, _, henchman, _ = LISTS[list_key]
    return band(list_key, CATALOGUE.lists[list_key].leader.key, hero, henchman)


@every_list
def test_a_groups_cost_and_rating_follow_its_size_and_experience(list_key):
    """BAND-2, BAND-3"""
    roster, each = warband(list_key), LISTS[list_key][4]
    others = replace(roster, warriors=roster.warriors[:2])
    if ("helmet", "") in list_prices(roster.warrior(3), list_key, CATALOGUE):
        roster, each = buy_item(roster, CATALOGUE, 3, "helmet"), each + 10
    for models in (4, 2, 5, 1):
        roster = resize(roster, CATALOGUE, 3, models)
        assert cost(roster) - cost(others) == models * each
        for experience in (0, 1):
            assert rating(edit(roster, 3, experience=experience), CATALOGUE) - rating(others, CATALOGUE) == models * (
                5 + experience
            )


@every_list
def test_moving_a_suit_of_armour_makes_no_gold_and_no_second_suit(list_key):
    """TRADE-3, TRADE-4"""
    roster, price = buying.buy_for_stash(gear.Stall(warband(list_key), RULES), "light-armour")
    for to in (1, None, 2, None):
        (suit,) = (item for item in roster.all_items() if item.key == "light-armour")
        roster = gear.move(gear.Stall(roster, RULES), suit.number, to)
    roster, fetched = gear.sell(gear.Stall(roster, RULES), roster.stash[0].number)
    assert (price, fetched, roster) == (20, 10, warband(list_key))


@every_list
def test_a_recruit_is_charged_for_and_owed_no_advance(list_key):
    """HIRE-1, HIRE-2, POST-6"""
    hero, price, experience, henchman, each = LISTS[list_key]
    roster = hire(band(list_key, CATALOGUE.lists[list_key].leader.key), CATALOGUE, henchman)
    hired = hiring.hire_new(roster, CATALOGUE, hero, mutations=["spines"] * (hero == "mutant"))
    assert (hired.price, hired.warrior.experience) == (price + 35 * (hero == "mutant"), experience)
    assert reinforce(roster, CATALOGUE, 2).price == each
    assert play("advances", hired.roster, None).questions == []


def shown(shop):
    """The rating and the gold on each page that has them."""
    club = shop.club
    roster, paper = (shop.client.get(club.url(f"warbands:{name}", 1, 1)).text for name in ("roster", "print"))
    standings = shop.client.get(club.url("turns:standings")).context["standings"]
    ratings = re.findall(r"<b>(\d+)</b> rating", roster) + re.findall(r"Rating</small> <b>(\d+)", paper)
    ratings += [row.figures.rating for row in standings if row.player == shop.player]
    gold = re.findall(r"<b>(\d+)</b> gc", roster) + re.findall(r"crowns</small> <b>(\d+)", paper)
    gold += re.findall(r'id="gold">.*? (\d+) gc', shop.page("post"))
    return list(map(int, ratings)), list(map(int, gold))


def test_every_screen_agrees_after_a_purchase_and_a_death(club):
    """BAND-3, TRADE-1: a hero with 14 experience is worth 19."""
    shop = Shop(club, gold=0)
    for list_key in CATALOGUE.lists:
        shop.correct(edit(warband(list_key), 2, experience=14, advanced_to=14))
        with club.op() as op:
            ledger.enter(op, shop.treasury, "A windfall", gold=17 - shop.purse.gold)
        shop.deal("buy", item="helmet", warrior=1, price=10)
        assert shown(shop) == ([25 + 19 + 5] * 3, [7] * 3), list_key
        with scripted([11]) as answer:
            drive(shop, fought(shop.roster), [Step("serious-injury", "hurt", {"warrior": 2})], answer)
        assert shown(shop) == ([25 + 5] * 3, [7] * 3), list_key
