from rulebook.scenarios.gauntlet import Gauntlet, Stay

THREE = ("red", "blue", "green")


def test_a_routed_warband_keeps_the_places_that_it_took():
    """GAU-3"""
    game = Gauntlet(THREE, ["red", "blue", "red", "green", "green"], ["red", "green"], routed_by_choice=["red"])
    assert game.points == {"red": 0, "blue": 3, "green": 3}


def test_only_the_tied_take_part_in_a_tie_break():
    """GAU-7: Green was on the platform first and longest, but is behind on points."""
    stays = [Stay("green", "Grit", 9), Stay("blue", "Ilse", 1), Stay("red", "Otto", 1)]
    assert Gauntlet(THREE, duels_won=["red", "blue"], platform=stays).winner == "blue"
    assert Gauntlet(THREE, duels_won=["red", "blue"], platform=stays[:1]).winner is None


def test_the_first_to_climb_is_sought_among_those_still_tied_on_turns():
    """GAU-7"""
    stays = [Stay("green", "Grit", 1), Stay("red", "Otto", 2), Stay("blue", "Ilse", 2)]
    assert Gauntlet(THREE, platform=stays).winner == "red"


def test_a_stay_of_no_full_turn_breaks_a_tie_but_makes_no_harlequin():
    """GAU-7, GAU-8"""
    game = Gauntlet(THREE, routed_by_choice=["red"], platform=[Stay("red", "Otto", 0)])
    assert (game.winner, game.harlequin) == ("red", None)


def test_one_warriors_stays_are_added_but_not_those_of_namesakes():
    """GAU-8"""
    stays = [Stay("red", "Otto", 2), Stay("blue", "Ilse", 3)]
    assert Gauntlet(THREE, platform=[*stays, Stay("red", "Otto", 2)]).harlequin == Stay("red", "Otto", 4)
    assert Gauntlet(THREE, platform=[*stays, Stay("green", "Otto", 2)]).harlequin == Stay("blue", "Ilse", 3)
