import pytest

from rulebook.deals import Estate, Gear, Warband, settle, tradeable
from rulebook.map.board import Board
from rulebook.refusal import Refusal
from rulebook.roster import Item
from tests.rulebook.postbattle.playing import RULES, edit, mercenaries

COOKBOOK = Item(90, "halfling-cookbook", "Halfling cookbook")


def test_neither_a_captives_gear_nor_a_gift_of_the_shadowlord_is_for_trade():
    """DIP-3."""
    roster = edit(mercenaries(), 1, items=(Item(91, "chaos-armour", "Chaos armour"), COOKBOOK))
    roster = edit(roster, 2, status="captive", items=(Item(92, "sword", "Sword"),))
    assert [item for _, item in tradeable(roster)] == [COOKBOOK]


def test_a_cookbook_stays_while_it_holds_the_size_up():
    """DIP-3: Mercenaries are 15 at most, and 16 with the book."""
    band = Warband(number=1, name="The Lost")
    part = Gear(giver="a", taker="b", source=band, target=band, number=90, key=COOKBOOK.key, name=COOKBOOK.name)

    def trade(warriors):
        giver = edit(edit(mercenaries(), 1, items=(COOKBOOK,)), 4, models=warriors)
        return settle(Estate(Board({}, {}, ()), 1, {("a", 1): giver, ("b", 1): mercenaries()}), [part], RULES)

    assert [item.key for item in trade(12).warbands["b", 1].stash] == [COOKBOOK.key]
    with pytest.raises(Refusal, match="16 models in a warband that may have 15"):
        trade(13)
