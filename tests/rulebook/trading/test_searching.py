from dataclasses import replace

import pytest

from rulebook.market import Find, Market
from rulebook.refusal import Refusal
from rulebook.steps import Step
from rulebook.trading import buying, searching, studying
from rulebook.trading.gear import Stall
from rulebook.trading.wares import ware
from tests.rulebook.postbattle.playing import RULES, band, edit, fought, mercenaries, play, with_trait
from tests.rulebook.trading.shopping import at_post, bought, carrying, last_of, stashing


def errand(roster, step, *script, outcome=None):
    return play("", roster, outcome, *script, steps=[step])


def prospects(stall, key, hero=1, forge=0, **form):
    return searching.search_by(stall, stall.roster.warrior(hero), ware(stall.roster, RULES, key, **form), forge)


def search(stall, key, *script, **more):
    return errand(*searching.begin_search(stall.roster, prospects(stall, key, **more)), *script)


def opened(roster, **details):
    return errand(roster, Step("open-market", "market"), outcome=fought(roster, **details)).roster.market


def test_heroes_search_unless_they_went_out_of_action_or_are_still_recovering():
    """TRADE-2"""
    assert opened(mercenaries()) == Market("battle-1", (1, 2, 3))
    assert opened(mercenaries(), out={2: 1}).searchers == (1, 3)
    assert opened(edit(mercenaries(), 2, misses=1), sat_out=(2, 3)).searchers == (1, 3)
    assert opened(mercenaries(), away=(2, 3), lent_dice=(3,)).searchers == (1, 3)


def test_a_new_market_sweeps_away_the_last():
    stale = Market("battle-0", (), 4, (Find("warrior-1", "pistol", "", 1, 15),), {"blessed-water": 13}, haggled=True)
    assert opened(replace(mercenaries(), market=stale)) == Market("battle-1", (1, 2, 3))


@pytest.mark.parametrize(("key", "ways"), [("throwing-knives", 30), ("pistol", 15), ("wardog", 6), ("elf-bow", 1)])
def test_the_chance_is_that_of_two_dice(key, ways):
    """TRADE-2"""
    assert prospects(at_post(mercenaries()), key).chance == round(100 * ways / 36)


def test_every_modifier_counts_and_two_are_the_heros_own():
    """TRADE-2, ENH-8"""
    roster = carrying(with_trait(band("marienburg", "mercenary-captain", "champion"), 1, "streetwise"), 1, "jewels")
    captain, champion = (prospects(at_post(roster), "elf-bow", hero, forge=1) for hero in (1, 2))
    assert [(each.name, each.amount) for each in captain.modifiers] == [
        ("Streetwise", 2),
        ("Jewels", 1),
        ("Marienburg Mercenaries", 1),
        ("Forge", 1),
    ]
    assert (captain.needs, captain.chance, champion.needs) == (7, 58, 10)
    assert search(at_post(roster), "elf-bow", 34, 111, forge=1).roster.market.finds[0].price == 38
    assert not search(at_post(roster), "elf-bow", 33, forge=1).roster.market.finds


def test_a_hero_searches_once_whether_he_finds_anything_or_not():
    """TRADE-2"""
    for dice, told in [(34, "finds no pistol: 7 against Rare 8"), (44, "The trader asks 15 gc")]:
        played = search(at_post(mercenaries()), "pistol", dice)
        assert told in played.log
        with pytest.raises(Refusal, match="no search left"):
            search(at_post(played.roster), "lucky-charm")


def test_a_find_is_bought_once_at_the_price_rolled():
    """TRADE-2"""
    played = search(at_post(mercenaries()), "elven-cloak", 66, 4)
    assert (played.gold, played.stash) == (0, [])
    roster, gold = buying.buy_find(at_post(played.roster), "warrior-1")
    assert (gold, bought(roster.stash)) == (140, ["elven-cloak"])
    with pytest.raises(Refusal, match="no longer put by"):
        buying.buy_find(at_post(roster), "warrior-1")


