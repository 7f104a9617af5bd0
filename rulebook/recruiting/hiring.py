"""HIRE-1 and HIRE-3: new heroes, groups and hired swords between battles, and what they cost."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rulebook.recruiting.hired_swords import take_on
from rulebook.refusal import Refusal
from rulebook.roster import Roster, Warrior
from rulebook.warbands.catalogue import Catalogue
from rulebook.warbands.entries import Unit
from rulebook.warbands.founding import enlist
from rulebook.warbands.limits import group_problem, joining_problem, models_of
from rulebook.warbands.mutations import add_mutation
from rulebook.warbands.rating import Line

FAVOUR = "returned-favour"
LEADER_FOR_HIRE = "leader-for-hire"  # the boon of a warband that has fought its battle without him


@dataclass(frozen=True)
class Hire:
    """The roster as it would be, so that a page can show the very price that is then paid."""

    roster: Roster
    number: int  # of the warrior or group
    receipt: tuple[Line, ...]
    rule: str

    @property
    def warrior(self) -> Warrior:
        return self.roster.warrior(self.number)

    @property
    def price(self) -> int:
        return sum(line.amount for line in self.receipt)


def without_boon(roster: Roster, key: str) -> Roster:
    return replace(roster, boons={other: boon for other, boon in roster.boons.items() if other != key})


def vacancy_problem(roster: Roster, catalogue: Catalogue, unit: Unit, models: int = 1) -> str:
    """Why a new hero or group of this type cannot be hired, whatever the treasury holds. Empty if it can."""
    if unit.leader and not models_of(roster, unit.key):
        if unit.key not in catalogue.recruiting.replaceable_leaders:
            return f"No new {unit.name} can be hired: a lost leader is succeeded by one of the heroes."
        if LEADER_FOR_HIRE not in roster.boons:
            return f"A new {unit.name} can be hired once the warband has fought a battle without one."
    return group_problem(unit, models) or joining_problem(roster, catalogue, unit, models)


def most_in_new_group(roster: Roster, catalogue: Catalogue, unit: Unit) -> int:
    models = 0
    while not vacancy_problem(roster, catalogue, unit, models + 1):
        models += 1
    return models


def quote(
    roster: Roster, catalogue: Catalogue, unit: Unit, name: str = "", models: int = 1, mutations: Sequence[str] = ()
) -> Hire:
    """Whatever the limits."""
    number = roster.next_warrior_number()
    roster = enlist(roster, catalogue, unit.key, name, models)
    for key in mutations:
        roster = add_mutation(roster, catalogue, number, key)
    receipt = [Line(unit.called(models), f"{models} × {unit.cost}" if models > 1 else "", models * unit.cost)]
    for trait in roster.warrior(number).traits:
        doubled = trait.paid != catalogue.mutations[trait.key].price
        receipt.append(Line(trait.name, "double, as a further mutation" if doubled else "", trait.paid))
    return Hire(roster, number, tuple(receipt), "HIRE-1")


def hire_new(
    roster: Roster, catalogue: Catalogue, key: str, name: str = "", models: int = 1, mutations: Sequence[str] = ()
) -> Hire:
    """A caster has his starting spell still to roll."""
    if (unit := catalogue.warband_list(roster.list_key).units.get(key)) is None:
        raise Refusal("This warband's list has no such warrior.", "HIRE-1")
    if problem := vacancy_problem(roster, catalogue, unit, models):
        raise Refusal(problem, "HIRE-1")
    if unit.mutations == "required" and not mutations:
        raise Refusal(f"Every {unit.name} needs at least one mutation.", "BAND-4")
    hire = quote(roster, catalogue, unit, name, models, mutations)
    if not unit.leader:
        return hire
    warriors = tuple(replace(each, leader=each.number == hire.number) for each in hire.roster.warriors)
    return replace(hire, roster=without_boon(replace(hire.roster, warriors=warriors), LEADER_FOR_HIRE))


def hire_sword(
    roster: Roster,
    catalogue: Catalogue,
    key: str,
    kit: int = 0,
    name: str = "",
    *,
    mounts: bool = False,
    as_favour: bool = False,
) -> Hire:
    if as_favour and FAVOUR not in roster.boons:
        raise Refusal("Nobody owes this warband a favour.", "HIRE-5")
    number = roster.next_warrior_number()
    roster = take_on(roster, catalogue, key, kit, name, mounts=mounts)
    hireling = roster.warrior(number)
    if as_favour:
        roster = without_boon(roster.with_warrior(replace(hireling, paid=0)), FAVOUR)
        return Hire(roster, number, (Line("Fee", "waived, to return a favour", 0),), "HIRE-5")
    return Hire(roster, number, (Line("Fee", "", hireling.paid),), "HIRE-3")
