"""POST-7: what each location gives, face by face, and what becomes of it."""

from dataclasses import replace

import pytest

from rulebook.roster import Trait
from rulebook.steps import Step
from rulebook.trading.prices import sale_price
from rulebook.warbands.outfitting import new_item
from tests.rulebook.postbattle.playing import CATALOGUE, band, edit, fought, mercenaries, play
from tests.rulebook.postbattle.test_exploration import at_location, heroes

ARTEFACTS = {
    "boots-and-rope-of-pieter": "Boots and Rope",
    "misericordia": "Misericordia",
    "attlas-plate-mail": "Plate Mail",
    "bow-of-seeking": "Bow of Seeking",
    "executioners-hood": "Hood",
    "eye-of-numas": "Eye of Numas",
}
# By location: the faces of its D6, the rest of the script, and the gold and equipment that come of it.
D6_TABLES = {
    22: [("1", (), 1, "lucky-charm"), *((str(face), (), face, "") for face in range(2, 7))],
    33: [
        ("12", (4,), 4, ""),
        ("3", (), 0, "dagger"),
        ("4", (), 0, "axe"),
        ("5", (), 0, "sword"),
        ("6", (), 0, "light-armour"),
    ],
    55: [("12", (6, "stash"), 0, "master-map"), ("34", (35,), 8, ""), ("56", (), 0, "sword dagger")],
    222: [
        ("1", (), 0, "sword"),
        ("2", (), 0, "double-handed-weapon"),
        ("3", (), 0, "flail"),
        ("4", (3,), 0, "halberd " * 3),
        ("5", (), 0, "lance"),
        ("6", (56,), 11, ""),
    ],
    444: [
        ("12", (2,), 0, "short-bow " * 2),
        ("3", (3,), 0, "bow " * 3),
        ("4", (1,), 0, "long-bow"),
        ("5", (), 0, "hunting-arrows"),
        ("6", (2,), 0, "crossbow " * 2),
    ],
    1111: [
        ("1", (), 0, "blunderbuss"),
        ("2", (), 0, "pistol " * 2),
        ("3", (), 0, "duelling-pistol " * 2),
        ("4", (3,), 0, "handgun " * 3),
        ("5", (2,), 0, "superior-blackpowder " * 2),
        ("6", (), 0, "hunting-rifle"),
    ],
    4444: [
        ("12", (3, "1-2"), 0, "shield buckler buckler"),
        ("3", (2,), 0, "helmet " * 2),
        ("4", (3,), 0, "light-armour " * 3),
        ("5", (1,), 0, "heavy-armour"),
        ("6", (), 0, "ithilmar-armour"),
    ],
    33333: [
        ("12", (3, "sell"), 15, ""),
        ("34", ("sell",), 20, ""),
        ("5", ("sell",), 50, ""),
        ("6", (3, "sell"), 45, ""),
    ],
    333333: [
        ("1", (2,), 0, "double-handed-weapon " * 2),
        ("2", (3,), 0, "heavy-armour " * 3),
        ("3", (), 0, "axe"),
        ("4", (), 0, "hammer"),
        ("5", (), 0, "double-handed-weapon"),
        ("6", (), 0, "gromril-armour"),
    ],
    666666: [("12", (4,), 40, ""), ("34", (5,), 0, "crimson-shade " * 5), ("56", (5, "stash"), 0, "executioners-hood")],
}


def visit(dice, *script, **more):
    return at_location(dice, mercenaries(), *script, **more)


def holding(roster, number, key):
    return edit(roster, number, items=(*roster.warrior(number).items, new_item(roster, CATALOGUE, key)))


def stashed(roster, key):
    return replace(roster, stash=(*roster.stash, new_item(roster, CATALOGUE, key)))


def carried(played, number):
    return [item.key for item in played.roster.warrior(number).items if not item.free]


def read(roster, *script):
    step = Step("read-map", "map", {"item": roster.next_item_number() - 1})
    return play("", roster, None, *script, steps=[step])


@pytest.mark.parametrize("location", D6_TABLES)
def test_each_face_of_a_locations_die_gives_what_the_rules_print(location):
    assert "".join(faces for faces, *_ in D6_TABLES[location]) == "123456"
    for faces, script, gold, stash in D6_TABLES[location]:
        for face in faces:
            played = visit(location, int(face), *script)
            assert (played.gold, played.stash, played.rulings) == (gold, stash.split(), []), face


