"""Defend the Village. The Blades own the ground, and field nine models."""

from dataclasses import replace

import pytest

from rulebook.postbattle.sequence import first_steps
from rulebook.scenarios import winning
from rulebook.scenarios.checking import validate
from rulebook.scenarios.logics import tailored
from rulebook.scenarios.spoils import outcomes
from tests.rulebook.postbattle.playing import RULES, fought, mercenaries, play, run
from tests.rulebook.scenarios.musters import BLADES, COUNT, COURT, OTTO, RATS, SCENARIOS, report, set_up, side, warrior

VILLAGE = SCENARIOS["defend-the-village"]
ARCHERS, SPEARMEN = "1-0-1", "1-0-2"


def village(roll=2, bows=3, defender=BLADES):
    return set_up(VILLAGE.key, (defender, COURT), roll, str(bows))[0]


def test_off_the_map_the_defender_is_agreed_or_rolled_for():
    """VIL-1"""
    sides = (replace(BLADES, defends=False), COURT)
    assert set_up(VILLAGE.key, sides, "2", 1, "0")[0].defender.name == "Court"
    muster, asked = set_up(VILLAGE.key, sides, "roll-off", 33, 25, 1, "0")
    assert muster.defender.name == "Court"
    assert [question.seat for question in asked[-2:]] == [2, 2]
    assert [bool(each.extras) for each in muster.sides] == [False, True]


def test_the_owner_defends_and_every_attacker_moves_before_it():
    """VIL-1, VIL-2"""
    assert village().set_up.order == (2, 1)
    assert set_up(VILLAGE.key, (BLADES, COURT, RATS), 1, "7", 16)[0].set_up.order == (3, 2, 1)
    assert (VILLAGE.deployment, VILLAGE.needs_set_up) == ("village", True)


def test_d6_and_six_villagers_each_have_one_weapon():
    """VIL-3"""
    muster = village(roll=4, bows=3)
    archers, spearmen = muster.defender.extras
    assert [(each.models, [gear.key for gear in each.gear]) for each in (archers, spearmen)] == [
        (3, ["short-bow"]),
        (7, ["spear"]),
    ]
    assert archers.profile == {"M": 4, "WS": 2, "BS": 2, "S": 3, "T": 3, "W": 1, "I": 3, "A": 1, "Ld": 6}
    assert "All Alone" in RULES.catalogue.rules[archers.qualities[0]].text
    assert "10 join Blades, with 3 short bows and 7 spears." in [note.text for note in muster.set_up.notes]
    assert muster.defender.rating == BLADES.rating
    assert [(each.name, each.models) for each in village(6, bows=12).defender.extras] == [("Village archers", 12)]


def test_twelve_warriors_test_after_three_losses_of_either_kind():
    """VIL-4"""
    twelve = side(1, "Blades", 100, [warrior(1, "Otto"), warrior(2, "Mob", "henchman", models=11)], defends=True)
    muster = village(roll=6, defender=twelve)
    sheet = report(2, (ARCHERS, COUNT), (SPEARMEN, COUNT), (OTTO, COUNT))
    validate(sheet, VILLAGE, muster)
    assert winning.tests_at(VILLAGE, muster.defender) == winning.rout_losses(sheet, VILLAGE, muster.defender) == 3
    briefing = " ".join(section.text for section in tailored(VILLAGE, muster, RULES).sections)
    assert "Blades tests at 3 out of action." in briefing
    assert "no more than 2 may fall" in briefing


@pytest.mark.parametrize(
    ("villagers", "fallen", "winner", "bonus"),
    [
        (7, 1, 1, 1),
        (7, 2, 1, 0),
        (8, 1, 1, 1),
        (8, 2, 1, 0),
        (9, 2, 1, 1),
        (12, 2, 1, 1),
        (12, 3, 1, 0),
        (12, 0, 2, 0),
        (12, 0, None, 0),
    ],
)
def test_the_bonus_needs_a_win_and_fewer_than_a_quarter_fallen(villagers, fallen, winner, bonus):
    """VIL-5"""
    muster, sheet = village(villagers - 6), report(winner, *[(SPEARMEN, COUNT)] * fallen)
    (defenders,), (attackers,) = (outcomes(sheet, VILLAGE, muster, each) for each in muster.sides)
    assert [sum(points for _, points in each.deeds) for each in defenders.showings] == [bonus] * 6
    assert [(each.felled, each.deeds) for each in attackers.showings] == [(fallen, ()), (0, ()), (0, ())]


def prizes_of(winner, number):
    muster = village()
    return outcomes(report(winner), VILLAGE, muster, muster.numbered[number])[0].prizes


@pytest.mark.parametrize(
    ("winner", "dice", "gold", "stash"),
    [
        (2, [345], 12, []),
        (1, [1], 0, []),
        (1, [2, 34], 7, []),
        (1, [5, 66], 12, []),
        (1, [6, 1], 25, []),
        (1, [6, 2], 25, []),
        (1, [6, 3, 1], 15, []),
        (1, [6, 4, 3], 45, []),
        (1, [6, 5], 0, ["heron-marked-sword"]),
    ],
)
def test_the_winner_is_rewarded_by_its_role(winner, dice, gold, stash):
    """VIL-6"""
    roster = mercenaries()
    played = play("rewards", roster, fought(roster, "won", prizes=prizes_of(winner, winner)), *dice)
    assert (played.gold, played.stash, prizes_of(winner, 3 - winner)) == (gold, stash, ())


def test_two_sixes_bring_a_terangreal():
    """VIL-6"""
    roster = mercenaries()
    outcome = fought(roster, "won", prizes=prizes_of(1, 1))
    played = run(roster, outcome, lambda question: [6] if question.kind == "roll" else "A fluted rod", ["rewards"])
    assert (played.gold, played.stash) == (0, ["terangreal"])
    assert played.roster.stash[0].name == "Ter'angreal: A fluted rod"


def test_a_garrison_takes_the_purse_and_leaves_the_heirloom():
    """VIL-6, SCN-3"""
    roster = mercenaries()
    outcome = fought(roster, "won", prizes=prizes_of(1, 1), part="garrison")
    assert play("rewards", roster, outcome, 3, 45, steps=first_steps(outcome)).gold == 9
    assert play("rewards", roster, outcome, 6, steps=first_steps(outcome)).gold == 0
