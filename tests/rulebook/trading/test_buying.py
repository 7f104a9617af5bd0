from dataclasses import replace

import pytest

from rulebook.refusal import Refusal
from rulebook.trading import buying
from rulebook.trading.wares import chart, forms_of, meant_for, on_sale, ware
from rulebook.warbands.outfitting import list_prices
from tests.rulebook.postbattle.playing import CATALOGUE, RULES, band, edit, mercenaries
from tests.rulebook.trading.shopping import MOUNTED, at_post, bought

# The price chart of the rules, as "item price rarity".
CHART = """
dagger 2, club 3, mace 3, hammer 3, staff 3, axe 5, sword 10, spear 10, halberd 10, morning-star 15, flail 15,
double-handed-weapon 15, lance 40 8, sigmarite-warhammer 15, steel-whip 10, fighting-claws 35 7, weeping-blades 50 9,
dwarf-axe 15 8, squig-prodder 15, ball-and-chain 15, sling 2, short-bow 5, bow 10, long-bow 15, elf-bow 35+3D6 12,
crossbow 25, repeater-crossbow 40 8, crossbow-pistol 35 9, throwing-knives 15 5, throwing-stars 15 5, blowpipe 25 7,
pistol 15 8, duelling-pistol 30 10, warplock-pistol 35 11, blunderbuss 30 9, handgun 35 8, hunting-rifle 200 11,
light-armour 20, heavy-armour 50, ithilmar-armour 90 11, gromril-armour 150 11, shield 5, buckler 5, helmet 10,
barding 80 8, black-lotus 10+D6 9, blessed-water 10+3D6 6, bugmans-ale 50+3D6 9, cathayan-silk-clothes 50+2D6 9,
crimson-shade 35+D6 8, dark-venom 30+2D6 8, elven-cloak 100+D6x10 12, garlic 1, halfling-cookbook 30+3D6 7,
healing-herbs 20+2D6 8, holy-relic 15+3D6 8, holy-tome 100+D6x10 8, horse 40 8, hunting-arrows 25+D6 8, lantern 10,
lucky-charm 10 6, mad-cap-mushrooms 30+3D6 9, mandrake-root 25+D6 8, mordheim-map 20+4D6 9, net 5, rope-and-hook 5,
superior-blackpowder 30 11, tears-of-shallaya 10+2D6 7, tome-of-magic 200+D6x25 12, wardog 25+2D6 10, warhorse 80 11
"""


def test_the_chart_is_that_of_the_rules_and_holds_nothing_that_is_only_found():
    """TRADE-1"""
    shown = {
        f"{each.key} {each.asking.removesuffix(' gc')} {each.rarity or ''}".strip()
        for each in chart(mercenaries(), RULES)
    }
    assert shown == {line.strip() for line in CHART.split(",")}


@pytest.mark.parametrize(
    ("roster", "key", "asking", "rarity"),
    [
        (band("skaven", "assassin-adept"), "black-lotus", "10+D6 gc", 7),
        (band("sisters-of-sigmar", "matriarch"), "blessed-water", "10+3D6 gc", None),
        (band("sisters-of-sigmar", "matriarch"), "holy-relic", "15+3D6 gc", 6),
        (band("witch-hunters", "warrior-priest"), "blessed-water", "10+3D6 gc", None),
        (band("witch-hunters", "warrior-priest"), "holy-relic", "15+3D6 gc", 6),
        (band("witch-hunters", "witch-hunter"), "blessed-water", "10+3D6 gc", 6),
        (band("orcs", "orc-boss", "goblin-warrior"), "mad-cap-mushrooms", "25 gc", None),
        (band("orcs", "orc-boss"), "mad-cap-mushrooms", "30+3D6 gc", 9),
        (band("dwarfs", "dwarf-noble"), "gromril-armour", "150 gc", 11),
        (band("possessed", "magister"), "bow", "10 gc", None),
    ],
)
def test_some_warbands_have_terms_of_their_own_but_none_keeps_its_founding_prices(roster, key, asking, rarity):
    """TRADE-1, TRADE-2"""
    wanted = on_sale(roster, RULES, key)
    assert (wanted.asking, wanted.rarity) == (asking, rarity)


