"""POST-3."""

import pytest

from rulebook.outcome import Outcome
from rulebook.steps import Step
from tests.rulebook.postbattle.playing import CATALOGUE, band, edit, fought, mercenaries, play, with_trait

LAST_CHANCE = Step("succession", "leader", {"last_chance": True})


def succeeded(roster, *script, status="dead", steps=(LAST_CHANCE,)):
    """Warrior 1 has gone, and it is between battles."""
    return play("leader", edit(roster, 1, status=status), Outcome("drew", ()), *script, steps=list(steps))


@pytest.mark.parametrize("status", ["dead", "gone"])
def test_the_highest_leadership_takes_over_before_the_most_experience(status):
    roster = edit(mercenaries(), 3, experience=30)
    after = succeeded(roster, status=status).roster
    assert [warrior.leader for warrior in after.warriors] == [False, True, False, False]
    assert (after.leader.unit, after.leader.skill_lists) == ("champion", roster.warrior(2).skill_lists)


def test_equal_leadership_goes_to_experience_and_then_to_the_dice():
    roster = band("reikland", "mercenary-captain", "champion", "champion")
    assert succeeded(edit(roster, 3, experience=9)).roster.leader.number == 3
    assert succeeded(roster, 44, 25).roster.leader.number == 3


def test_a_flagellant_never_leads():
    roster = edit(band("witch-hunters", "witch-hunter-captain", "flagellant", "witch-hunter"), 2, kind="hero")
    assert succeeded(roster).roster.leader.number == 3
    assert succeeded(edit(roster, 3, status="dead")).collapsed


def test_the_necromancer_follows_the_vampire_whoever_is_senior():
    roster = edit(band("undead", "vampire", "dreg", "necromancer"), 2, experience=40)
    assert succeeded(roster).roster.leader.unit == "necromancer"


def test_undead_with_no_necromancer_are_destroyed():
    roster = band("undead", "vampire", "dreg")
    played = play("injuries exploration", roster, fought(roster, out={1: 1}), 11, 1)
    assert (played.roster.leader, played.collapsed, played.rulings) == (None, True, [])
    assert "With no Vampire or Necromancer to hold it together, The Lost is destroyed." in played.log


@pytest.mark.parametrize("list_key", CATALOGUE.lists)
def test_a_warband_with_no_hero_left_collapses_once_and_only_at_its_last_chance(list_key):
    warband_list = CATALOGUE.lists[list_key]
    group = next(unit for unit in warband_list.units.values() if unit.kind == "henchman")
    roster = band(list_key, warband_list.leader.key, group.key)
    assert not succeeded(roster, steps=[Step("succession", "leader")]).collapsed
    played = succeeded(roster, steps=[LAST_CHANCE, LAST_CHANCE])
    assert (played.collapsed, len(played.lines), played.rulings) == (True, 1, [])


def test_a_captive_leader_keeps_his_place():
    played = succeeded(band("undead", "vampire", "dreg"), status="captive")
    assert (played.roster.warrior(1).leader, played.collapsed, played.lines) == (True, False, [])


def test_a_free_hero_comes_before_a_senior_captive():
    assert succeeded(edit(mercenaries(), 2, status="captive")).roster.leader.number == 3


def test_a_warband_whose_only_heir_is_a_captive_lasts_as_long_as_he_does():
    played = succeeded(edit(band("undead", "vampire", "necromancer", "dreg"), 2, status="captive"))
    assert (played.roster.warrior(2).leader, played.collapsed) == (True, False)
    assert succeeded(edit(played.roster, 2, status="gone")).collapsed


def test_an_heir_from_a_poorer_list_is_told_of_the_leaders():
    assert "Assassin Adept's equipment list" in succeeded(band("skaven", "assassin-adept", "night-runner")).log
    assert "equipment list" not in succeeded(mercenaries()).log


def test_only_sisters_and_the_possessed_inherit_magic():
    assert succeeded(band("sisters-of-sigmar", "matriarch", "augur")).roster.leader.has("heir-to-magic")
    assert succeeded(band("orcs", "orc-boss", "big-un")).roster.leader.traits == ()


def test_lesser_magic_does_not_cost_a_magisters_heir_his_rituals():
    roster = with_trait(band("possessed", "magister", "mutant"), 2, "luck-of-shemtek", "spell")
    assert succeeded(roster).roster.leader.has("heir-to-magic")
