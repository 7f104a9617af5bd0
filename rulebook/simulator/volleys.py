"""SIM-5: the ways in which a warrior can shoot."""

from dataclasses import dataclass

from rulebook.scenarios import charts
from rulebook.scenarios.arms import Missile
from rulebook.scenarios.combatants import Attack, Combatant
from rulebook.simulator.blows import Blow, blow_of, worth


@dataclass(frozen=True, slots=True)
class Volley:
    blow: Blow  # its `hits_on` is the score before any modifier
    range: int
    shots: int
    reloads: bool  # every other turn
    stands_still: bool
    unerring: bool  # no modifier applies


def volleys_of(who: Combatant) -> tuple[Volley, ...]:
    """The best first."""
    able = [
        _volley(attack, attack.weapon, who)
        for attack in who.attacks
        if isinstance(attack.weapon, Missile) and not attack.in_melee and who.fighter.profile["BS"]
        if not ("one-armed" in who.keys and (item := who.catalogue.items.get(attack.gear.key)) and item.two_handed)
    ]
    return tuple(sorted(able, key=lambda volley: -volley.shots * worth([volley.blow])))


def _volley(attack: Attack, missile: Missile, who: Combatant) -> Volley:
    has, rules = who.keys, missile.rules
    shots, reloads = 1, "reload" in rules
    if "melee" in rules:
        brace, pistolier = who.fighter.gear.count(attack.gear) > 1, "pistolier" in has
        shots, reloads = 1 + (brace and pistolier), brace == pistolier
    elif reloads:
        reloads = "hunter" not in has
    elif "thrown" in rules and "knife-fighter" in has:
        shots = 3
    elif "quick-shot" in has and ("arrows" in rules or "bolts" in rules):
        shots = 2
    needs = missile.hits_on or charts.to_shoot(who.fighter.profile["BS"]) - missile.to_hit
    return Volley(
        blow_of(attack, who)._replace(hits_on=needs),
        who.reach(missile),
        shots,
        reloads,
        stands_still="move-or-fire" in rules and ("nimble" not in has or shots > 1),
        unerring=missile.hits_on is not None,
    )
