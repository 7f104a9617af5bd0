import pytest

from rulebook.computer.defending import best_purchase, mustering_grounds, spare_gold, wants_a_warband
from rulebook.computer.second_warband import within
from rulebook.computer.sight import Sight
from rulebook.roster import Roster
from rulebook.warbands.costs import cost
from rulebook.warbands.legality import problems
from tests.rulebook.map.boards import RULES, amended, board, defence, ruleset, warband


def sight(position, *, turn=1, rules=RULES):
    mights = {key: 1.7 * force.models for key, force in position.forces.items()}
    return Sight("red", position, mights, turn, rules, ["blue"])


FRONT = board("abcd", red="abc", blue="d", r=warband("red", "c"), e=warband("blue", "d"))
PEACE = board("abcdef", red="abc", blue="f", r=warband("red", "c"), e=warband("blue", "f"))


def test_it_buys_defenders_where_a_rival_could_come_and_within_its_means():
    """COMP-4."""
    purchase = best_purchase(sight(FRONT), 100)
    assert (purchase.territory, purchase.kind != "works") == ("c", True)
    assert purchase.gold <= 100
    assert best_purchase(sight(FRONT, turn=10), 100) is None


def test_with_no_room_for_more_defenders_it_builds_and_then_hires():
    """COMP-4, DEF-4."""
    full = board("cd", red="c", blue="d", g=defence("red", "c", 15), e=warband("blue", "d", 15))
    assert best_purchase(sight(full), 100).key in ("tower", "fortified")
    assert best_purchase(sight(amended(full, "c", enhancements=("tower", "fortified"))), 100).kind == "hired"


def test_out_of_danger_it_builds_one_forge_far_from_the_enemy():
    """COMP-4, ENH-8."""
    purchase = best_purchase(sight(PEACE), 100)
    assert (purchase.key, purchase.territory, purchase.gold) == ("forge", "a", 25)
    assert best_purchase(sight(amended(PEACE, "a", enhancements=("forge",))), 100) is None


def test_it_saves_for_a_second_warband_only_while_that_would_have_time_to_pay():
    """COMP-4, WAR-5."""
    assert spare_gold(sight(FRONT), 240, patience=2) < 15
    assert spare_gold(sight(FRONT), 100, patience=2) == 100
    assert spare_gold(sight(FRONT, turn=8), 240, patience=2) == 240
    assert [wants_a_warband(sight(FRONT, turn=turn)) for turn in (8, 9)] == [True, False]
    assert not wants_a_warband(sight(FRONT, rules=ruleset(most_warbands=1)))


def test_a_second_warband_appears_beside_free_land():
    """COMP-4."""
    assert mustering_grounds(sight(PEACE))[0] == "c"


@pytest.mark.parametrize("list_key", RULES.catalogue.lists)
def test_every_list_can_raise_a_legal_second_warband(list_key):
    """COMP-4, WAR-5."""
    roster = within(Roster(list_key, ""), RULES.catalogue, 250)
    assert problems(roster, RULES.catalogue, 250) == []
    assert cost(roster) > 210
    assert within(Roster(list_key, ""), RULES.catalogue, 50) is None
