import pytest

from rulebook.map.income import IncomeLine, income, terrain_income
from tests.rulebook.map.boards import RULES, board, ruleset

TYPES = ("urban", "riverfront", "park", "necropolis", "tainted")
UNUSUAL = {"undead": (5, 8, 1, 6, 1), "skaven": (5, 8, 3, 1, 6), "possessed": (5, 8, 3, 1, 6)}


@pytest.mark.parametrize("list_key", RULES.catalogue.lists)
def test_each_list_earns_its_figures(list_key):
    """TER-1"""
    assert tuple(terrain_income(each, list_key, RULES) for each in TYPES) == UNUSUAL.get(list_key, (5, 8, 3, 1, 1))


def test_each_figure_is_a_setting_of_its_own():
    """TER-1"""
    rules = ruleset(income={"park": {"income": 0}, "tainted": {"income_by_list": {"skaven": 9}}})
    assert [terrain_income("park", each, rules) for each in ("orcs", "undead")] == [0, 1]
    assert [terrain_income("tainted", each, rules) for each in ("orcs", "skaven", "possessed")] == [1, 9, 6]


def test_income_comes_with_its_receipt():
    """DIP-1"""
    receipt = income(board("cba", red="ac", blue="b", river="c"), "red", RULES)
    assert receipt.lines == (IncomeLine("a", "A", "Urban", 5), IncomeLine("c", "C", "Riverfront", 8))
    assert receipt.total == 13
