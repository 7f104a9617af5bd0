"""POST-2: a fight in the pits, for a hero whose player is not there to fight it with miniatures."""

from dataclasses import replace

from rulebook.recruiting.hired_swords import as_he_comes
from rulebook.roster import Roster, Warrior
from rulebook.ruleset import Ruleset
from rulebook.scenarios.forces import Lineup
from rulebook.scenarios.muster import Muster, muster_force
from rulebook.simulator.battle import fight

_BOUTS = 20  # two who cannot settle it in so many are parted, and the hero has not won


def hero_wins(hero: Warrior, list_key: str, rules: Ruleset, seed: int) -> bool:
    foe = as_he_comes(rules.catalogue, rules.catalogue.hired_swords[rules.tables.pit_fight.against], 0)
    muster = Muster((_alone(1, hero, list_key, rules), _alone(2, foe, list_key, rules)))
    winners = (fight(muster, (), rules, seed + bout).winner for bout in range(_BOUTS))
    return next(filter(None, winners), None) == 1


def _alone(side: int, warrior: Warrior, list_key: str, rules: Ruleset) -> Lineup:
    """The fight opens with a charge, so nobody shoots. As a garrison, he takes no rout test."""
    known = rules.catalogue.items
    in_hand = tuple(item for item in warrior.items if item.key not in known or known[item.key].category != "missile")
    warrior = replace(warrior, items=in_hand, misses=0, status="active")
    qualities = {warrior.number: rules.catalogue.qualities(list_key, warrior)}
    force = muster_force(Roster(list_key, warrior.name, (warrior,)), f"{side}-1", 0, {}, qualities=qualities)
    return Lineup(side, (replace(force, part="garrison"),), player=warrior.name)