@pytest.mark.parametrize(
    ("dice", "script", "gold", "shards", "stash"),
    [
        (66, (4,), 4, 0, ""),
        (111, (44, 1234), 10, 0, ""),
        (111, (45, 2), 2, 0, ""),
        (333, (45,), 9, 0, ""),
        (555, (26,), 8, 0, ""),
        (2222, (123,), 6, 0, ""),
        (3333, (666,), 18, 0, ""),
        (5555, ("leave",), 0, 0, ""),
        (5555, ("rob", 3), 30, 0, ""),
        (11111, (4,), 40, 0, ""),
        (44444, (25,), 35, 0, ""),
        (55555, (3, 45), 0, 3, ""),
        (55555, (1, 26, "stash"), 0, 1, "wardog"),
        (111111, ("leave",), 0, 0, ""),
        (222222, (11112, 3, 4, 4, 3, 4, 4, 4), 30, 0, ""),
        (
            222222,
            (11112, 4, 2, 5, 5, 4, 3, 5, 5, 5, 6, "stash"),
            60,
            2,
            "holy-relic heavy-armour elven-cloak holy-tome eye-of-numas",
        ),
        (444444, (123, 2, 3, 4, 3, 4, 2, 1, 3, 1), 30, 0, "dagger dagger"),
        (
            444444,
            (123, 1, 4, 1, 5, 4, 6, 5, 1, 3, 1, 2, 1, 4, 1, 2, 2, "stash"),
            30,
            0,
            "dagger light-armour heavy-armour master-map halberd sword shield bow helmet helmet",
        ),
        (555555, ("sell",), 100, 0, ""),
    ],
)
def test_the_other_locations_give_their_gold_shards_and_equipment(dice, script, gold, shards, stash):
    played = visit(dice, *script)
    assert (played.gold, played.shards, played.stash, played.rulings) == (gold, shards, stash.split(), [])


@pytest.mark.parametrize(
    ("script", "name", "material"),
    [
        ((1, 1), "Double-handed axe", ""),
        ((4,), "Gromril hammer", "gromril"),
        ((5,), "Gromril double-handed axe", "gromril"),
    ],
)
def test_a_dwarf_smiths_work_is_named_for_what_it_is(script, name, material):
    assert [(item.name, item.material) for item in visit(333333, *script).roster.stash] == [(name, material)]


def test_the_log_tells_of_a_brace_and_of_gems():
    assert visit(1111, 3).log == "Gunsmith. Into the stash: A brace of duelling pistols."
    assert "25 gc and 20 gc in gems" in visit(222222, 11111, 1, 1, 1, 4, 2, 1, 1, 1).log


def test_shields_and_bucklers_are_chosen_once_their_number_is_known():
    options = visit(4444, 1, 2, "2-0").questions[-1].options
    assert [option.label for option in options] == ["2 shields", "1 shield and 1 buckler", "2 bucklers"]


def test_the_jewelled_sword_and_dagger_sell_for_10_and_2():
    roster = visit(55, 5).roster
    assert [sale_price(roster, CATALOGUE, item) for item in roster.stash] == [10, 2]


def test_jewels_that_a_hero_wears_keep_their_worth():
    played = visit(33333, 6, 4, "2")
    ruby = played.roster.warrior(2).items[-1]
    assert (ruby.key, ruby.name, ruby.worth, played.gold, played.stash) == ("jewels", "Ruby", 60, 0, [])


@pytest.mark.parametrize("double", [11, 66])
def test_a_double_finds_no_gold_but_a_symbol_whose_carrier_can_haggle(double):
    played = visit(44444, double, "3")
    assert (played.gold, "haggle" in CATALOGUE.qualities("reikland", played.roster.warrior(3))) == (0, True)


def test_a_wardog_goes_to_a_hero_if_the_warband_has_a_place_for_it():
    assert carried(visit(55555, 1, 11, "2"), 2) == ["wardog"]
    full = band("reikland", "mercenary-captain", ("warrior", 5), ("warrior", 5), ("warrior", 4))
    played = at_location(55555, full, 1, 11)
    assert played.stash == ["wardog"]
    assert "16 models in a warband that may have 15" in played.log


def test_skaven_can_only_stash_a_wardog():
    assert at_location(55555, heroes(1, "skaven"), 1, 11).stash == ["wardog"]


