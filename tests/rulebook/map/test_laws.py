"""What holds in every position, tried on random maps played for several turns."""

from dataclasses import replace
from random import Random

import pytest

from rulebook.map.board import Board, Force, Player, Territory
from rulebook.map.combat import battles, close_combat
from rulebook.map.flight import settle_flights
from rulebook.map.movement import Order, check_order, move_all, move_player
from rulebook.map.routes import check_move, destinations
from rulebook.refusal import Refusal
from tests.rulebook.map.boards import places, ruleset

PLAYERS = {"red": Player("skaven"), "blue": Player("dwarfs"), "green": Player("reikland")}
MOST = {"red": 20, "blue": 12, "green": 15}  # DEF-4


def random_board(chance):
    keys = "abcdefg"
    territories = {
        key: Territory(
            chance.choice(["urban", "riverfront"]),
            chance.choice([*PLAYERS, None]),
            enhancements=chance.choice([(), (), ("blockade",)]),
            refuge=chance.choice(keys),
            stand=chance.random() < 0.3,
        )
        for key in keys
    }
    forces = {"lost": Force("red", "warband", None, None, 9)}
    for key, territory in territories.items():
        for kind, most in [("warband", 15), ("defence", 5), ("defence", 5), ("hired", 1), ("hero", 1)]:
            if territory.owner and chance.random() < 0.5:
                forces[f"{kind}-{len(forces)}"] = Force(territory.owner, kind, key, key, chance.randint(1, most))
    return Board(PLAYERS, territories, [tuple(chance.sample(keys, 2)) for _ in range(12)], forces)


class Turn:
    def __init__(self, start, chance):
        self.start, self.rules = start, ruleset(pinning=chance.random() < 0.3)
        self.initiative = chance.sample(sorted(PLAYERS), 3)
        self.orders = [Order(key, *chance.sample(sorted(start.territories), 2)) for key in start.forces]
        self.moved, self.moves = move_all(start, self.initiative, self.orders, self.rules)
        self.fled, self.flights = settle_flights(self.moved, self.rules)
        self.winners = {battle.territory: chance.choice([*battle.sides, None]) for battle in battles(self.fled)}
        self.end, self.results = close_combat(self.fled, self.winners)


@pytest.fixture(scope="module")
def turns():
    played = []
    for chance in map(Random, range(120)):
        position = random_board(chance)
        for _ in range(3):
            played.append(Turn(position, chance))
            position = played[-1].end.next_turn()
    return played


def test_the_random_turns_reach_every_kind_of_event(turns):
    assert {event.kind for turn in turns for event in turn.moves + turn.flights + turn.results} == {
        *("moved", "refused", "fallback-refused", "taken", "fled", "stood", "dismissed"),
        *("held", "destroyed", "rejoined", "retreated", "scattered"),
    }


def test_after_combat_every_force_is_on_its_own_ground_or_scattered(turns):
    """COM-2, COM-4, COM-5, WAR-4"""
    for turn in turns:
        for key, force in turn.end.forces.items():
            if force.at is not None:
                assert turn.end.owner(force.at) == force.player
            elif turn.fled.forces[key].at is not None:
                assert turn.end.owned_by(force.player) == []


def test_no_warband_is_ever_lost_and_no_garrison_overfull(turns):
    """COM-5, DEF-4"""
    for turn in turns:
        assert all(key in turn.end.forces for key, force in turn.start.forces.items() if force.kind == "warband")
        for position in (turn.moved, turn.fled):
            for key in position.territories:
                units = [force for force in position.forces_at(key).values() if force.kind == "defence"]
                assert sum(unit.models for unit in units) <= MOST.get(position.owner(key), 0)


def test_the_events_account_for_every_change_of_owner(turns):
    for turn in turns:
        owners = {key: territory.owner for key, territory in turn.start.territories.items()}
        owners |= {
            each.territory: each.player for each in turn.moves + turn.flights + turn.results if each.kind == "taken"
        }
        assert owners == {key: territory.owner for key, territory in turn.end.territories.items()}


def test_steps_stored_one_by_one_end_as_sealed_orders_do(turns):
    """MOV-6, MOV-7"""
    for turn in turns:
        position = turn.start
        for player in turn.initiative:
            stored = Board(position.players, position.territories, position.borders, position.forces)
            own = [order for order in turn.orders if stored.forces[order.force].player == player]
            position, _ = move_player(stored, player, own, turn.rules)
        assert position == turn.moved


def test_moving_leaves_the_first_board_as_it_was(turns):
    for turn in turns[:60]:
        start = turn.start
        twin = Board(start.players, dict(start.territories), start.borders, dict(start.forces))
        assert move_all(start, turn.initiative, turn.orders, turn.rules) == (turn.moved, turn.moves)
        assert start == twin
        for position in (start, turn.moved):
            for key in position.territories:
                there = sorted((name, force) for name, force in position.forces.items() if force.at == key)
                assert list(position.forces_at(key).items()) == there


def test_the_order_in_which_things_are_listed_changes_nothing(turns):
    """COM-4, DEF-9"""
    for turn in turns:
        mirrored = replace(
            turn.start,
            territories=dict(reversed(turn.start.territories.items())),
            borders=[(other, one) for one, other in reversed(turn.start.borders)],
            forces=dict(reversed(turn.start.forces.items())),
        )
        moved, _ = move_all(mirrored, turn.initiative, turn.orders, turn.rules)
        end, _ = close_combat(settle_flights(moved, turn.rules)[0], dict(reversed(turn.winners.items())))
        assert (end.territories, places(end)) == (turn.end.territories, places(turn.end))


def test_what_is_offered_is_exactly_what_is_allowed(turns):
    """MOV-5"""
    for turn in turns[:60]:
        for force in turn.start.forces:
            offered = destinations(turn.start, force, turn.rules)
            for to in turn.start.territories:
                if to in offered:
                    assert check_move(turn.start, force, to, turn.rules) == offered[to]
                else:
                    with pytest.raises(Refusal):
                        check_move(turn.start, force, to, turn.rules)


def test_no_order_that_would_have_worked_is_refused_when_given(turns):
    """MOV-5"""
    made = [(turn, event) for turn in turns for event in turn.moves if event.kind == "moved"]
    assert {event.rule for _, event in made} == {"MOV-2", "MOV-3", "COM-5"}
    for turn, event in made:
        check_order(turn.start, Order(event.force, event.territory), turn.rules)
