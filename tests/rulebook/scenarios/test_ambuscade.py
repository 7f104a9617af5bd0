from rulebook.scenarios.ambuscade import Haul, ambuscade_winner


def test_a_haul_is_worth_the_sum_of_its_parts():
    """AMB-9"""
    assert Haul(gold=7, shards=2, symbols=3, artefacts=4).value == 7 + 60 + 150 + 400


def test_one_crown_decides_and_two_empty_hands_do_not():
    """AMB-9"""
    assert ambuscade_winner(Haul(gold=31), Haul(shards=1)) == "attacker"
    assert ambuscade_winner(Haul(), Haul()) is None
