"""POST-6: new skills and spells."""

from dataclasses import replace

from rulebook.postbattle.aftermath import Aftermath
from rulebook.roster import Trait, Warrior
from rulebook.steps import Option
from rulebook.warbands.entries import Skill, Spell, SpellList
from rulebook.warbands.founding import spell_trait

_NEW_SPELL = "new-spell"
_MASTERY = "mastery-of-"


def spell_list_of(after: Aftermath, warrior: Warrior) -> SpellList | None:
    """His type's, or else that of a spell which he has come by, as a leader's heir may."""
    catalogue = after.rules.catalogue
    known = (catalogue.spells[trait.key].spell_list for trait in warrior.traits if trait.key in catalogue.spells)
    return catalogue.spell_lists.get(after.unit(warrior).spell_list or next(known, ""))


def lessons(after: Aftermath, warrior: Warrior) -> list[Option]:
    """All that he could take for a "new skill" result."""
    catalogue = after.rules.catalogue
    options = [
        Option(skill.key, f"{skill.name} ({catalogue.skill_lists[key].name})", skill.text)
        for key in warrior.skill_lists
        for skill in catalogue.skills_of(key)
        if _may_learn(after, warrior, skill)
    ]
    if magic := spell_list_of(after, warrior):
        options.insert(0, Option(_NEW_SPELL, f"A random {magic.noun} ({magic.name})", "In place of a skill."))
    return options


def learn(after: Aftermath, warrior: Warrior) -> None:
    chosen = after.choose("skill", f"{warrior.name} learns something new. What is it?", lessons(after, warrior))
    if chosen == _NEW_SPELL and (magic := spell_list_of(after, warrior)):
        learn_spell(after, warrior, magic)
        return
    skill = after.rules.catalogue.skills[chosen]
    after.update(warrior, traits=(*warrior.traits, Trait("skill", skill.key, skill.name, skill.text)))
    after.say(f"{warrior.name} learns {skill.name}.")


def learn_spell(after: Aftermath, warrior: Warrior, magic: SpellList) -> None:
    """One that he knows already is rolled again, or becomes easier to cast."""
    spells = after.rules.catalogue.spells_of(magic.key)
    question = f"Which {magic.noun} does {warrior.name} learn?"
    while warrior.has((spell := spells[after.roll("spell", "D6", question).total - 1]).key):
        if spell.difficulty:
            options = [Option("easier", "Lower its difficulty by 1"), Option("again", "Roll again")]
            if after.choose("known", f"{warrior.name} knows {spell.name} already.", options) == "easier":
                _master(after, warrior, spell)
                return
        question = f"{warrior.name} knows {spell.name} already, so roll for another {magic.noun}."
    after.update(warrior, traits=(*warrior.traits, spell_trait(spell)))
    after.say(f"{warrior.name} learns {spell.name}.")


def _master(after: Aftermath, warrior: Warrior, spell: Spell) -> None:
    """Each mastery is a trait of its own, so that they can be counted. The spell's words show the result."""
    mastery = Trait("other", _MASTERY + spell.key, f"Mastery of {spell.name}", "Has lowered its difficulty by 1.")
    lowered = 1 + sum(trait.key == mastery.key for trait in warrior.traits)
    difficulty = max(1, (spell.difficulty or 0) - lowered)
    text = spell_trait(spell.model_copy(update={"difficulty": difficulty})).text
    traits = (replace(trait, text=text) if trait.key == spell.key else trait for trait in warrior.traits)
    after.update(warrior, traits=(*traits, mastery))
    after.say(f"{warrior.name} now casts {spell.name} at difficulty {difficulty}.")


def _may_learn(after: Aftermath, warrior: Warrior, skill: Skill) -> bool:
    if warrior.has(skill.key) or after.roster.list_key in skill.barred_lists:
        return False
    if skill.only_units and warrior.unit not in skill.only_units:
        return False
    magic = spell_list_of(after, warrior)
    meets = {"leader": warrior.leader, "caster": bool(magic), "wizard": bool(magic and not magic.prayers)}
    return skill.only is None or meets[skill.only]
