from rulebook.map.initiative import Initiative, roll_initiative


def test_only_those_tied_roll_again_and_only_among_themselves():
    """TRN-1: a 6 on a second roll does not overtake a better first one, and two ties are kept apart."""
    dice = {"a": (2, 6), "b": (4, 3, 1), "c": (5,), "d": (4, 3, 2), "e": (2, 3), "f": (4, 1)}
    order = roll_initiative(dice, lambda player, attempt: dice[player][attempt - 1])
    assert order == [Initiative(player, dice[player]) for player in "cdbfae"]


def test_more_players_than_faces_are_still_put_in_order():
    """TRN-1"""
    order = roll_initiative(map(str, range(24)), lambda player, attempt: (divmod(int(player), 6)[attempt - 1]) + 1)
    assert [int(each.player) for each in order] == list(range(23, -1, -1))
