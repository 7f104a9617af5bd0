"""How each honour is counted, on made-up records."""

from turns.annals import honours
from turns.annals.careers import Band, Career
from turns.annals.clashes import Clash, Contender
from turns.story.snapshots import Figures, Moment

NAMES = {1: "Ilse", 2: "Otto", 3: "Karl"}


def warrior(name, kind="hero", status="active", **record):
    return Career(Band(1, 1, "The Blades", disbanded=False), 1, name, kind, status, **record)


def among_warriors(title, *careers):
    honour = next(each for each in honours.of_warriors(careers) if each.title == title)
    return [(claim.warrior.name, claim.score[0], claim.fate) for claim in honour.holders]


def among_battles(title, *battles):
    """Each is its sides, and then its casualties."""
    clashes = [Clash(at, 1, "friendly game", tuple(sides), out) for at, (*sides, out) in enumerate(battles, 1)]
    return next(each for each in honours.of_battles(clashes, NAMES) if each.title == title).holders


def beats(winner, loser, casualties=0):
    return Contender(winner, 100, won=True), Contender(loser, 100), casualties


def test_the_dead_share_most_kills_with_the_living_and_groups_compete_apart():
    careers = [
        warrior("Jost", felled=4),
        warrior("Uta", status="dead", felled=4),
        warrior("Pip", felled=3),
        warrior("Warriors", "henchman", felled=9),
    ]
    assert among_warriors("Most kills", *careers) == [("Jost", 4, ""), ("Uta", 4, "Dead")]
    assert among_warriors("Deadliest henchmen", *careers) == [("Warriors", 9, "")]


def test_nobody_is_honoured_for_nothing():
    assert not any(each.holders for each in honours.of_warriors([warrior("Pip"), warrior("Warriors", "henchman")]))
    assert not any(each.holders for each in honours.of_battles([], NAMES))


def test_the_battle_that_killed_him_is_not_one_that_he_survived():
    slain = warrior("Uta", status="dead", battles=6, fell=3, fell_in_last=True)
    assert among_warriors("Longest survivor", slain, warrior("Pip", battles=4)) == [("Uta", 5, "Dead")]
    assert among_warriors("Hardest to kill", slain) == [("Uta", 2, "Dead")]


def test_of_equal_survivors_the_one_who_fell_least_is_honoured():
    careers = warrior("Jost", battles=5, fell=2), warrior("Pip", battles=5, fell=1), warrior("Wren", battles=4)
    assert among_warriors("Longest survivor", *careers) == [("Pip", 5, "")]


def test_an_upset_is_against_the_strongest_enemy_who_played():
    melee = Contender(1, 90, won=True), Contender(2, 150), Contender(3, 400, conceded=True), 3
    walkover = Contender(2, 10, won=True), Contender(3, 400), None
    favourite = Contender(3, 400, won=True), Contender(1, 90), 5
    (claim,) = among_battles("Biggest upset", melee, walkover, favourite)
    assert (claim.seat, claim.score, claim.note) == (1, (60,), "Beat Otto, 90 against 150")
    assert not among_battles("Biggest upset", favourite, beats(1, 2))


def test_a_walkover_is_no_victory_but_ends_the_losers_run():
    battles = [beats(1, 3), beats(2, 3), beats(2, 3), beats(1, 2, None), beats(1, 3), beats(1, 3), beats(2, 3)]
    assert [(each.seat, each.score) for each in among_battles("Most victories", *battles)] == [(1, (3,)), (2, (3,))]
    assert [(each.seat, each.score) for each in among_battles("Longest winning run", *battles)] == [(1, (3,))]


def test_a_draw_ends_a_run():
    draw = Contender(1, 100), Contender(2, 100), 0
    assert not among_battles("Longest winning run", beats(1, 2), draw, beats(1, 2))


def test_the_widest_realm_is_a_peak_that_was_conquered():
    def moments(*held):
        return [
            Moment(turn, {seat: Figures(1, land, 0, 0) for seat, land in each.items()}, {}, {}, ())
            for turn, each in enumerate(held, 1)
        ]

    (claim,) = honours.widest_realm(moments({1: 1, 2: 1}, {1: 5, 2: 2}, {1: 5, 2: 3}, {2: 4, 3: 1})).holders
    assert (claim.seat, claim.score, claim.note) == (1, (5,), "After turn 1")
    assert not honours.widest_realm(moments({1: 3, 2: 3}, {1: 3, 2: 3})).holders
