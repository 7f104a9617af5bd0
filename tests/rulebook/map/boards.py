"""Small maps written on one line each."""

from dataclasses import replace
from itertools import pairwise

from rulebook.map.board import Board, Force, Player, Territory
from rulebook.ruleset import Ruleset
from rulebook.settings import Settings

RULES = Ruleset()


def ruleset(**settings):
    return Ruleset(Settings(**settings))


def board(paths, *, red="", blue="", green="", river="", lists=None, **forces):
    """Each letter is a territory, and each word of `paths` a chain of borders. Players are given what they own."""
    owners = {key: player for player, keys in {"red": red, "blue": blue, "green": green}.items() for key in keys}
    lists = {"red": "reikland", "blue": "undead", "green": "orcs"} | (lists or {})
    return Board(
        players={player: Player(list_key, player.title()) for player, list_key in lists.items()},
        territories={
            key: Territory("riverfront" if key in river else "urban", owners.get(key), key.upper())
            for key in paths.replace(" ", "")
        },
        borders=[pair for path in paths.split() for pair in pairwise(path)],
        forces=forces,
    )


def amended(position, territory, **changes):
    changed = position.territories[territory]._replace(**changes)
    return replace(position, territories={**position.territories, territory: changed})


def warband(player, at, models=9, came_from=...):
    return Force(player, "warband", at, at if came_from is ... else came_from, models)


def defence(player, at, models=3, unit=""):
    return Force(player, "defence", at, at, models, unit=unit)


def hired(player, at):
    return Force(player, "hired", at, at, 1)


def hero(player, at):
    return Force(player, "hero", at, at, 1)


def places(position):
    return {key: force.at for key, force in position.forces.items()}


def story(events):
    return [(event.rule, event.text) for event in events]
