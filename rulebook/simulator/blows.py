"""SIM-3: one attack, with all that its maker's skills add to it worked out before the battle."""

from collections.abc import Iterable
from typing import NamedTuple

from rulebook.scenarios import charts
from rulebook.scenarios.combatants import Attack, Combatant


class Blow(NamedTuple):
    strength: int
    save: int | None  # the whole modifier; None allows no save
    rules: frozenset[str] = frozenset()  # its weapon's, and "re-roll" for one whose misses are rolled again
    in_melee: bool = False
    skill: int = 0  # the WS behind it
    to_hit: int = 0
    hits_on: int = 0  # if that does not depend on WS
    wounds_on: int = charts.NEVER  # at worst
    wounds_unholy: int = 0
    critical_on: int = charts.NEVER
    critical_bonus: int = 0
    wounds: int = 1
    injury: int = 0


def plain_hit(strength: int, *, no_save: bool = False) -> Blow:
    """From a spell or a mutation: it is never critical."""
    return Blow(strength, None if no_save else charts.save_modifier(strength))


def blow_of(attack: Attack, who: Combatant) -> Blow:
    weapon, has, in_melee = attack.weapon, who.keys, attack.in_melee
    rules: set[str] = {*weapon.rules}
    if in_melee and "eadbasher" in has:
        rules.add("stuns")
    if "blessed-sight" in has:
        rules.add("re-roll")
    silent_death = "art-of-silent-death" in has and attack.gear.key in ("", "fighting-claws")
    skilled = "strike-to-injure" in has if in_melee else "arrows" in rules and "hunting-arrows" in has
    return Blow(
        attack.strength,
        attack.save,
        frozenset(rules),
        in_melee,
        skill=who.fighter.profile["WS"],
        to_hit=weapon.to_hit,
        hits_on=charts.ALWAYS if "hits-automatically" in rules else 0,
        wounds_on=who.edge.wounds_on or charts.NEVER,
        wounds_unholy=weapon.wounds_unholy,
        critical_on=charts.NEVER if "no-criticals" in rules else 5 if silent_death else 6,
        critical_bonus=int(in_melee and "web-of-steel" in has),
        wounds=2 if in_melee and "double-wounds" in has else 1,
        injury=weapon.injury + skilled,
    )


def chance_of(score: int) -> float:
    return (charts.NEVER - charts.bounded(score)) / 6


def worth(blows: Iterable[Blow]) -> float:
    """A rough measure of the harm that they do to ordinary foes, by which a warrior chooses among his weapons."""
    return sum(map(_worth, blows))


def _worth(blow: Blow) -> float:
    wounding = sum(chance_of(min(blow.wounds_on, charts.to_wound(blow.strength, toughness))) for toughness in (3, 4))
    unsaved = 1 if blow.save is None else 1 - sum(chance_of(save - blow.save) for save in (6, 7, 7)) / 3
    nastiness = 1 + blow.injury / 3 + len(blow.rules & {"concussion", "stuns", "venom", "d3-wounds"}) / 10
    return chance_of(4 - blow.to_hit) * wounding * unsaved * nastiness
