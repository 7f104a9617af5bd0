"""CAP-6: the Spell of Awakening."""

from collections.abc import Collection
from dataclasses import replace

from rulebook.captives.fates import raised_as, renumbered, room_to_raise
from rulebook.refusal import Refusal
from rulebook.roster import Item, Roster, Trait, Warrior
from rulebook.ruleset import Ruleset
from rulebook.warbands.names import spare_name

AWAKENED = Trait("other", "awakened", "Awakened", "A slain hero, with his own profile, weapons and armour.")


def casters(roster: Roster, rules: Ruleset) -> list[Warrior]:
    knowing = [hero for hero in roster.heroes if hero.has(rules.captives.awakening_spell)]
    return knowing if raised_as(roster.list_key, rules) else []


def may_claim(roster: Roster, fought: Collection[int], rules: Ruleset) -> bool:
    return any(caster.number in fought for caster in casters(roster, rules))


def arms_of(hero: Warrior, rules: Ruleset) -> list[Item]:
    """His weapons and armour."""
    entries = rules.catalogue.items
    return [item for item in hero.items if item.key in entries and entries[item.key].category != "miscellaneous"]


def awaken(roster: Roster, hero: Warrior, rules: Ruleset) -> Roster:
    """He takes the next warrior number, as a group of one. His experience stays, for the rating."""
    if not casters(roster, rules):
        raise Refusal(f"Nobody who is with {roster.name} knows the Spell of Awakening now.", "CAP-6")
    unit = room_to_raise(roster, rules, "CAP-6")
    return roster.with_warrior(
        Warrior(
            number=roster.next_warrior_number(),
            name=spare_name(roster, hero.name),
            unit=unit.key,
            kind="henchman",
            base=replace(hero, items=()).profile,
            experience=hero.experience,
            advanced_to=hero.experience,
            traits=(AWAKENED,),
            items=renumbered(arms_of(hero, rules), roster),
        )
    )