def test_weapons_come_in_two_metals_and_pistols_as_a_brace():
    """TRADE-2"""

    def forms(key):
        return [(each.name, each.price, each.rarity) for each in forms_of(mercenaries(), RULES, key)]

    assert forms("sword") == [("Sword", 10, None), ("Gromril sword", 40, 11), ("Ithilmar sword", 30, 9)]
    assert forms("duelling-pistol") == [("Duelling pistol", 30, 10), ("Brace of duelling pistols", 60, 10)]
    assert forms("helmet") == [("Helmet", 10, None)]
    with pytest.raises(Refusal, match="Only pistols"):
        ware(mercenaries(), RULES, "handgun", pieces=2)
    with pytest.raises(Refusal, match="no bow made of that"):
        ware(mercenaries(), RULES, "bow", "gromril")


@pytest.mark.parametrize(
    ("list_key", "rules", "key", "cause"),
    [
        ("undead", RULES, "garlic", "The Undead list bars it"),
        ("skaven", RULES, "wardog", "bars it"),
        ("witch-hunters", RULES, "tome-of-magic", "bars it"),
        ("reikland", RULES, "weeping-blades", "only to Skaven"),
        ("dwarfs", RULES, "ball-and-chain", "only to Goblin Warriors"),
        ("reikland", RULES, "holy-tome", "only to Warrior-Priests and Sisters of Sigmar"),
        ("reikland", RULES, "spiked-gauntlet", "No trader sells it"),
        *[("reikland", RULES, key, "without mounts") for key in ("horse", "warhorse", "barding", "lance")],
        ("dwarfs", MOUNTED, "horse", "only to humans"),
        ("reikland", RULES, "moon", "no such item"),
    ],
)
def test_what_a_warband_may_not_buy_says_why(list_key, rules, key, cause):
    """TRADE-1"""
    with pytest.raises(Refusal, match=cause):
        on_sale(band(list_key), rules, key)


def test_the_packs_sell_only_to_buyers_that_exist():
    buyers = {*CATALOGUE.lists, *(key for each in CATALOGUE.lists.values() for key in each.units)}
    for equipment in CATALOGUE.items.values():
        assert set(equipment.terms) <= buyers
        assert set(equipment.barred_races) <= set(CATALOGUE.races)
        assert bool(meant_for(equipment, CATALOGUE)) == bool(equipment.only_for)


@pytest.mark.parametrize("list_key", CATALOGUE.lists)
def test_every_group_of_every_list_is_charged_for_each_model(list_key):
    """TRADE-1"""
    chart_prices, tried = {"sword": 10, "flail": 15, "helmet": 10, "bow": 10}, 0
    for unit in CATALOGUE.lists[list_key].units.values():
        if unit.kind == "henchman" and unit.equipment:
            roster = edit(band(list_key, "orc-boss" if list_key == "orcs" else unit.key, unit.key), 2, models=3)
            for key in chart_prices.keys() & {key for key, _ in list_prices(roster.warrior(2), list_key, CATALOGUE)}:
                after, gold = buying.buy_for(at_post(roster), key, 2)
                assert (gold, bought(after.warrior(2).items)) == (3 * chart_prices[key], [key])
                tried += 1
    assert tried or list_key == "undead"


def test_the_stash_takes_any_number_of_what_nobody_can_use():
    """TRADE-1"""
    roster, gold = buying.buy_for_stash(at_post(mercenaries()), "flail", 3)
    assert (gold, bought(roster.stash)) == (45, ["flail"] * 3)
    assert len({item.number for item in roster.all_items()}) == len(list(roster.all_items()))
    for pieces in (0, -1, 21):
        with pytest.raises(Refusal, match="from 1 to 20"):
            buying.buy_for_stash(at_post(mercenaries()), "flail", pieces)


def test_only_a_warriors_first_dagger_is_free():
    """TRADE-1, BAND-2"""
    roster, gold = buying.buy_for(at_post(edit(mercenaries(), 4, items=())), "dagger", 4)
    assert (gold, roster.warrior(4).items[0].free) == (0, True)
    assert buying.buy_for(at_post(roster), "dagger", 4)[1] == 6
    assert buying.buy_for_stash(at_post(roster), "dagger")[1] == 2


def test_a_rare_item_needs_a_search_even_if_it_is_on_his_list():
    """TRADE-2"""
    with pytest.raises(Refusal, match="Rare 8, so a hero must search"):
        buying.buy_for(at_post(mercenaries()), "pistol", 1)


def test_a_common_item_with_dice_in_its_price_waits_for_them():
    """TRADE-1"""
    stall = at_post(band("sisters-of-sigmar", "matriarch"))
    with pytest.raises(Refusal, match="Roll for its price first"):
        buying.buy_for_stash(stall, "blessed-water")
    quoted = replace(stall.roster, market=replace(stall.roster.market, quotes={"blessed-water": 19}))
    assert buying.buy_for_stash(at_post(quoted), "blessed-water", 2)[1] == 38