@pytest.mark.parametrize(
    ("key", "form", "gold", "names"),
    [("pistol", {"pieces": 2}, 30, ["Pistol", "Pistol"]), ("axe", {"material": "gromril"}, 20, ["Gromril axe"])],
)
def test_one_roll_finds_a_brace_or_a_weapon_of_rare_metal(key, form, gold, names):
    """TRADE-2"""
    roster, paid = buying.buy_find(at_post(search(at_post(mercenaries()), key, 56, **form).roster), "warrior-1")
    assert (paid, [item.name for item in roster.stash]) == (gold, names)


@pytest.mark.parametrize(
    ("stall", "key", "hero", "cause"),
    [
        (Stall(mercenaries(), RULES), "pistol", 1, "yet to fight"),
        (at_post(mercenaries()), "pistol", 4, "Only heroes"),
        (at_post(mercenaries(), away=[2]), "pistol", 2, "away"),
        (at_post(mercenaries()), "sword", 1, "Common"),
        (at_post(mercenaries()), "blowpipe", 1, "only to Skaven"),
    ],
)
def test_a_search_that_cannot_be_made_says_why(stall, key, hero, cause):
    with pytest.raises(Refusal, match=cause):
        search(stall, key, hero=hero)


def test_a_common_price_is_rolled_once():
    """TRADE-1"""
    quote = Step("quote", "blessed-water", {"item": "blessed-water"})
    roster = errand(band("sisters-of-sigmar", "matriarch"), quote, 235).roster
    assert ware(errand(roster, quote).roster, RULES, "blessed-water").asking == "20 gc"


def test_haggling_takes_two_dice_off_one_find_in_a_market():
    """TRADE-2"""
    found = search(at_post(with_trait(mercenaries(), 2, "haggle")), "handgun", 66).roster
    haggled = errand(*searching.begin_haggling(at_post(found), "warrior-1"), 45).roster
    assert buying.buy_find(at_post(haggled), "warrior-1")[1] == 26
    with pytest.raises(Refusal, match="haggled already"):
        searching.begin_haggling(at_post(haggled), "warrior-1")


def test_a_freetraders_symbol_haggles_a_common_item_down_to_one_crown_at_least():
    """TRADE-2"""
    with pytest.raises(Refusal, match="No hero at hand"):
        searching.begin_haggling(at_post(stashing(mercenaries(), "freetraders-symbol")), "haggle")
    stall = at_post(carrying(mercenaries(), 3, "freetraders-symbol"))
    haggled = errand(*searching.begin_haggling(stall, "haggle", buying.common(stall, "sword")), 66).roster
    assert buying.buy_find(at_post(haggled), "haggle")[1] == 1
    assert buying.buy_for_stash(at_post(haggled), "sword")[1] == 10


def spells(warrior):
    return [trait.name for trait in warrior.traits if trait.kind == "spell"]


@pytest.mark.parametrize(("lore", "spell"), [("necromancy", "Death Vision"), ("lesser-magic", "Dread of Aramar")])
def test_a_tome_teaches_a_wizard_from_his_own_list_or_lesser_magic_and_is_spent(lore, spell):
    """TRADE-5"""
    roster = carrying(band("undead", "vampire", "necromancer"), 1, "tome-of-magic")
    after = errand(roster, studying.begin_study(at_post(roster), last_of(roster, 1), 2), lore, 3).roster
    assert (spells(after.warrior(2)), bought(after.all_items())) == ([spell], [])


def test_a_tome_teaches_nobody_else_without_arcane_lore():
    """TRADE-5"""
    roster = stashing(mercenaries(), "tome-of-magic")
    tome = roster.stash[0].number
    with pytest.raises(Refusal, match="no wizard"):
        studying.begin_study(at_post(roster), tome, 1)
    learned = with_trait(roster, 1, "arcane-lore")
    after = errand(learned, studying.begin_study(at_post(learned), tome, 1), 1).roster
    assert (spells(after.warrior(1)), after.stash) == (["Fires of U'Zhul"], ())

    pious = stashing(band("witch-hunters", "warrior-priest"), "tome-of-magic")
    with pytest.raises(Refusal, match="bars it"):
        studying.begin_study(at_post(pious), pious.stash[0].number, 1)
