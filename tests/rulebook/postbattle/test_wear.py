"""POST-9."""

from dataclasses import replace
from random import Random

import pytest

from rulebook.dice import Dice
from rulebook.outcome import Outcome, Showing
from rulebook.postbattle.hazards import hazards
from rulebook.postbattle.sequence import first_steps
from rulebook.roster import Item
from rulebook.steps import ANY_NUMBER, Step
from tests.rulebook.postbattle.playing import (
    CATALOGUE,
    at_random,
    band,
    edit,
    fought,
    mercenaries,
    play,
    run,
    with_trait,
)

SHADE, MUSHROOMS, ROOT = "crimson-shade", "mad-cap-mushrooms", "mandrake-root"
ONE_USE = ("black-lotus", "blessed-water", "bugmans-ale", "dark-venom", "superior-blackpowder", "tears-of-shallaya")
FULL_RECOVERY = 44


def pieces(keys, first):
    return tuple(Item(first + place, key, CATALOGUE.items[key].name) for place, key in enumerate(keys))


def carrying(*keys, roster=None, number=2):
    """Warrior 2's items are numbered from 200, warrior 3's from 300, and so on."""
    return edit(roster or mercenaries(), number, items=pieces(keys, 100 * number))


def stashed(roster, *keys):
    return replace(roster, stash=pieces(keys, 900))


def gear(played, number=2):
    return [item.key for item in played.roster.warrior(number).items]


def wear(roster, *script, **battle):
    return play("injuries", roster, fought(roster, **battle), *script)


def addict(*keys, roster=None, number=2):
    return with_trait(carrying(*keys, roster=roster, number=number), number, "addicted", "injury")


def eve(roster):
    return play("eve", roster, Outcome("drew", ()), steps=[Step("cravings", "eve")])


def fanatics(*keys):
    return carrying("ball-and-chain", *keys, roster=band("orcs", "orc-boss", ("goblin-warrior", 2)))


def test_lasting_gear_asks_nothing_and_herbs_and_nets_last():
    roster = stashed(carrying("sword", "healing-herbs", "net", "lucky-charm", "hunting-arrows"), "garlic", SHADE)
    played = wear(roster)
    assert played.roster == roster
    assert not [line for line in played.lines if line.rule == "POST-9"]


@pytest.mark.parametrize("key", ONE_USE)
def test_a_one_use_item_is_gone_only_if_it_was_used(key):
    assert gear(wear(carrying("sword", key), "201")) == ["sword"]
    assert gear(wear(carrying("sword", key), "")) == ["sword", key]


def test_one_question_covers_the_warband_but_not_those_who_sat_out():
    roster = carrying("dark-venom", "dark-venom", ROOT, ROOT, roster=carrying("bugmans-ale", number=1))
    played = wear(carrying("wardog", SHADE, roster=roster, number=3), "200 201", sat_out=[1])
    assert (played.offered(), played.questions[0].pick) == (["200", "201", "202", "300", "301"], ANY_NUMBER)
    assert gear(played) == [ROOT, ROOT]
    assert "Champion used up dark venom × 2." in played.log


def test_garlic_spoils_unasked():
    assert gear(wear(carrying("garlic", "sword", "garlic"))) == ["sword"]


@pytest.mark.parametrize(
    ("drug", "roll", "traits", "changes"),
    [
        (SHADE, 11, ["addicted"], []),
        (SHADE, 12, ["addicted"], []),
        (SHADE, 13, [], []),
        (SHADE, 56, [], []),
        (SHADE, 66, [], [("I", 1, "Crimson shade")]),
        (MUSHROOMS, 1, ["stupidity"], []),
        (MUSHROOMS, 2, [], []),
        (MUSHROOMS, 6, [], []),
        (ROOT, 11, [], [("T", -1, "Mandrake root")]),
        (ROOT, 21, [], [("T", -1, "Mandrake root")]),
        (ROOT, 22, [], []),
        (ROOT, 66, [], []),
    ],
)
def test_a_drug_costs_one_dose_and_has_its_after_effects(drug, roll, traits, changes):
    played = wear(carrying(drug, drug), "200", roll)
    hero = played.roster.warrior(2)
    assert (gear(played), [trait.key for trait in hero.traits]) == ([drug], traits)
    assert [(change.characteristic, change.amount, change.label) for change in hero.changes] == changes


