"""BAND-1: hired swords in a new warband, and taking a warband that was drawn up elsewhere into a campaign."""

from dataclasses import replace

from rulebook.recruiting.hired_swords import take_on
from rulebook.refusal import Refusal
from rulebook.roster import Roster, Warrior
from rulebook.ruleset import Ruleset
from rulebook.warbands.catalogue import Catalogue
from rulebook.warbands.founding import enlist, with_spells_rolled
from rulebook.warbands.mutations import add_mutation, mutations_of
from rulebook.warbands.outfitting import buy_item


def hire_sword(roster: Roster, rules: Ruleset, key: str, kit: int = 0, name: str = "") -> Roster:
    hired = take_on(roster, rules.catalogue, key, kit, name, mounts=rules.settings.mounts)
    return with_spells_rolled(hired, rules.catalogue, roster.next_warrior_number())


def hired_again(saved: Roster, draft: Roster, rules: Ruleset) -> Roster:
    """The saved warband in place of the draft, bought anew at these rules' prices. Only the draft's own rolls count.

    Limits are left to `legality.problems`, so that the order in which the warriors were hired does not matter.
    """
    if problem := rules.catalogue.withheld(rules.catalogue.warband_list(saved.list_key)):
        raise Refusal(problem, "HOUSE-2")
    roster = replace(draft, list_key=saved.list_key, name=saved.name, warriors=(), stash=())
    for warrior in saved.active:
        if warrior.kind == "hired-sword":
            roster = hire_sword(roster, rules, warrior.unit, _kit_of(warrior, rules.catalogue), warrior.name)
        else:
            roster = _enlisted_again(roster, rules.catalogue, warrior)
    return roster


def _enlisted_again(roster: Roster, catalogue: Catalogue, warrior: Warrior) -> Roster:
    number = roster.next_warrior_number()
    roster = enlist(roster, catalogue, warrior.unit, warrior.name, warrior.models)
    if not any(item.free for item in warrior.items):
        roster = roster.with_warrior(replace(roster.warrior(number), items=()))
    for item in warrior.items:
        if not item.free:
            roster = buy_item(roster, catalogue, number, item.key, item.material)
    for key in mutations_of(warrior):
        roster = add_mutation(roster, catalogue, number, key)
    return with_spells_rolled(roster, catalogue, number)


def _kit_of(hireling: Warrior, catalogue: Catalogue) -> int:
    carried, sword = tuple(item.key for item in hireling.items), catalogue.hired_swords.get(hireling.unit)
    return sword.gear.index(carried) if sword and carried in sword.gear else 0
