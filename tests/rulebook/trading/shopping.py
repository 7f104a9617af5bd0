"""Warbands at the trading post."""

from dataclasses import replace

from rulebook.market import Market
from rulebook.ruleset import Ruleset
from rulebook.settings import Settings
from rulebook.trading.gear import Stall
from rulebook.trading.wares import stocked
from rulebook.warbands.outfitting import new_item
from tests.rulebook.postbattle.playing import CATALOGUE, RULES, edit

MOUNTED = Ruleset(Settings(mounts=True))


def at_post(roster, rules=RULES, away=()):
    """After a battle which every hero came through."""
    market = roster.market if roster.market.after else Market("battle-1", tuple(hero.number for hero in roster.heroes))
    return Stall(replace(roster, market=market), rules, away)


def stashing(roster, key, pieces=1, material="", **changes):
    return stocked(roster, replace(new_item(roster, CATALOGUE, key, material), **changes), pieces)


def carrying(roster, number, *keys):
    for key in keys:
        roster = edit(roster, number, items=(*roster.warrior(number).items, new_item(roster, CATALOGUE, key)))
    return roster


def bought(items):
    return [item.key for item in items if not item.free]


def last_of(roster, number):
    return roster.warrior(number).items[-1].number