def test_a_captive_uses_his_dose_and_suffers_for_it():
    played = wear(carrying(ROOT, "sword"), 61, "200", 11, out={2: 1})
    hero = played.roster.warrior(2)
    assert (hero.status, hero.profile["T"], gear(played)) == ("captive", 2, ["sword"])


def test_the_dead_are_not_asked_about():
    assert gear(wear(carrying(ROOT, "horse", "wardog"), 11, out={2: 1})) == []


@pytest.mark.parametrize(
    "roster",
    [
        band("undead", "necromancer", "vampire"),
        band("possessed", "magister", "possessed"),
        with_trait(band("possessed", "magister", "mutant"), 2, "shadowlords-own"),
    ],
)
def test_drugs_do_nothing_for_undead_or_possessed_creatures(roster):
    assert wear(carrying(SHADE, MUSHROOMS, ROOT, "dark-venom", roster=roster), "").offered() == ["203"]


def test_a_necromancer_is_mortal():
    played = wear(carrying(ROOT, roster=band("undead", "vampire", "necromancer")), "200", 11)
    assert played.roster.warrior(2).profile["T"] == 2


def test_a_slayer_cannot_be_made_stupid():
    slayer = carrying(MUSHROOMS, roster=band("dwarfs", "dwarf-noble", "troll-slayer"))
    assert wear(slayer, "200", 1).roster.warrior(2).traits == ()


@pytest.mark.parametrize(
    ("keys", "roll", "left"),
    [
        (["cathayan-silk-clothes"], 3, []),
        (["cathayan-silk-clothes"], 4, ["cathayan-silk-clothes"]),
        (["horse"], 2, []),
        (["horse"], 3, ["horse"]),
        (["warhorse"], 2, []),
        (["warhorse"], 3, ["warhorse"]),
        (["warhorse", "barding"], 1, []),
        (["warhorse", "barding"], 2, ["warhorse", "barding"]),
        (["horse", "barding"], 2, ["barding"]),
        (["horse", "warhorse"], 1, ["horse"]),
    ],
)
def test_silk_and_mounts_are_at_risk_only_when_their_owner_falls(keys, roll, left):
    assert gear(wear(carrying(*keys), FULL_RECOVERY, roll, out={2: 1})) == left
    assert gear(wear(carrying(*keys))) == keys


@pytest.mark.parametrize(("script", "dogs"), [(("",), 2), (("200", 3), 2), (("201", 2), 1), (("200 201", 1, 2), 0)])
def test_each_wardog_that_went_out_of_action_dies_on_1_or_2(script, dogs):
    assert gear(wear(carrying("wardog", "wardog"), *script)) == ["wardog"] * dogs


def test_a_lent_hero_answers_for_his_own_gear_alone():
    roster = carrying("garlic", "dark-venom", roster=addict("garlic", "black-lotus", number=1))
    outcome = Outcome("won", (Showing(2),), part="lent-heroes")
    played = play("injuries", roster, outcome, "201", steps=first_steps(outcome))
    assert (gear(played), played.roster.warrior(1)) == ([], roster.warrior(1))
    assert "will leave" not in played.log


def test_a_ball_and_chain_eats_its_mushrooms_unasked_and_one_roll_stands_for_the_group():
    played = wear(fanatics(MUSHROOMS), 33, 1)
    group = played.roster.warrior(2)
    assert (gear(played), group.models, group.has("stupidity")) == (["ball-and-chain"], 2, True)
    assert "cannot use the ball and chain again" in played.log


def test_a_second_helping_of_mushrooms_keeps_for_the_next_battle():
    played = wear(fanatics(MUSHROOMS, MUSHROOMS), 33, 2)
    assert gear(played) == ["ball-and-chain", MUSHROOMS]
    assert "cannot use" not in played.log


