"""POST-6: Rewards of the Shadowlord."""

from dataclasses import replace
from random import Random

import pytest

from rulebook.roster import Change
from rulebook.settings import Settings
from rulebook.warbands.founding import learn_starting_spell
from rulebook.warbands.outfitting import buy_item, carrying_problem
from tests.rulebook.postbattle.playing import CATALOGUE, RULES, at_random, band, edit, fought, play, run, with_trait

DARK = replace(RULES, settings=Settings(shadowlord=True))
SKILL = 11


def cult(*bought):
    roster = band("possessed", "magister", "mutant", "possessed", ("brethren", 2))
    for key in bought:
        roster = buy_item(roster, CATALOGUE, 2, key)
    return roster


def advanced(roster, *script, number=2, rules=DARK):
    return play("advances", edit(roster, number, experience=24, advanced_to=20), None, *script, rules=rules)


def rewarded(roster, *script, number=2):
    return advanced(roster, SKILL, "shadowlord", *script, number=number)


def gear(played):
    return [item.key for item in played.roster.warrior(2).items]


@pytest.mark.parametrize(
    ("number", "rules", "offered"), [(1, DARK, True), (2, DARK, True), (3, DARK, False), (2, RULES, False)]
)
def test_only_a_magister_or_a_mutant_may_ask_and_only_with_the_setting(number, rules, offered):
    assert ("shadowlord" in advanced(cult(), SKILL, "dodge", number=number, rules=rules).offered()) is offered


def test_a_2_removes_him_with_his_gear():
    played = rewarded(cult("sword"), 11)
    assert (played.roster.warrior(2).status, gear(played), played.stash) == ("gone", [], [])


def test_a_magister_who_is_removed_is_succeeded_at_once():
    """POST-3"""
    heir = rewarded(cult(), 11, number=1).roster.leader
    assert (heir.unit, heir.has("heir-to-magic")) == ("possessed", True)


def test_a_cult_that_loses_its_last_hero_collapses_unless_a_henchman_may_yet_be_promoted():
    """POST-3"""
    roster = band("possessed", "magister", "brethren")
    assert rewarded(roster, 11, number=1).collapsed
    assert not rewarded(edit(roster, 2, experience=2), 11, 44, number=1).collapsed


@pytest.mark.parametrize("roll", [12, 22, 23, 33])
def test_3_to_6_give_nothing_and_the_advance_is_spent(roll):
    assert rewarded(cult(), roll).roster == edit(cult(), 2, experience=24, advanced_to=24)


@pytest.mark.parametrize(("roll", "face", "number"), [(34, 2, 2), (44, 6, 1)])
def test_7_and_8_give_a_chosen_mutation_for_nothing(roll, face, number):
    played = rewarded(cult(), roll, face, "cloven-hoofs", number=number)
    hero = played.roster.warrior(number)
    assert (hero.profile["M"], hero.traits[-1].kind, hero.traits[-1].paid, played.gold) == (5, "mutation", 0, 0)
    assert len(played.offered()) == 9


def test_on_a_1_a_chosen_characteristic_withers_instead():
    played = rewarded(cult(), 34, 1, "BS")
    assert played.roster.warrior(2).profile["BS"] == 2
    assert played.offered() == ["M", "WS", "BS", "S", "T", "I", "Ld"]


@pytest.mark.parametrize("roll", [45, 55])
def test_9_and_10_give_chaos_armour_in_place_of_his_own(roll):
    played = rewarded(cult("light-armour", "helmet"), roll)
    assert (gear(played), played.stash) == (["dagger", "helmet", "chaos-armour"], ["light-armour"])


def test_11_gives_a_daemon_weapon_and_with_full_hands_he_picks_what_to_put_away():
    assert gear(rewarded(cult("sword"), 56)) == ["dagger", "sword", "daemon-weapon"]
    roster = cult("sword", "axe", "bow")
    played = rewarded(roster, 56, str(roster.warrior(2).items[2].number))
    assert (gear(played), played.stash) == (["dagger", "sword", "bow", "daemon-weapon"], ["axe"])


@pytest.mark.parametrize(("roll", "times"), [(55, 1), (56, 2), (66, 1)])
def test_a_reward_that_he_can_have_no_more_of_leaves_him_his_skill(roll, times):
    roster = cult()
    for _ in range(times):
        roster = rewarded(roster, roll).roster
    before, hero = roster.warrior(2), rewarded(roster, roll, "dodge").roster.warrior(2)
    assert (hero.has("dodge"), hero.items, hero.changes) == (True, before.items, before.changes)


def test_12_possesses_him_and_costs_d3_chosen_skills_and_his_mortal_arms():
    roster = rewarded(cult("sword", "bow", "shield"), 55).roster
    for key in ("dodge", "leap", "sprint"):
        roster = with_trait(roster, 2, key)
    played = rewarded(roster, 66, 2, "dodge sprint")
    hero = played.roster.warrior(2)
    assert list(hero.profile.values()) == [4, 4, 3, 4, 3, 2, 3, 2, 7]
    assert [trait.key for trait in hero.traits] == ["leap", "shadowlords-own"]
    assert (gear(played), played.stash) == (["chaos-armour"], ["sword", "bow", "shield"])


def test_a_possessed_magister_keeps_his_rituals_and_loses_his_only_skill_unasked():
    roster = with_trait(learn_starting_spell(cult(), CATALOGUE, 1, 1), 1, "sorcery")
    hero = rewarded(roster, 66, number=1).roster.warrior(1)
    assert [trait.key for trait in hero.traits] == ["vision-of-torment", "shadowlords-own"]


def test_possession_is_outside_the_maxima():
    possessed = rewarded(cult(), 66).roster
    assert advanced(possessed, 33, 1).roster.warrior(2).profile["S"] == 5
    strong = edit(cult(), 2, changes=(Change("S", 1, "advance"),))
    assert rewarded(strong, 66).roster.warrior(2).profile["S"] == 5


def test_a_career_of_asking_never_overloads_him_or_shares_dice():
    for seed in range(20):
        chance = at_random(Random(seed))

        def answer(question, chance=chance):
            return ["shadowlord"] if "shadowlord" in [option.key for option in question.options] else chance(question)

        roster = edit(cult("sword", "axe", "heavy-armour"), 2, experience=90)
        played = run(roster, fought(roster), answer, ["advances"], rules=DARK)
        numbers = [item.number for item in played.roster.all_items()]
        assert not carrying_problem(played.roster.warrior(2).items, CATALOGUE.unit("possessed", "mutant"), CATALOGUE)
        assert (len(set(played.keys)), len(set(numbers))) == (len(played.keys), len(numbers))