def test_a_shrine_blesses_the_one_weapon_that_is_picked():
    roster = stashed(
        stashed(holding(band("witch-hunters", "witch-hunter-captain", ("zealot", 2)), 1, "sword"), "bow"), "bow"
    )
    played = at_location(2222, stashed(roster, "helmet"), 123, "3")
    assert [option.label.partition(",")[0] for option in played.questions[-1].options] == ["Dagger", "Sword", "Bow"]
    (blessed,) = [item for item in played.roster.all_items() if item.text]
    assert (blessed.name, blessed in played.roster.leader.items, played.gold) == ("Sword (blessed)", True, 6)
    assert "Undead and the Possessed on 2+" in blessed.text


def test_no_weapon_is_blessed_twice():
    once = at_location(2222, band("sisters-of-sigmar", "matriarch"), 111).roster
    again = at_location(2222, once, 111)
    assert (again.roster, "no weapon to bless" in again.log) == (once, True)


@pytest.mark.parametrize(
    ("face", "boon"), [(1, "fake-map"), (2, "vague-map"), (3, "vague-map"), (4, "catacomb-map"), (5, "accurate-map")]
)
def test_a_lesser_map_is_used_up_by_reading_and_lasts_for_one_battle(face, boon):
    for played in (
        visit(55, 1, face),
        read(stashed(mercenaries(), "mordheim-map"), face),
        read(holding(mercenaries(), 2, "mordheim-map"), face),
    ):
        assert (list(played.roster.boons), played.stash, carried(played, 2)) == ([boon], [], [])
        assert play("injuries", played.roster, None).roster.boons == {}


def test_a_master_map_stays_where_it_was_read():
    assert read(stashed(mercenaries(), "mordheim-map"), 6).stash == ["master-map"]
    played = read(holding(mercenaries(), 2, "mordheim-map"), 6)
    assert (played.stash, carried(played, 2)) == ([], ["master-map"])


def test_only_an_unread_map_can_be_read():
    roster = stashed(mercenaries(), "master-map")
    assert (read(roster).roster, read(roster).lines) == (roster, [])


def test_an_accurate_map_rolls_up_to_three_dice_again():
    roster = replace(heroes(4), boons=visit(55, 1, 5).roster.boons)
    assert play("exploration", roster, None, 1234, "1", 6, "2", 5, "3", 3).shards == 4


def test_a_master_map_works_only_while_its_carrier_explores():
    roster = holding(heroes(2), 2, "master-map")
    assert play("exploration", roster, None, 12, "1", 6).shards == 2
    assert play("exploration", roster, fought(roster, out={2: 1}), 1).shards == 1
    assert play("exploration", stashed(heroes(2), "master-map"), None, 12).shards == 1


@pytest.mark.parametrize(("face", "key"), list(enumerate(ARTEFACTS, 1)))
def test_each_face_gives_its_artefact_and_claims_it(face, key):
    expert = edit(mercenaries(), 1, traits=(Trait("skill", "weapons-expert", "Weapons Expert"),))
    played = at_location(666666, expert, 6, face, "1")
    assert (carried(played, 1), played.found) == ([key], {key})
    assert [line.headline for line in played.lines if ARTEFACTS[key] in line.text] == [True, False]


def test_an_artefact_that_anyone_has_found_is_rolled_again():
    played = visit(666666, 6, 1, 5, 1, 2, "stash", found=["boots-and-rope-of-pieter", "executioners-hood"])
    assert played.stash == ["misericordia"]


def test_the_last_artefact_needs_no_roll_and_after_it_there_is_gold():
    assert visit(666666, 6, "stash", found=list(ARTEFACTS)[:5]).stash == ["eye-of-numas"]
    played = visit(666666, 6, 4, found=ARTEFACTS)
    assert (played.stash, played.gold) == ([], 40)


def test_the_plate_mail_adds_a_wound_and_is_not_offered_to_one_in_armour():
    played = at_location(666666, holding(mercenaries(), 1, "light-armour"), 6, 3, "2")
    assert (played.offered(), played.roster.warrior(2).profile["W"]) == (["2", "3", "stash"], 2)


def test_the_eye_of_numas_adds_a_die_that_is_kept():
    assert play("exploration", holding(heroes(1), 1, "eye-of-numas"), None, 56).shards == 2
    augur = holding(band("sisters-of-sigmar", "matriarch", "augur"), 2, "eye-of-numas")
    assert play("exploration", augur, None, 56, 14, "4").shards == 3
    assert play("exploration", augur, fought(augur, out={2: 1}), 5).shards == 1
