"""Drawing up a new warband. Each edit takes a roster and gives the next, or refuses.

An edit that breaks a limit is refused. Overspending is not: a player may try things out, and `legality.problems`
says what is left to mend.
"""

from dataclasses import replace

from rulebook.refusal import Refusal
from rulebook.roster import Roster, Trait, Warrior
from rulebook.warbands.catalogue import Catalogue
from rulebook.warbands.entries import Spell
from rulebook.warbands.limits import group_problem, joining_problem
from rulebook.warbands.mutations import add_mutation
from rulebook.warbands.names import spare_name, warrior_name
from rulebook.warbands.outfitting import buy_item, offers

# The boon that remembers each spell list's starting rolls, so that hiring a caster again does not roll again.
_STARTING_ROLLS = "starting_spell_rolls"


def start_over(roster: Roster, catalogue: Catalogue, list_key: str) -> Roster:
    """A roster from this list with only its leader on it."""
    return hire(_emptied(roster, catalogue, list_key), catalogue, catalogue.warband_list(list_key).leader.key)


def ready_made(roster: Roster, catalogue: Catalogue, list_key: str) -> Roster:
    """The list's own legal roster, in place of whatever was there."""
    roster = _emptied(roster, catalogue, list_key)
    for recruit in catalogue.warband_list(list_key).ready_made:
        number = roster.next_warrior_number()
        roster = hire(roster, catalogue, recruit.unit, recruit.name, recruit.models)
        for key in recruit.items:
            roster = buy_item(roster, catalogue, number, key)
        for key in recruit.mutations:
            roster = add_mutation(roster, catalogue, number, key)
    return roster


def _emptied(roster: Roster, catalogue: Catalogue, list_key: str) -> Roster:
    if problem := catalogue.withheld(catalogue.warband_list(list_key)):
        raise Refusal(problem, "HOUSE-2")
    return replace(roster, list_key=list_key, warriors=(), stash=())


def hire(roster: Roster, catalogue: Catalogue, unit_key: str, name: str = "", models: int = 1) -> Roster:
    unit = catalogue.unit(roster.list_key, unit_key)
    if problem := group_problem(unit, models) or joining_problem(roster, catalogue, unit, models):
        raise Refusal(problem, "BAND-1")
    number = roster.next_warrior_number()
    return with_spells_rolled(enlist(roster, catalogue, unit_key, name, models), catalogue, number)


def with_spells_rolled(roster: Roster, catalogue: Catalogue, number: int) -> Roster:
    """BAND-4: a caster who is hired again while founding knows what was rolled for him before."""
    unit = catalogue.unit(roster.list_key, roster.warrior(number).unit)
    for face in roster.boons.get(_STARTING_ROLLS, {}).get(unit.spell_list, [])[: unit.starting_spells]:
        if face not in faces_rolled_again(roster.warrior(number), catalogue, unit.spell_list):
            roster = learn_starting_spell(roster, catalogue, number, face)
    return roster


def enlist(roster: Roster, catalogue: Catalogue, unit_key: str, name: str = "", models: int = 1) -> Roster:
    """Whatever the limits. He takes the next warrior number, and has his free dagger if his list gives one."""
    unit = catalogue.unit(roster.list_key, unit_key)
    if unit.kind == "hired-sword":
        raise Refusal(f"The {unit.name} is a hired sword, and is not on this warband's list.")
    number = roster.next_warrior_number()
    in_a_group = unit.kind == "henchman" and unit.limit != 1
    warrior = Warrior(
        number=number,
        name=warrior_name(roster, name or spare_name(roster, unit.called(2 if in_a_group else 1)), number),
        unit=unit.key,
        kind=unit.kind,
        base=dict(unit.profile),
        paid=unit.cost,
        models=models,
        experience=unit.experience,
        advanced_to=unit.experience,
        leader=unit.leader and roster.leader is None,
        skill_lists=unit.skill_lists,
    )
    roster = roster.with_warrior(warrior)
    for offer in offers(roster, catalogue, number, [key for key, item in catalogue.items.items() if item.first_free]):
        if offer.item.free and not offer.problem:
            return buy_item(roster, catalogue, number, offer.item.key)
    return roster


