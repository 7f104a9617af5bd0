"""MAY-2: containers, and what is in them."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebook.mayhem.buying import buy_ambush_point, buy_container
from rulebook.mayhem.figures import ContainerKind, MayhemFigures
from rulebook.mayhem.keeping import Container, Keeping
from rulebook.mayhem.packing import Load, packed, repack
from rulebook.refusal import Refusal
from rulebook.roster import Item, Roster
from rulebook.settings import Settings

ON = Settings(containers=True)
STASH = tuple(Item(number, "sword", "Sword") for number in (4, 5, 6))
SACK = Container(1, "Sack", gold=30, shards=1, items=(4,), most_gold=40, most_shards=2, most_items=1)
CART = Container(2, "Cart", heavy=True, gold=50, shards=2, items=(5, 9))


def keeper(*containers):
    return Roster("reikland", "Blades", stash=STASH, mayhem=Keeping(containers))


def contents(containers):
    return [(each.name, each.gold, each.shards, each.items) for each in containers]


def test_the_chest_takes_what_is_not_placed():
    expected = [("Chest", 20, 1, (6,)), ("Sack", 30, 1, (4,)), ("Cart", 50, 2, (5,))]
    assert contents(packed(keeper(SACK, CART), 100, 4, ON)) == expected


def test_spending_empties_the_chest_and_then_the_newest():
    expected = [("Chest", 0, 0, (6,)), ("Sack", 30, 1, (4,)), ("Cart", 5, 0, (5,))]
    assert contents(packed(keeper(SACK, CART), 35, 1, ON)) == expected


def test_with_containers_off_the_chest_holds_everything():
    assert contents(packed(keeper(SACK, CART), 100, 4, Settings())) == [("Chest", 100, 4, (4, 5, 6))]


def test_a_lowered_limit_spills_into_the_chest_which_is_heavy_only_if_the_organiser_says_so():
    shrunk = keeper(replace(SACK, most_gold=10, most_items=0))
    assert contents(packed(shrunk, 30, 0, ON)) == [("Chest", 20, 0, (4, 5, 6)), ("Sack", 10, 0, ())]
    assert not packed(shrunk, 0, 0, ON)[0].heavy
    assert packed(shrunk, 0, 0, Settings(containers=True, mayhem=MayhemFigures(chest_is_heavy=True)))[0].heavy


sums, limits = st.integers(0, 60), st.none() | st.integers(0, 20)
any_container = st.builds(
    Container,
    st.just(1),
    st.just("Sack"),
    gold=sums,
    shards=sums,
    items=st.lists(st.integers(3, 7)).map(tuple),
    most_gold=limits,
    most_shards=limits,
    most_items=limits,
)


@settings(max_examples=40)
@given(st.lists(any_container, max_size=4), sums, sums)
def test_everything_is_in_exactly_one_container(containers, gold, shards):
    found = packed(keeper(*containers), gold, shards, ON)
    assert (sum(each.gold for each in found), sum(each.shards for each in found)) == (gold, shards)
    assert sorted(item for each in found for item in each.items) == [4, 5, 6]
    assert all(each.gold >= 0 and each.shards >= 0 for each in found)


def test_repacking_replaces_every_load():
    after = repack(keeper(SACK, CART), {2: Load(70, 3, (6, 4))}, 70, 3)
    assert contents(packed(after, 70, 3, ON)) == [("Chest", 0, 0, (5,)), ("Sack", 0, 0, ()), ("Cart", 70, 3, (4, 6))]


@pytest.mark.parametrize(
    ("loads", "cause"),
    [
        ({1: Load(40), 2: Load(61)}, "packs 101 gc, and the treasury holds 100 gc"),
        ({2: Load(shards=5)}, "packs 5 shards, and the treasury holds 4"),
        ({1: Load(41)}, "“Sack” holds at most 40 gc"),
        ({1: Load(shards=3)}, "at most 2 shards"),
        ({1: Load(items=(4, 5))}, "at most 1 item"),
        ({1: Load(-1)}, "less than nothing"),
        ({1: Load(items=(4,)), 2: Load(items=(4,))}, "each piece in one container"),
        ({2: Load(items=(9,))}, "in the stash"),
        ({3: Load()}, "no longer has one of those"),
    ],
)
def test_what_cannot_be_packed(loads, cause):
    with pytest.raises(Refusal, match=cause):
        repack(keeper(SACK, CART), loads, 100, 4)


def test_only_the_organisers_kinds_are_sold_and_twenty_at_most():
    figures = MayhemFigures(containers={7: ContainerKind(name="Wagon", price=90, heavy=True, most_items=6)})
    keeping, price = buy_container(Keeping((CART,)), figures, "Wagon")
    assert (keeping.containers, price) == ((CART, Container(3, "Wagon", heavy=True, most_items=6)), 90)
    with pytest.raises(Refusal, match="no longer for sale"):
        buy_container(keeping, figures, "Sack")
    with pytest.raises(Refusal, match="at most 20"):
        buy_container(Keeping((CART,) * 20), figures, "Wagon")


def test_an_ambush_point_costs_50_gc():
    """AMB-1."""
    assert buy_ambush_point(Keeping(ambush_points=2)) == (Keeping(ambush_points=3), 50)
