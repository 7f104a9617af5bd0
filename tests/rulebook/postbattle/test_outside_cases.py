"""Figures from outside this project: a real campaign, and the rulebook's own examples."""

from dataclasses import replace

import pytest

from rulebook.market import Market
from rulebook.recruiting.hired_swords import take_on
from rulebook.recruiting.reinforcing import reinforce
from rulebook.refusal import Refusal
from rulebook.steps import Step
from rulebook.warbands.rating import rating
from tests.rulebook.postbattle.playing import CATALOGUE, RULES, band, edit, fought, mercenaries, play

# An Undead warband's seven battles, as its player recorded them (Labernator's Mordheim diaries, 2021).
# The heroes' experience, each Ghoul group's models and experience, and the rating.
RATINGS = [
    ((20, 8, 0, 0, 0), [(4, 0), (3, 0)], 88),
    ((24, 9, 1, 2, 2), [(4, 5), (2, 2), (1, 0)], 122),
    ((28, 8, 2, 5, 4), [(4, 7), (2, 5), (2, 2)], 154),
    ((33, 10, 5, 7, 6), [(4, 9), (2, 6), (1, 3)], 172),
    ((35, 10, 6, 8, 7), [(4, 10), (2, 7), (1, 4)], 184),
    ((38, 11, 7, 9, 10), [(4, 11), (2, 8), (1, 6), (3, 0)], 216),
    ((43, 12, 8, 9, 11), [(4, 12), (2, 9), (1, 7), (3, 5)], 246),
    ((48, 14, 10, 12, 13), [(4, 14), (2, 12), (1, 9), (3, 8)], 326),
]
# Shards won, warriors at the sale (model-labelled), shards sold, their price, and the shards left.
SALES = [(6, 11, 5, 80, 1), (8, 11, 7, 110, 2), (3, 12, 1, 30, 4), (4, 12, 1, 30, 7), (9, 12, 3, 60, 13)]
SALES += [(6, 15, 1, 30, 18), (6, 15, 3, 55, 21)]


def undead(heroes, groups):
    roster = band("undead", "vampire", "necromancer", "dreg", "dreg", "dreg", *(("ghoul", size) for size, _ in groups))
    for number, experience in enumerate([*heroes, *(experience for _, experience in groups)], 1):
        roster = edit(roster, number, experience=experience)
    return roster


@pytest.mark.parametrize(("heroes", "groups", "recorded"), RATINGS)
def test_the_real_campaigns_ratings(heroes, groups, recorded):
    """BAND-3. An Ogre Bodyguard and a Warlock joined after the last battle."""
    roster = undead(heroes, groups)
    for sword in ("ogre-bodyguard", "warlock") if recorded == 326 else ():
        roster = take_on(roster, CATALOGUE, sword)
    assert rating(roster, CATALOGUE) == recorded


def test_the_real_campaigns_sales():
    """POST-8"""
    held = 0
    for won, warriors, sold, price, left in SALES:
        roster = undead(RATINGS[0][0], [(5, 0), (warriors - 10, 0)])
        played = play("sale", roster, None, f"{sold}-for-{price}", shards=held + won)
        held = played.shards
        assert (played.gold, held) == (price, left)


def test_a_ghoul_for_a_group_with_2_experience_cost_44_gc():
    """HIRE-2"""
    roster = replace(undead(RATINGS[1][0], [(1, 2)]), market=Market("battle-2", veterans=2))
    assert reinforce(roster, CATALOGUE, 6).price == 44


def test_the_rulebooks_exploration_finds_four_shards_and_the_market_hall():
    """POST-7: 5, 5, 1, 3. The catacombs roll the 1 again as a 4, and an Elf Ranger makes that a 5."""
    roster = replace(take_on(mercenaries(), CATALOGUE, "elf-ranger"), boons={"catacomb-entrance": {}})
    steps = [Step("take-stock", "injuries/stock"), Step("explore", "exploration")]
    played = play("", roster, fought(roster, "won"), 5513, "1", 4, "4-to-5", 34, steps=steps)
    assert (played.shards, played.gold, "Market Hall" in played.log) == (4, 7, True)


@pytest.mark.parametrize(("dice", "location"), [((3, 3, 5, 5, 5), "Market Hall"), ((1, 1, 3, 3), "Corpse")])
def test_the_rulebooks_several_multiples(dice, location):
    assert RULES.tables.location(dice).name == location


@pytest.mark.parametrize(("experience", "recruits"), [(7, 1), (3, 2)])
def test_the_rulebooks_veterans_on_a_roll_of_7(experience, recruits):
    """HIRE-2"""
    roster = replace(edit(mercenaries(), 4, models=1, experience=experience), market=Market("battle-1", veterans=7))
    for _ in range(recruits):
        hired = reinforce(roster, CATALOGUE, 4)
        assert hired.price == 25 + 2 * experience
        roster = hired.roster
    with pytest.raises(Refusal, match="experience"):
        reinforce(roster, CATALOGUE, 4)