@pytest.mark.parametrize(
    ("out", "script", "left"),
    [
        (1, ("0", 33), 2),
        (1, ("1", 3, 3), 1),
        (1, ("1", 4, 2), 1),
        (1, ("1", 3, 2), 0),
        (2, ("2", 34), 1),
        (2, ("2", 13), 0),
    ],
)
def test_a_goblin_who_tripped_dies_on_1_to_3_and_the_others_on_1_or_2(out, script, left):
    assert wear(fanatics(), *script, out={2: out}).roster.models == 1 + left


def test_the_eve_of_battle_is_silent_with_no_addict():
    roster = carrying(SHADE)
    assert (eve(roster).roster, eve(roster).lines) == (roster, [])


def test_an_addict_takes_his_own_dose_before_the_stashs():
    played = eve(stashed(addict(SHADE), SHADE))
    assert (gear(played), played.stash) == ([], [SHADE])
    played = eve(stashed(addict("sword"), SHADE, SHADE))
    assert (gear(played), played.stash, played.roster.warrior(2).status) == (["sword"], [SHADE], "active")


def test_an_addict_with_no_dose_leaves_with_his_gear():
    played = eve(addict("sword"))
    assert (played.roster.warrior(2).status, gear(played), played.stash) == ("gone", [], [])


def test_the_last_dose_goes_to_the_leader():
    roster = edit(stashed(addict(roster=addict(number=1)), SHADE), 2, experience=40)
    assert [hero.number for hero in eve(roster).roster.heroes] == [1, 3]


def test_an_addict_who_is_recovering_needs_none():
    roster = edit(addict(), 2, misses=1)
    assert eve(roster).roster == roster


def test_one_battle_costs_an_addict_one_dose_however_often_it_is_drawn_up():
    dosed = eve(eve(addict(SHADE, SHADE)).roster).roster
    played = wear(dosed, 66)
    assert (gear(played), played.roster.warrior(2).profile["I"]) == ([SHADE], 4)
    assert "will leave" not in played.log
    assert gear(eve(played.roster)) == []


def test_an_addict_is_warned_after_his_last_dose_and_leaves_before_the_next_battle():
    played = wear(eve(addict(SHADE)).roster, 34)
    assert "Champion has no crimson shade for the next battle" in played.log
    assert eve(played.roster).roster.warrior(2).status == "gone"


def test_a_new_addict_is_warned_at_once():
    assert "Champion has no crimson shade" in wear(carrying(SHADE), "200", 11).log


def test_a_dose_keeps_if_he_did_not_fight_after_all():
    rested = wear(eve(addict(SHADE)).roster, sat_out=[2]).roster
    assert eve(rested).roster.warrior(2).status == "active"


def test_the_pack_names_only_what_the_catalogue_has():
    pack = hazards()
    risks = pack.mounts | pack.finery | pack.beasts
    one_use = {*pack.spoils, *pack.several_at_once, *pack.after_effects, pack.addictive}
    assert {*risks, pack.tripped_by, *(risk.armour for risk in risks.values() if risk.armour)} <= CATALOGUE.items.keys()
    assert all(CATALOGUE.items[key].used_up for key in one_use)
    assert set(pack.drugs_fail_on) <= {key for each in CATALOGUE.lists.values() for key in each.units}
    assert {key: Dice.parse(table.dice).count for key, table in pack.after_effects.items()} == {
        SHADE: 2,
        MUSHROOMS: 1,
        ROOT: 2,
    }


def test_any_answers_end_with_no_gear_gained_and_no_dice_shared():
    kit = [*ONE_USE, SHADE, SHADE, MUSHROOMS, ROOT, "garlic", "wardog", "wardog", "warhorse", "barding"]
    for seed in range(100):
        random, roster = Random(seed), mercenaries()
        for number in (1, 2, 3):
            roster = carrying(*random.sample(kit, 6), roster=roster, number=number)
        played = run(roster, fought(roster, out={1: 1, 2: 1}), at_random(random), ["injuries"])
        assert set(played.roster.all_items()) <= set(roster.all_items())
        assert len(set(played.keys)) == len(played.keys)
        assert not any(item.key == "garlic" for item in played.roster.all_items())
