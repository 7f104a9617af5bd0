"""The rules that an imported roster breaks. None of them stops the import."""

from collections.abc import Iterator
from dataclasses import replace

from rulebook.roster import Roster, Warrior
from rulebook.ruleset import Ruleset
from rulebook.trading.using import use_problem
from rulebook.warbands import limits
from rulebook.warbands.costs import cost
from rulebook.warbands.entries import HiredSword, Unit
from rulebook.warbands.founding import spells_to_roll
from rulebook.warbands.mutations import mutations_of
from rulebook.warbands.outfitting import carrying_problem
from rulebook.wording import counted, listed

Fault = tuple[str, str]  # a sentence, and its rule's id


def broken_rules(roster: Roster, rules: Ruleset, gold: int) -> list[Fault]:
    faults = [*_numbers(roster, rules), *_overspending(roster, rules, gold), *_bans(roster, rules)]
    for warrior in roster.active:
        unit = rules.catalogue.unit(roster.list_key, warrior.unit)
        found = [*_place(roster, rules, warrior, unit), *_growth(rules, warrior, unit), *_gear(roster, rules, warrior)]
        faults += [(f"{warrior.name}: {problem}", rule) for problem, rule in found if problem]
    return [fault for fault in dict.fromkeys(faults) if fault[0]]


def _numbers(roster: Roster, rules: Ruleset) -> Iterator[Fault]:
    catalogue = rules.catalogue
    own = catalogue.lists[roster.list_key]
    if not roster.leader:
        yield "The warband has no hero to lead it.", "BAND-1"
    if (size := limits.size(roster, catalogue)) < own.min_models:
        yield f"A warband needs at least {own.min_models} models, and this has {size}.", "BAND-1"
    if problem := limits.size_problem(roster, catalogue):
        yield f"{problem} It has {size}.", "BAND-1"
    if problem := limits.heroes_problem(roster, catalogue):
        yield f"{problem} This has {len(roster.heroes)}.", "BAND-1"
    for key in dict.fromkeys(warrior.unit for warrior in roster.active):
        unit = catalogue.unit(roster.list_key, key)
        if not unit.imported:
            yield limits.type_problem(roster, unit), "HIRE-3" if unit.kind == "hired-sword" else "BAND-1"


def _overspending(roster: Roster, rules: Ruleset, gold: int) -> Iterator[Fault]:
    """Only a warband with nothing to show for any battle is held to its starting gold."""
    own = rules.catalogue.lists[roster.list_key]
    new = all(each.experience <= rules.catalogue.unit(own.key, each.unit).experience for each in roster.active)
    if new and not own.imported and (worth := cost(roster) + gold) > own.starting_gold:
        has = f"its warriors, gear and gold come to {worth} gc"
        yield f"The warband seems not to have fought yet, but {has}, and it starts with {own.starting_gold}.", "BAND-1"


def _bans(roster: Roster, rules: Ruleset) -> Iterator[Fault]:
    catalogue, banned = rules.catalogue, rules.banned
    names = [catalogue.lists[roster.list_key].name] if roster.list_key in banned.lists else []
    names += [item.name for item in roster.all_items() if item.key in banned.items or item.material in banned.materials]
    for warrior in roster.active:
        if f"{roster.list_key}/{warrior.unit}" in banned.units or warrior.unit in banned.hired_swords:
            names.append(catalogue.unit(roster.list_key, warrior.unit).name)
        names += [
            each.name for each in warrior.traits if each.key in {*banned.skills, *banned.spells, *banned.mutations}
        ]
    if names:
        yield f"The house rules ban {listed(dict.fromkeys(names))}.", "HOUSE-2"


def _place(roster: Roster, rules: Ruleset, warrior: Warrior, unit: Unit) -> Iterator[Fault]:
    if warrior.kind == "henchman" and unit.group_limit is not None and warrior.models > unit.group_limit:
        yield f"a group may have {unit.group_limit} models at most, and this has {warrior.models}.", "BAND-1"
    if warrior.kind == "hero" and unit.kind == "henchman" and not unit.may_be_promoted:
        yield f"no {unit.name} ever becomes a hero.", "POST-6"
    own = rules.catalogue.lists[roster.list_key]
    if (
        isinstance(unit, HiredSword)
        and not (unit.imported or own.imported)
        and not rules.catalogue.is_among(own.key, unit.hired_by)
    ):
        yield f"no {unit.name} will work for this warband.", "HIRE-3"
    if unit.mutations == "required" and not mutations_of(warrior):
        yield f"every {unit.name} needs at least one mutation.", "BAND-4"
    if missing := spells_to_roll(warrior, roster.list_key, rules.catalogue):
        noun = rules.catalogue.spell_lists[unit.spell_list].noun
        yield f"the file lacks {counted(missing, noun)} that every {unit.name} starts with.", "BAND-4"


def _growth(rules: Ruleset, warrior: Warrior, unit: Unit) -> Iterator[Fault]:
    has = f"has {warrior.experience} experience"
    if warrior.experience < unit.experience:
        yield f"{has}, but every {unit.name} starts with {unit.experience}.", "POST-4"
    if warrior.experience and not unit.gains_experience:
        yield f"{has}, but {unit.called(2)} never gain any.", "POST-4"
    elif warrior.experience > (most := rules.tables.most_experience(warrior.kind)):
        yield f"{has}, and the track ends at {most}.", "POST-4"
    if unit.imported:
        return
    natural = replace(warrior, items=(), changes=tuple(c for c in warrior.changes if c.source in ("advance", "injury")))
    allowed = dict(unit.maxima or {})
    for trait, raised in rules.tables.maximum_raised_by.items():
        allowed[raised] = allowed.get(raised, 0) + warrior.has(trait)
    for key, figure in natural.profile.items() if unit.maxima else ():
        if figure > max(allowed[key], unit.profile[key]):
            yield f"{key} {figure} is above the most for {unit.called(2)}, which is {allowed[key]}.", "POST-6"
    taken = sum(each.amount for each in warrior.changes if each.source == "advance")
    taken += sum(each.kind == "skill" for each in warrior.traits)
    due = rules.tables.advances_due(warrior.kind, unit.experience, warrior.experience)
    if warrior.kind == unit.kind and taken > due:  # a promoted henchman's came from two tracks
        yield f"has {counted(taken, 'advance')}, skills included, where that experience gives {due}.", "POST-6"


def _gear(roster: Roster, rules: Ruleset, warrior: Warrior) -> Iterator[Fault]:
    """By what he may use, which for a veteran is more than he could have bought at founding."""
    catalogue = rules.catalogue
    unit = catalogue.unit(roster.list_key, warrior.unit)
    if warrior.kind == "hired-sword":
        return
    known = tuple(
        each for each in warrior.items if each.key in catalogue.items and not catalogue.items[each.key].imported
    )
    if problem := carrying_problem(known, unit, catalogue):
        yield problem, "BAND-2"
    for item in {each.key: each for each in known if not each.free and not unit.imported}.values():
        needed = tuple(each for each in known if each.key == catalogue.items[item.key].needs)
        yield use_problem(roster, rules, replace(warrior, items=needed[:1]), item), "TRADE-4"
