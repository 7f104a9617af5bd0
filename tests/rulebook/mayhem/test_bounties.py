"""MAY-7 and MAY-8: bounties and Victory Value."""

from dataclasses import replace

import pytest

from rulebook.mayhem.bounties import claims, wanted_of
from rulebook.mayhem.keeping import Bounty, Keeping
from rulebook.mayhem.victory_value import value_of_win
from rulebook.roster import Roster
from rulebook.scenarios.forces import Fighter
from rulebook.scenarios.muster import Muster
from tests.rulebook.scenarios.musters import BLADES, COUNT, COURT, ILSE, OTTO, RATS, SPEARS, VERMIN, report, warrior

BURGLAR = Bounty(1, "Beer Burglar", 25, 5, turn=2)
VILLAGERS = Fighter("2-villagers", 0, "Villagers", "henchman", models=8)
MUSTER = Muster((BLADES, replace(COURT, extras=(VILLAGERS,)), RATS))


def blades(*bounties, **otto):
    warriors = (warrior(1, "Otto", **otto), warrior(5, "Spears", "henchman", models=4), warrior(7, "Lame Hans"))
    return Roster("reikland", "Blades", warriors, mayhem=Keeping(bounties=bounties))


def collected(roster, *fallen, turn=3):
    found = claims(roster, BLADES, BLADES.forces[0], MUSTER, report(None, *fallen), turn)
    return [(claim.side, claim.wanted.worth) for claim in found]


@pytest.mark.parametrize(("turn", "paid"), [(2, []), (3, [(2, 25)]), (4, [(2, 30)]), (5, [(2, 35)])])
def test_it_is_payable_from_the_next_turn_and_then_rises(turn, paid):
    assert collected(blades(BURGLAR), (OTTO, COUNT), turn=turn) == paid


@pytest.mark.parametrize("hand", ["", ILSE, VILLAGERS.key])
def test_only_a_rivals_warrior_collects(hand):
    assert collected(blades(BURGLAR), (OTTO, hand), (ILSE, COUNT)) == []


def test_all_that_he_bears_are_paid_together_and_none_on_one_who_sat_out():
    roster = blades(BURGLAR, Bounty(1, "Bar Tab", 10, 1, turn=1), replace(BURGLAR, warrior=7))
    assert collected(roster, (OTTO, VERMIN)) == [(3, 25), (3, 11)]


def test_one_on_a_group_is_paid_once_to_whoever_felled_most():
    roster = blades(replace(BURGLAR, warrior=5))
    assert collected(roster, (SPEARS, COUNT), (SPEARS, VERMIN), (SPEARS, VERMIN), (SPEARS, "")) == [(3, 25)]
    assert collected(roster, (SPEARS, VERMIN), (SPEARS, COUNT)) == [(2, 25)]


@pytest.mark.parametrize(("status", "standing"), [("active", 1), ("captive", 1), ("dead", 0), ("gone", 0)])
def test_it_lapses_with_him(status, standing):
    assert len(wanted_of(blades(BURGLAR, status=status), 3)) == standing


@pytest.mark.parametrize(
    ("values", "defender", "value"),
    [
        ({"winner": 2}, None, 2),
        ({"winner": 2}, 1, 2),
        ({"attacker": 1, "defender": 2}, 1, 2),
        ({"attacker": 1, "defender": 2}, 3, 1),
        ({"winner": 5, "defender": 0}, 1, 0),
        ({}, 1, 0),
    ],
)
def test_the_winner_takes_the_victory_value_of_its_role(values, defender, value):
    assert value_of_win(values, 1, defender) == value
