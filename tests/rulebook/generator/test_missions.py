"""GEN-5, GEN-7, GEN-8, GEN-9, GEN-10: missions, the first turn, and victory points."""

import pytest

from rulebook.generator.missions import roll_missions
from rulebook.generator.points import Feats, check_feats, halved, score
from rulebook.refusal import Refusal
from tests.rulebook.generator.loaded import game_with, loaded, missions

NAMES = ["Red", "Blue"]
BY_ROLL = "witch-hunt witch-hunt hold-the-line cleanse dig-in opportunity advance revenge breakthrough trophy trophy"


def dealt(*rolls, wizards=True):
    return roll_missions(loaded(missions(0, *rolls)), 0, enemy_wizards=wizards)


def test_gen_5_two_dice_give_each_mission():
    assert [dealt(total, 6)[0].key for total in range(2, 13)] == BY_ROLL.split()


@pytest.mark.parametrize(("first", "again"), [(2, 3), (4, 4), (9, 9), (10, 10), (11, 12)])
def test_gen_5_a_second_copy_of_a_unique_mission_is_rolled_again(first, again):
    second = dealt(first, again, again, 8)[1]
    assert (second.key, len(second.rolled_again)) == ("advance", 2)


def test_gen_5_there_is_no_witch_hunt_without_enemy_wizards():
    first, second = dealt(2, 9, 3, 5, wizards=False)
    assert (first.key, second.key) == ("revenge", "cleanse")
    assert first.rolled_again == ("2, Witch Hunt: the enemy has no wizards",)


def test_gen_5_one_marker_is_never_wanted_twice():
    assert [mission.marker for mission in dealt((7, 3), (7, 3), (7, 4))] == [3, 4]
    for rolls in [(5, 5), (6, 6), (8, 8), ((7, 6), (7, 6)), ((7, 5), (7, 5)), (6, (7, 1))]:
        assert not dealt(*rolls)[1].rolled_again


def test_gen_7_a_mission_says_what_it_takes_in_this_game():
    assert [mission.words(1, 2000) for mission in dealt(6, 8)] == [
        "Hold one of your own markers (2 or 4).",
        "Hold one of the enemy's markers (1 or 3).",
    ]
    assert "all four" in dealt(5, 5)[1].words(0, 2000)
    for die, words in {4: "marker 4", 5: "the enemy's choice", 6: "your choice"}.items():
        assert words in dealt((7, die), 9)[0].words(0, 2000)
    for size, units in {500: "1 scoring unit ", 2000: "2 scoring units", 2001: "3 scoring units"}.items():
        assert units in dealt(10, 9)[0].words(0, size)


def test_gen_8_finishing_first_adds_one_and_a_tie_is_rolled_again():
    faces = {"first-turn/1/0": 3, "first-turn/1/1": 4, "first-turn/2/0": 6, "first-turn/2/1": 2}
    assert [(roll.winner, roll.rounds) for roll in game_with(faces=faces).first_turn] == [
        (0, ((4, 4), (7, 2))),
        (1, ((3, 5),)),
    ]


def test_gen_9_points_go_by_the_agreed_size():
    feats = Feats((True, True), eliminated=430, weakened=halved([85, 121]), general=True, quarters=2, standards=1)
    scored = score(2259, [Feats(), feats], NAMES)
    assert [pair[1] for pair in scored.lines.values()] == [450, 430, 43 + 61, 100, 200, 100]
    assert (scored.totals, scored.winner) == ((0, 1384), 1)
    assert score(999, [feats, Feats()], NAMES).totals == (198 + 430 + 104, 0)


@pytest.mark.parametrize(
    ("size", "lead", "words"),
    [
        (2000, 449, "A draw, at 549 victory points to 100."),
        (2000, 450, "A minor victory for Red, by 550 victory points to 100."),
        (2000, 1800, "A massacre for Red, by 1,900 victory points to 100."),
        (300, 450, "A solid victory for Red, by 550 victory points to 100. The table covers sizes 500 to 4,499"),
    ],
)
def test_gen_10_the_lead_gives_the_degree_of_victory(size, lead, words):
    assert str(score(size, [Feats(eliminated=100 + lead), Feats(eliminated=100)], NAMES)).startswith(words)


@pytest.mark.parametrize(
    ("dealt_to", "feats", "cause"),
    [
        (((6, 8), (6, 8)), (Feats(quarters=3), Feats(quarters=2)), "cannot hold 5"),
        (((6, 8), (6, 8)), (Feats(eliminated=99_999), Feats()), "claims 99,999 points"),
        (((9, 8), (6, 8)), (Feats((True, False)), Feats()), "not eliminated, so Revenge is not met"),
        (((6, 8), (6, 9)), (Feats(), Feats(general=True)), "For Blue, the general is eliminated, so Revenge is met"),
        (((5, 5), (6, 8)), (Feats((True, True), quarters=3), Feats()), "the second Cleanse is not met"),
        (((11, 8), (6, 12)), (Feats((True, False)), Feats((False, True))), "Blue cannot have met Trophy"),
        (((4, 8), (10, 8)), (Feats((True, False)), Feats((True, False))), "Red cannot have met Hold the Line"),
    ],
)
def test_gen_7_what_cannot_be_true_is_refused(dealt_to, feats, cause):
    with pytest.raises(Refusal, match=cause):
        check_feats(game_with(*dealt_to), feats, NAMES)
