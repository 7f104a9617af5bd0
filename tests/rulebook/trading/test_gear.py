from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from rulebook.refusal import Refusal
from rulebook.trading.gear import move, sell
from rulebook.warbands.founding import ready_made
from rulebook.warbands.limits import size_problem
from rulebook.warbands.outfitting import carrying_problem
from tests.rulebook.postbattle.playing import CATALOGUE, RULES, band, edit, mercenaries, with_trait
from tests.rulebook.trading.shopping import MOUNTED, at_post, bought, carrying, last_of, stashing

CAPTAIN = band("reikland", "mercenary-captain")
RUNNER = band("skaven", "night-runner")
SLAYER = band("dwarfs", "troll-slayer")
POSSESSED = band("possessed", "possessed")
ONE_ARMED = with_trait(CAPTAIN, 1, "one-armed", "injury")
CHOSEN = with_trait(band("possessed", "magister"), 1, "shadowlords-own", "other")
GOBLIN = edit(band("orcs", "orc-boy"), 1, unit="goblin-warrior")


def given(roster, key, number=1, rules=MOUNTED, pieces=1, **more):
    roster = stashing(roster, key, pieces, **more)
    return move(at_post(roster, rules), roster.stash[-1].number, number)


@pytest.mark.parametrize(
    ("roster", "key"),
    [
        *[(CAPTAIN, key) for key in ("club", "gromril-armour", "lucky-charm", "horse", "misericordia")],
        (with_trait(band("skaven", "black-skaven"), 1, "tail-fighting"), "shield"),
        (with_trait(CAPTAIN, 1, "weapons-training"), "weeping-blades"),
        (with_trait(CAPTAIN, 1, "weapons-expert"), "elf-bow"),
        (carrying(CAPTAIN, 1, "warhorse"), "barding"),
        (carrying(CAPTAIN, 1, "pistol", "bow"), "pistol"),
        (edit(RUNNER, 1, leader=True), "throwing-knives"),
        (edit(RUNNER, 1, leader=True), "shield"),
        (edit(band("reikland", "warrior"), 1, kind="hero"), "lantern"),
        (band("witch-hunters", "warrior-priest"), "holy-tome"),
        (POSSESSED, "lucky-charm"),
        (ONE_ARMED, "sword"),
        (carrying(ONE_ARMED, 1, "sword"), "helmet"),
        (CHOSEN, "daemon-weapon"),
        (GOBLIN, "mad-cap-mushrooms"),
        (carrying(GOBLIN, 1, "mad-cap-mushrooms"), "ball-and-chain"),
    ],
)
def test_who_may_be_given_what(roster, key):
    """TRADE-4"""
    after = given(roster, key)
    assert (after.warrior(1).items[-1].key, after.stash) == (key, ())


@pytest.mark.parametrize(
    ("roster", "key", "cause"),
    [
        (CAPTAIN, "flail", "not on the equipment list.*Weapons Training"),
        (with_trait(CAPTAIN, 1, "weapons-training"), "handgun", "Weapons Expert"),
        (RUNNER, "weeping-blades", "not on the equipment list"),
        (RUNNER, "gromril-armour", "not on the equipment list"),
        (RUNNER, "wardog", "bars it"),
        (with_trait(SLAYER, 1, "weapons-expert"), "pistol", "never use missile weapons"),
        (edit(SLAYER, 1, leader=True), "light-armour", "never use armour"),
        (SLAYER, "attlas-plate-mail", "never use armour"),
        (band("reikland", "warrior"), "lantern", "heroes only"),
        (band("sisters-of-sigmar", "novice"), "holy-relic", "heroes only"),
        (band("witch-hunters", "witch-hunter"), "holy-tome", "only for Warrior-Priests"),
        (band("undead", "vampire"), "horse", "only for humans"),
        (edit(band("undead", "ghoul"), 1, kind="hero"), "lucky-charm", "carry no equipment"),
        (with_trait(POSSESSED, 1, "weapons-training"), "sword", "carry no equipment"),
        (POSSESSED, "blessed-water", "cannot use blessed water"),
        (carrying(CAPTAIN, 1, "sword", "axe"), "mace", "Two melee weapons"),
        (carrying(CAPTAIN, 1, "pistol", "bow"), "crossbow", "Two missile weapons"),
        (carrying(CAPTAIN, 1, "light-armour"), "heavy-armour", "one suit"),
        (carrying(CAPTAIN, 1, "horse"), "warhorse", "One mount"),
        (CAPTAIN, "barding", "without warhorse"),
        (GOBLIN, "ball-and-chain", "without mad cap mushrooms"),
        *[(ONE_ARMED, key, "one arm") for key in ("halberd", "bow", "shield")],
        (with_trait(ONE_ARMED, 1, "weapons-expert"), "bow-of-seeking", "one arm"),
        (band("skaven", "black-skaven"), "shield", "not on the equipment list"),
        (carrying(ONE_ARMED, 1, "sword"), "pistol", "one arm"),
        (CHOSEN, "sword", "Shadowlord's own"),
        (edit(CAPTAIN, 1, status="captive"), "sword", "captive"),
        (edit(CAPTAIN, 1, status="dead"), "sword", "no longer with"),
        (edit(CAPTAIN, 1, kind="hired-sword", unit="warlock"), "sword", "gear is his own"),
    ],
)
def test_who_may_not_and_why(roster, key, cause):
    """TRADE-4"""
    with pytest.raises(Refusal, match=cause):
        given(roster, key)