def dismiss(roster: Roster, number: int) -> Roster:
    """Before founding he was never paid, so he leaves no trace."""
    warrior = roster.warrior(number)
    if warrior.leader:
        raise Refusal(f"{warrior.name} leads the warband, and it cannot be founded without its leader.", "BAND-1")
    return replace(roster, warriors=tuple(other for other in roster.warriors if other.number != number))


def rename(roster: Roster, number: int, name: str) -> Roster:
    return roster.with_warrior(replace(roster.warrior(number), name=warrior_name(roster, name, number)))


def resize_problem(roster: Roster, catalogue: Catalogue, number: int, models: int) -> str:
    """A group may always shrink, even while the roster is over some limit."""
    warrior = roster.warrior(number)
    unit = catalogue.unit(roster.list_key, warrior.unit)
    more = models - warrior.models
    return group_problem(unit, models) or (joining_problem(roster, catalogue, unit, more) if more > 0 else "")


def resize(roster: Roster, catalogue: Catalogue, number: int, models: int) -> Roster:
    if problem := resize_problem(roster, catalogue, number, models):
        raise Refusal(problem, "BAND-1", field="models")
    return roster.with_warrior(replace(roster.warrior(number), models=models))


def spells_to_roll(warrior: Warrior, list_key: str, catalogue: Catalogue) -> int:
    unit = catalogue.unit(list_key, warrior.unit)
    known = sum(trait.kind == "spell" for trait in warrior.traits)
    return max(0, unit.starting_spells - known) if unit.spell_list else 0


def spell_list_to_roll(roster: Roster, catalogue: Catalogue, number: int) -> str:
    """The list that this caster's starting spell comes from. It is rolled once only."""
    warrior = roster.warrior(number)
    if not spells_to_roll(warrior, roster.list_key, catalogue):
        raise Refusal(f"{warrior.name} has no starting spell left to roll.", "BAND-4")
    return catalogue.unit(roster.list_key, warrior.unit).spell_list


def faces_rolled_again(caster: Warrior, catalogue: Catalogue, spell_list: str) -> list[int]:
    """Those of the spells that he knows, and of those that are banned."""
    return [each.roll for each in catalogue.spells_of(spell_list) if caster.has(each.key) or catalogue.ban_on(each)]


def learn_starting_spell(roster: Roster, catalogue: Catalogue, number: int, face: int) -> Roster:
    spell_list = spell_list_to_roll(roster, catalogue, number)
    spell = next((spell for spell in catalogue.spells_of(spell_list) if spell.roll == face), None)
    if spell is None:
        raise Refusal(f"A D6 shows 1 to 6, so it cannot show {face}.")
    warrior = roster.warrior(number)
    if catalogue.ban_on(spell):
        raise Refusal(f"A {face} is {spell.name}, which a house rule bans. Roll again.", "HOUSE-2")
    if warrior.has(spell.key):
        raise Refusal(f"A {face} is {spell.name}, which {warrior.name} knows already. Roll again.", "BAND-4")
    roster = roster.with_warrior(replace(warrior, traits=(*warrior.traits, spell_trait(spell))))
    rolls = dict(roster.boons.get(_STARTING_ROLLS, {}))
    rolls[spell_list] = list(dict.fromkeys([*rolls.get(spell_list, []), face]))
    return replace(roster, boons={**roster.boons, _STARTING_ROLLS: rolls})


def spell_trait(spell: Spell) -> Trait:
    difficulty = f"Difficulty {spell.difficulty}." if spell.difficulty else "Needs no roll."
    return Trait("spell", spell.key, spell.name, f"{difficulty} {spell.text}")
