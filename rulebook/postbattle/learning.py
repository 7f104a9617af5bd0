"""POST-6: new skills and spells."""

from dataclasses import replace

from rulebook.postbattle.aftermath import Aftermath
from rulebook.postbattle.shadowlord import PETITION, may_petition, petition
from rulebook.postbattle.succession import inherited_magic
from rulebook.roster import Trait, Warrior
from rulebook.steps import Option
from rulebook.warbands.entries import Skill, Spell, SpellList
from rulebook.warbands.founding import spell_trait

_NEW_SPELL = "new-spell"
MASTERY = "mastery-of-"
_ARCANE_LORE = "arcane-lore"


def spell_lists_of(after: Aftermath, warrior: Warrior) -> list[SpellList]:
    """Those that he draws new spells from: his type's, an heir's, and what Arcane Lore has let him start on.

    Without that skill, a tome gives a wizard one spell of another list, and no more of them.
    """
    catalogue, own, inherited = after.rules.catalogue, after.unit(warrior).spell_list, inherited_magic(after)
    known = [catalogue.spells[trait.key].spell_list for trait in warrior.traits if trait.key in catalogue.spells]
    studied = [key for key in known if warrior.has(_ARCANE_LORE) or (inherited and key == inherited.key)]
    keys = [own, *studied] if own else studied or known[:1]
    return [catalogue.spell_lists[key] for key in dict.fromkeys(keys)]


def lessons(after: Aftermath, warrior: Warrior) -> list[Option]:
    """All that he could take for a "new skill" result."""
    catalogue = after.rules.catalogue
    spells = [
        Option(key, f"A random {magic.noun} ({magic.name})", "In place of a skill.")
        for key, magic in _spell_options(after, warrior).items()
    ]
    return spells + [
        Option(skill.key, f"{skill.name} ({catalogue.skill_lists[key].name})", skill.text)
        for key in warrior.skill_lists
        for skill in catalogue.skills_of(key)
        if _may_learn(after, warrior, skill)
    ]


def learn(after: Aftermath, warrior: Warrior) -> None:
    question, options = f"{warrior.name} learns something new. What is it?", lessons(after, warrior)
    chosen = after.choose("skill", question, [*options, PETITION] if may_petition(after, warrior) else options)
    if chosen == PETITION.key:
        if petition(after, warrior):
            return
        chosen = after.choose("skill", f"{warrior.name} can have no more of that reward. What instead?", options)
    if magic := _spell_options(after, warrior).get(chosen):
        learn_spell(after, warrior, magic)
        return
    skill = after.rules.catalogue.skills[chosen]
    after.update(warrior, traits=(*warrior.traits, Trait("skill", skill.key, skill.name, skill.text)))
    after.say(f"{warrior.name} learns {skill.name}.")


def learn_spell(after: Aftermath, warrior: Warrior, magic: SpellList) -> None:
    """One that he knows already is rolled again, or becomes easier to cast."""
    spells = after.rules.catalogue.spells_of(magic.key)
    if not _has_more_to_teach(after, warrior, magic):
        after.say(f"{warrior.name} has no {magic.noun} left to learn.")
        return
    question, ban_on = f"Which {magic.noun} does {warrior.name} learn?", after.rules.catalogue.ban_on
    while warrior.has((spell := spells[after.roll("spell", "D6", question).total - 1]).key) or ban_on(spell):
        if ban := ban_on(spell):
            question = f"{ban} Roll for another {magic.noun}."
            continue
        if spell.difficulty:
            options = [Option("easier", "Lower its difficulty by 1"), Option("again", "Roll again")]
            if after.choose("known", f"{warrior.name} knows {spell.name} already.", options) == "easier":
                _master(after, warrior, spell)
                return
        question = f"{warrior.name} knows {spell.name} already, so roll for another {magic.noun}."
    after.update(warrior, traits=(*warrior.traits, spell_trait(spell)))
    after.say(f"{warrior.name} learns {spell.name}.")


def _has_more_to_teach(after: Aftermath, warrior: Warrior, magic: SpellList) -> bool:
    catalogue = after.rules.catalogue
    allowed = (spell for spell in catalogue.spells_of(magic.key) if not catalogue.ban_on(spell))
    return any(spell.difficulty or not warrior.has(spell.key) for spell in allowed)


def _spell_options(after: Aftermath, warrior: Warrior) -> dict[str, SpellList]:
    lists = enumerate(spell_lists_of(after, warrior))
    return {f"{_NEW_SPELL}-of-{magic.key}" if place else _NEW_SPELL: magic for place, magic in lists}


def _master(after: Aftermath, warrior: Warrior, spell: Spell) -> None:
    """Each mastery is a trait of its own, so that they can be counted. The spell's words show the result."""
    mastery = Trait("other", MASTERY + spell.key, f"Mastery of {spell.name}", "Has lowered its difficulty by 1.")
    lowered = 1 + sum(trait.key == mastery.key for trait in warrior.traits)
    difficulty = max(1, (spell.difficulty or 0) - lowered)
    text = spell_trait(spell.model_copy(update={"difficulty": difficulty})).text
    traits = (replace(trait, text=text) if trait.key == spell.key else trait for trait in warrior.traits)
    after.update(warrior, traits=(*traits, mastery))
    after.say(f"{warrior.name} now casts {spell.name} at difficulty {difficulty}.")


def _may_learn(after: Aftermath, warrior: Warrior, skill: Skill) -> bool:
    catalogue = after.rules.catalogue
    if (
        warrior.has(skill.key)
        or catalogue.withheld(skill)
        or catalogue.is_among(after.roster.list_key, skill.barred_lists)
    ):
        return False
    if skill.only_units and warrior.unit not in skill.only_units:
        return False
    magic = spell_lists_of(after, warrior)
    meets = {"leader": warrior.leader, "caster": bool(magic), "wizard": any(not each.prayers for each in magic)}
    return skill.only is None or meets[skill.only]
