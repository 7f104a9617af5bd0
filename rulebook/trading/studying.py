"""TRADE-5: learning a spell from a tome of magic."""

from dataclasses import replace

from rulebook.postbattle.aftermath import Aftermath
from rulebook.postbattle.learning import learn_spell
from rulebook.refusal import Refusal
from rulebook.roster import Roster, Warrior
from rulebook.steps import Option, Step
from rulebook.trading.gear import Stall, holding, parting_problem
from rulebook.trading.wares import barred_problem
from rulebook.warbands.catalogue import Catalogue
from rulebook.warbands.entries import SpellList

TOME = "tome-of-magic"
_LESSER_MAGIC = "lesser-magic"


def lores(roster: Roster, catalogue: Catalogue, hero: Warrior) -> list[SpellList]:
    """The lists from which a tome can teach him. Prayers are not learnt from it."""
    known = [catalogue.spells[trait.key].spell_list for trait in hero.traits if trait.key in catalogue.spells]
    keys = [key for key in (catalogue.unit(roster.list_key, hero.unit).spell_list, *known) if key]
    own = [key for key in keys if not catalogue.spell_lists[key].prayers]
    if not own and "arcane-lore" not in catalogue.qualities(roster.list_key, hero):
        return []
    return [catalogue.spell_lists[key] for key in dict.fromkeys([*own, _LESSER_MAGIC])]


def students(stall: Stall) -> list[Warrior]:
    return [hero for hero in stall.at_hand if lores(stall.roster, stall.rules.catalogue, hero)]


def begin_study(stall: Stall, number: int, student: int) -> Step:
    held, hero = holding(stall.roster, number), stall.roster.warrior(student)
    if held.item.key != TOME:
        raise Refusal(f"{held.item.name} teaches no spells.", "TRADE-5")
    barred = barred_problem(stall.roster, stall.rules, stall.rules.catalogue.items[TOME])
    if problem := barred or parting_problem(stall, held) or stall.absence(hero):
        raise Refusal(problem, "TRADE-5")
    if hero not in students(stall):
        raise Refusal(f"{hero.name} is no wizard, and does not have Arcane Lore.", "TRADE-5")
    return Step("study", "spell", {"hero": student, "item": number})


def study(after: Aftermath) -> None:
    hero, catalogue = after.active(after.step.args["hero"]), after.rules.catalogue
    tome = next((item for item in after.roster.all_items() if item.number == after.step.args["item"]), None)
    if hero is None or tome is None or not (open_to_him := lores(after.roster, catalogue, hero)):
        return
    options = [Option(magic.key, magic.name, magic.text) for magic in open_to_him]
    chosen = after.choose("lore", f"Which magic does {hero.name} study in the tome?", options)
    learn_spell(after, hero, catalogue.spell_lists[chosen])
    after.add("The tome has no more to teach.")
    if holder := holding(after.roster, tome.number).holder:
        after.update(holder, items=tuple(item for item in holder.items if item != tome))
    after.roster = replace(after.roster, stash=tuple(item for item in after.roster.stash if item != tome))
