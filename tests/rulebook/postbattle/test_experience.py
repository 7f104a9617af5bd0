"""POST-4 and POST-5."""

import pytest

from tests.rulebook.postbattle.playing import band, edit, fought, mercenaries, play


def earned(roster, outcome, *script):
    after = play("injuries experience", roster, outcome, *script).roster
    return [after.warrior(warrior.number).experience - warrior.experience for warrior in roster.warriors]


@pytest.mark.parametrize(("result", "leader"), [("won", 2), ("lost", 1), ("drew", 1)])
def test_all_gain_for_surviving_and_the_leader_for_winning(result, leader):
    roster = mercenaries()
    assert earned(roster, fought(roster, result)) == [leader, 1, 1, 1]


def test_only_heroes_gain_for_enemies_put_out_of_action():
    roster = mercenaries()
    assert earned(roster, fought(roster, felled={2: 3, 4: 2})) == [1, 4, 1, 1]


def test_a_survivor_gains_though_out_of_action_and_the_dead_and_the_absent_do_not():
    roster = mercenaries()
    assert earned(roster, fought(roster, out={1: 1, 2: 1, 4: 2}, sat_out=[3]), 11, 41, 11) == [1, 0, 0, 1]


def test_the_underdog_bonus_goes_to_each_survivor_who_took_part():
    roster = mercenaries()
    assert earned(roster, fought(roster, rating_gap=76, sat_out=[2])) == [3, 0, 3, 3]


def test_zombies_gain_nothing():
    roster = band("undead", "vampire", ("zombie", 2), ("ghoul", 2))
    assert earned(roster, fought(roster, rating_gap=51)) == [2, 0, 2]


def test_experience_stops_at_90_and_at_14():
    roster = edit(edit(mercenaries(), 1, experience=89), 4, experience=13)
    assert earned(roster, fought(roster, rating_gap=400)) == [1, 6, 6, 1]


def test_a_successor_does_not_inherit_the_dead_leaders_award():
    roster = mercenaries()
    assert earned(roster, fought(roster, "won", out={1: 1}), 11) == [0, 1, 1, 1]


def test_whoever_stood_in_for_an_absent_leader_has_the_award():
    roster = mercenaries()
    assert earned(roster, fought(roster, "won", sat_out=[1])) == [0, 2, 1, 1]