def test_a_horse_stays_in_the_stash_without_the_setting():
    with pytest.raises(Refusal, match="without mounts"):
        given(CAPTAIN, "horse", rules=RULES)


def test_a_group_takes_one_for_each_model_or_none_and_gives_all_back():
    """TRADE-4"""
    with pytest.raises(Refusal, match="It takes 3, one for each model, and there are 2"):
        given(stashing(mercenaries(), "sword", material="gromril"), "sword", 4, pieces=2)
    armed = given(mercenaries(), "sword", 4, pieces=4)
    assert (bought(armed.warrior(4).items), bought(armed.stash)) == (["sword"], ["sword"])
    passed_on = move(at_post(armed), last_of(armed, 4), 1)
    assert [bought(passed_on.warrior(each).items) for each in (1, 4)] == [["sword"], []]
    assert bought(passed_on.stash) == ["sword"] * 3


@pytest.mark.parametrize(
    ("roster", "away", "cause"),
    [
        (CAPTAIN, (), "free dagger"),
        (carrying(CAPTAIN, 1, "sword"), (1,), "away"),
        (edit(carrying(CAPTAIN, 1, "sword"), 1, status="captive"), (), "captive"),
        (edit(carrying(CAPTAIN, 1, "staff"), 1, kind="hired-sword", unit="warlock"), (), "his own"),
        (carrying(CHOSEN, 1, "chaos-armour"), (), "never leaves"),
    ],
)
def test_some_gear_is_neither_moved_nor_sold(roster, away, cause):
    """TRADE-3, TRADE-4"""
    stall, item = at_post(roster, away=away), last_of(roster, 1)
    with pytest.raises(Refusal, match=cause):
        move(stall, item, None)
    with pytest.raises(Refusal, match=cause):
        sell(stall, item)


def test_a_wardog_needs_a_place_which_a_cookbook_makes_and_then_must_keep():
    """TRADE-4, BAND-1"""
    full = band("reikland", "mercenary-captain", "champion", ("warrior", 5), ("warrior", 5), ("warrior", 3))
    with pytest.raises(Refusal, match="16 models in a warband that may have 15"):
        given(full, "wardog")
    fuller = given(given(full, "halfling-cookbook", 2), "wardog")
    book = last_of(fuller, 2)
    with pytest.raises(Refusal, match="may have 15"):
        move(at_post(fuller), book, None)
    with pytest.raises(Refusal, match="may have 15"):
        sell(at_post(fuller), book)
    assert bought(move(at_post(fuller), book, 1).warrior(1).items) == ["wardog", "halfling-cookbook"]


@pytest.mark.parametrize(
    ("key", "more", "gold"),
    [
        ("sword", {"paid": 1}, 5),
        ("axe", {}, 2),
        ("elven-cloak", {"paid": 160}, 50),
        ("sword", {"material": "gromril"}, 20),
        ("sword", {"worth": 10}, 10),
        ("jewels", {"worth": 45}, 45),
        ("garlic", {}, 0),
    ],
)
def test_gear_sells_for_half_the_base_price_or_its_own_worth(key, more, gold):
    """TRADE-3"""
    roster = stashing(mercenaries(), key, **more)
    after, fetched = sell(at_post(roster), roster.stash[0].number)
    assert (fetched, after.stash) == (gold, ())


def test_nobody_buys_an_artefact():
    roster = stashing(mercenaries(), "misericordia")
    with pytest.raises(Refusal, match="No trader"):
        sell(at_post(roster), roster.stash[0].number)


def test_a_group_sells_every_models_piece_and_the_stash_no_more_than_it_has():
    """TRADE-3"""
    roster = stashing(carrying(mercenaries(), 4, "sword"), "sword", 2)
    after, gold = sell(at_post(roster), last_of(roster, 4), 3)
    assert (gold, bought(after.warrior(4).items), after.stash) == (15, [], roster.stash)
    with pytest.raises(Refusal, match="must sell 3 pieces"):
        sell(at_post(roster), last_of(roster, 4), 1)
    for pieces in (3, 0, -1):
        with pytest.raises(Refusal, match="The stash holds 2"):
            sell(at_post(roster), roster.stash[0].number, pieces)


def pieces_owned(roster):
    carried = (replace(item, number=0, paid=0) for each in roster.warriors for item in each.items * each.models)
    return Counter([*carried, *(replace(item, number=0, paid=0) for item in roster.stash)])


@pytest.mark.parametrize("list_key", CATALOGUE.lists)
def test_no_run_of_moves_makes_or_loses_a_piece_or_breaks_a_limit(list_key):
    """TRADE-4"""
    random, roster, moved = Random(list_key), ready_made(band(list_key), CATALOGUE, list_key), 0
    for key in random.sample(sorted(CATALOGUE.items), 20):
        roster = stashing(roster, key, random.randint(1, 4))
    owned = pieces_owned(roster)
    for _ in range(150):
        item, to = random.choice(list(roster.all_items())), random.choice([None, *(w.number for w in roster.active)])
        try:
            roster, moved = move(at_post(roster, MOUNTED), item.number, to), moved + 1
        except Refusal:
            continue
        assert pieces_owned(roster) == owned
        assert len({each.number for each in roster.all_items()}) == len(list(roster.all_items()))
        assert not size_problem(roster, CATALOGUE)
        assert not any(carrying_problem(w.items, CATALOGUE.unit(list_key, w.unit), CATALOGUE) for w in roster.active)
    assert moved > 10
