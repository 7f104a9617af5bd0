import pytest

from rulebook.map.combat import Battle, battles, close_combat
from rulebook.refusal import Refusal
from tests.rulebook.map.boards import board, defence, hero, hired, places, story, warband


def siege(**more):
    defenders = {"bw": warband("blue", "b"), "bd": defence("blue", "b"), "bh": hired("blue", "b")}
    return board("abc", red="a", blue="bc", rw=warband("red", "b", came_from="a"), **defenders, **more)


def test_the_owner_defends_against_all_the_others():
    """COM-1"""
    assert battles(siege(gw=warband("green", "b"))) == [Battle("b", "blue", ("green", "red"))]


def test_a_lost_battle_is_told_in_order():
    _, events = close_combat(siege(bx=hero("blue", "b")), {"b": "red"})
    assert story(events) == [
        ("COM-2", "Red took B from Blue."),
        ("DEF-6", "bd died defending B."),
        ("DEF-6", "bh died defending B."),
        ("WAR-3", "bx left B to rejoin his warband."),
        ("COM-4", "bw retreated from B to C."),
    ]


@pytest.mark.parametrize("winners", [{"b": "blue"}, {"b": None}, {}])
def test_defenders_who_win_or_draw_stay(winners):
    """COM-2, DEF-6"""
    after, _ = close_combat(siege(), winners)
    assert (after.owner("b"), places(after)) == ("blue", {"rw": "a", "bw": "b", "bd": "b", "bh": "b"})


def test_a_garrison_that_concedes_dies_even_if_the_attackers_then_draw():
    """COM-6, DEF-6"""
    after, _ = close_combat(siege(gw=warband("green", "b")), {}, conceded={"b": ["blue"]})
    assert (after.owner("b"), places(after)) == ("blue", {"rw": "a", "bw": "b", "gw": None})


def test_only_a_side_in_the_battle_can_win_it():
    with pytest.raises(Refusal, match="Green is not in the battle for B"):
        close_combat(siege(), {"b": "green"})


@pytest.mark.parametrize(
    ("paths", "own", "ends_at"),
    [
        ("mz ma", "az", "a"),  # a tie goes to the lowest
        ("mz mxa", "az", "z"),  # the nearest before the lowest
        ("mxyz a", "az", "z"),  # an unreachable one is farthest
        ("m a z", "az", "a"),  # but will do
        ("ma", "", None),  # COM-5
    ],
)
def test_a_beaten_defender_retreats_to_the_nearest_own_territory(paths, own, ends_at):
    """COM-4"""
    start = board(paths, blue="m" + own, rw=warband("red", "m"), bw=warband("blue", "m"))
    assert places(close_combat(start, {"m": "red"})[0])["bw"] == ends_at


def test_a_beaten_attacker_goes_back_where_it_began_however_far():
    """COM-4"""
    start = board("abcd", red="ac", blue="d", rw=warband("red", "d", came_from="a"), bw=warband("blue", "d"))
    assert places(close_combat(start, {"d": "blue"})[0])["rw"] == "a"


def test_retreats_wait_until_every_territory_has_gone_to_its_winner():
    """COM-4: Red loses its starting place and wins other ground in battles that sort after its defeat."""
    forces = {
        "beaten": warband("red", "a", came_from="b"),
        "holder": defence("blue", "a"),
        "guard": defence("red", "b"),
        "raider": warband("blue", "b"),
        "victor": warband("red", "c"),
        "victim": defence("blue", "c"),
    }
    after, _ = close_combat(board("abc", red="b", blue="ac", **forces), {"a": "blue", "b": "blue", "c": "red"})
    assert places(after) == {"beaten": "c", "holder": "a", "raider": "b", "victor": "c"}


def test_detached_heroes_are_gone_when_the_next_turn_opens():
    """WAR-3"""
    assert places(board("a", red="a", rx=hero("red", "a"), rd=defence("red", "a")).next_turn()) == {"rd": "a"}


def test_a_lent_hero_who_has_died_does_not_rejoin():
    """WAR-3"""
    after, events = close_combat(siege(bx=hero("blue", "b")._replace(models=0)), {"b": "red"})
    assert "bx" not in after.forces and "rejoined" not in [event.kind for event in events]
