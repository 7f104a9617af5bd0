"""Campaigns on the bare rulebook: generated cities, ready-made warbands that never change, and battles on one throw."""

from dataclasses import dataclass
from functools import cache
from random import Random

from rulebook.city import generate
from rulebook.computer.might import at_a_glance, might
from rulebook.computer.sight import Sight
from rulebook.house_rules import ruleset_for
from rulebook.map import combat, movement
from rulebook.map.board import Board, Force, Player, Territory
from rulebook.map.homes import draw_homes
from rulebook.map.victory import victory
from rulebook.roster import Roster
from rulebook.settings import Settings
from rulebook.warbands.founding import ready_made

RULES = ruleset_for(Settings(), {})


@dataclass
class Played:
    winners: tuple
    battles: list  # the turn of each


@cache
def warband(list_key):
    return at_a_glance(ready_made(Roster(list_key, ""), RULES.catalogue, list_key), list_key, RULES.catalogue)


@cache
def might_of(list_key):
    return might(warband(list_key).fighters, RULES.catalogue)


@cache
def _city(number, players):
    return generate(str(number), players)


def opening(seed, players, cities):
    chance, city = Random(seed), _city(seed % cities, players)
    lists = chance.sample(sorted(RULES.catalogue.lists), players)
    board = Board(
        {f"seat-{seat}": Player(key) for seat, key in enumerate(lists)},
        {f"{place.number:03}": Territory(place.type) for place in city.places},
        [(f"{one:03}", f"{other:03}") for one, other in city.borders],
    )
    forces = {}
    for player, start in draw_homes(board, lambda _: seed, RULES).items():
        models = sum(fighter.models for fighter in warband(board.players[player].list_key).fighters)
        forces[player] = Force(player, "warband", start.home, start.home, models)
        for territory in start.territories:
            board = board.with_owner(territory, player)
    return Board(board.players, board.territories, board.borders, forces)


def play(seed, minds, turns=10, cities=2):
    """`minds` go seat by seat. Every battle is an even chance, so that only the moves tell the players apart."""
    chance, board, fought = Random(seed), opening(seed, len(minds), cities), []
    mights = {key: might_of(player.list_key) for key, player in board.players.items()}
    think = dict(zip(board.players, minds, strict=True))
    for turn in range(1, turns + 1):
        board, order = board.next_turn(), chance.sample(sorted(board.players), len(minds))
        for place, player in enumerate(order):
            sight = Sight(player, board, mights, turn, RULES, order[place + 1 :])
            board, events = movement.move_player(board, player, think[player](sight, chance), RULES)
            assert not [event for event in events if "refused" in event.kind]
        winners = {battle.territory: chance.choice(battle.sides) for battle in combat.battles(board)}
        fought += [turn] * len(winners)
        board, _ = combat.close_combat(board, winners)
    verdict = victory(board, RULES.settings.victory.turns, {}, RULES)
    return Played(verdict.winners, fought)
