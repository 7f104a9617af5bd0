"""SIM-7: the spells and prayers that a caster can use in a simulated battle."""

from dataclasses import dataclass, replace

from rulebook.dice import Dice
from rulebook.postbattle.learning import MASTERY
from rulebook.scenarios.combatants import Combatant
from rulebook.simulator.builds import Build, build_of
from rulebook.simulator.magic import Effect


@dataclass(frozen=True, slots=True)
class Spell:
    name: str
    effect: Effect
    needs: int  # on 2D6
    is_prayer: bool
    hits: Dice | None
    becomes: Build | None  # the caster, while it lasts


def spells_of(who: Combatant) -> tuple[Spell, ...]:
    """The easiest first. Armour stops spells, though not prayers."""
    catalogue, traits = who.catalogue, who.fighter.traits
    armoured = any(item.category == "armour" and item.key != "chaos-armour" for item in who.items)
    usable = []
    for key in (trait.key for trait in traits if trait.kind == "spell"):
        effect, spell = catalogue.battle_magic.get(key), catalogue.spells.get(key)
        if effect is None or spell is None:
            continue
        is_prayer = catalogue.spell_lists[spell.spell_list].prayers
        if is_prayer or not armoured or "warrior-wizard" in who.keys:
            eased = sum(trait.key == MASTERY + key for trait in traits)
            eased += ("holy-tome" if is_prayer else "sorcery") in who.keys
            hits = Dice.parse(effect.hits) if effect.hits else None
            needs = (spell.difficulty or 0) - eased
            usable.append(Spell(spell.name, effect, needs, is_prayer, hits, _empowered(who, effect)))
    return tuple(sorted(usable, key=lambda spell: spell.needs))


def _empowered(who: Combatant, effect: Effect) -> Build | None:
    if not (effect.raises or effect.grants):
        return None
    profile = {key: value + effect.raises.get(key, 0) for key, value in who.fighter.profile.items()}
    fighter = replace(who.fighter, profile=profile, qualities=(*who.fighter.qualities, *effect.grants))
    build = build_of(replace(who, fighter=fighter))
    return replace(build, save=effect.save, grip=replace(build.grip, save=effect.save)) if effect.save else build
