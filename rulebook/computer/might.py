"""COMP-2: sizing a force up at a glance. The computer weighs dozens of fights a turn, too many to simulate."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from math import prod, sqrt

from rulebook.roster import Roster
from rulebook.scenarios.combatants import Combatant
from rulebook.scenarios.forces import Fighter, Force
from rulebook.scenarios.muster import muster_force
from rulebook.warbands.catalogue import Catalogue
from rulebook.warbands.rating import rating

# Fitted to the simulator, over the ready-made warbands and garrisons.
_STEEPNESS = 4.0
_WORKS = {"tower": 1.2, "fortified": 1.35}


def at_a_glance(roster: Roster, prefix: str, catalogue: Catalogue) -> Force:
    """The roster as it would take the field before any die is rolled, so with no old wound playing up."""
    spells = {key for key, spell in catalogue.spells.items() if not catalogue.spell_lists[spell.spell_list].prayers}
    qualities = {warrior.number: catalogue.qualities(roster.list_key, warrior) for warrior in roster.active}
    force = muster_force(roster, prefix, rating(roster, catalogue), {}, spells=spells, qualities=qualities)
    return replace(force, boons=())


def might(fighters: Iterable[Fighter], catalogue: Catalogue) -> float:
    """In plain men: one with a dagger and a human's profile counts for about 1."""
    return sum(fighter.models * _each(Combatant(fighter, catalogue)) for fighter in fighters)


def behind(works: Collection[str]) -> float:
    """What a territory's enhancements multiply its owner's might by."""
    return prod(_WORKS.get(kind, 1) for kind in works)


def chance(own: float, rivals: Collection[float]) -> float:
    """Of beating them all."""
    if not any(rivals):
        return 1
    return float(own**_STEEPNESS / sum(side**_STEEPNESS for side in (own, *rivals)))


def _each(warrior: Combatant) -> float:
    """Lanchester's square law: numbers count in full, and quality by its root."""
    profile = warrior.fighter.profile
    blows = [attack.strength for attack in warrior.attacks if attack.in_melee]
    shots = [attack.strength for attack in warrior.attacks if not attack.in_melee]
    skill = 1 + (profile["WS"] - 3) / 10
    harm = (profile["A"] + (len(blows) > 1)) * skill * _wounding(max(blows, default=0), 3)
    harm += profile["BS"] / 6 * _wounding(max(shots), 3) if shots else 0
    unsaved = min(6, max(1, warrior.save - 1)) / 6
    staying = (1 + profile["W"]) / 2 * skill / _wounding(3, profile["T"]) / unsaved
    return sqrt(harm * staying)


def _wounding(strength: int, toughness: int) -> float:
    return min(5, max(1, 3 + strength - toughness)) / 6
