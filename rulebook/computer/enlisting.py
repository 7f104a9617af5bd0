"""Whom the computer would hire. Each function gives legal purchases, the most wanted first."""

from collections.abc import Iterator
from contextlib import suppress

from rulebook.computer.arming import usual_kit
from rulebook.computer.purchases import Enlist, HireSword, Purchase, Reinforce, SeekVeterans
from rulebook.recruiting import hiring, reinforcing
from rulebook.refusal import Refusal
from rulebook.trading.gear import Stall
from rulebook.warbands.entries import Unit
from rulebook.warbands.limits import models_of, size_problem
from rulebook.warbands.names import spare_name

_PLAIN_WEAPON = 3  # gc
_BATTLES_OF_UPKEEP = 3  # that it wants in hand before it takes on a hired sword


def heroes(stall: Stall, *, only_the_lost: bool) -> Iterator[Purchase]:
    roster, catalogue = stall.roster, stall.rules.catalogue
    warband_list = catalogue.warband_list(roster.list_key)
    units = [unit for unit in warband_list.units.values() if unit.kind == "hero"]
    for unit in sorted(units, key=lambda each: (not each.leader, -each.cost)):
        lost = any(each.unit == unit.key and each.status in ("dead", "gone") for each in roster.warriors)
        if hiring.vacancy_problem(roster, catalogue, unit) or (only_the_lost and not lost):
            continue
        cheapest = sorted(catalogue.on_offer(catalogue.mutations), key=lambda each: each.price)[:1]
        mutations = tuple([each.key for each in cheapest] if unit.mutations == "required" else ())
        yield from _enlisting(
            stall, unit, Enlist(unit.key, spare_name(roster, *warband_list.given_names), 1, mutations)
        )


def henchmen(stall: Stall, gold: int, most: int) -> Iterator[Purchase]:
    """At most so many. Groups are filled before new ones are raised, in the ready-made warband's proportions."""
    roster, catalogue = stall.roster, stall.rules.catalogue
    if most < 1 or size_problem(roster, catalogue, 1):
        return
    units = _scarcest_first(stall)
    groups = sorted((each for each in roster.active if each.kind == "henchman"), key=lambda each: each.models)
    for group in groups if reinforcing.PRISONER in roster.boons else ():
        with suppress(Refusal):
            hire = reinforcing.reinforce(roster, catalogue, group.number, with_prisoner=True)
            yield Purchase(Reinforce(group.number, with_prisoner=True), hire.roster, hire.price)
    for unit in units:
        for group in (each for each in groups if each.unit == unit.key):
            with suppress(Refusal):
                if group.experience and reinforcing.may_roll_for_veterans(roster):
                    if reinforcing.quote_recruit(roster, catalogue, group.number).price <= gold:
                        yield Purchase(SeekVeterans(), roster, needs_dice=True)
                else:
                    hire = reinforcing.reinforce(roster, catalogue, group.number)
                    yield Purchase(Reinforce(group.number), hire.roster, hire.price)
    for unit in units:
        kit = sum(catalogue.items[key].price for key in usual_kit(stall, unit.key)) or _PLAIN_WEAPON
        each = max(1, unit.cost + (kit if unit.equipment else 0))
        if (models := min(gold // each, most, hiring.most_in_new_group(roster, catalogue, unit))) > 0:
            yield from _enlisting(stall, unit, Enlist(unit.key, models=models))


def hired_swords(stall: Stall, gold: int) -> Iterator[Purchase]:
    """One at a time, the best whom it can afford to keep."""
    roster, rules = stall.roster, stall.rules
    if any(warrior.kind == "hired-sword" for warrior in roster.active):
        return
    favour = hiring.FAVOUR in roster.boons
    for sword in sorted(rules.catalogue.hired_swords.values(), key=lambda each: -each.rating):
        if (0 if favour else sword.cost) + _BATTLES_OF_UPKEEP * sword.upkeep <= gold:
            with suppress(Refusal):
                mounts = rules.settings.mounts
                hire = hiring.hire_sword(roster, rules.catalogue, sword.key, mounts=mounts, as_favour=favour)
                yield Purchase(HireSword(sword.key, favour), hire.roster, hire.price, bool(sword.spell_list))


def _scarcest_first(stall: Stall) -> list[Unit]:
    """The ready-made warband's kinds of henchman, then any other that needs no upkeep."""
    warband_list = stall.rules.catalogue.warband_list(stall.roster.list_key)

    def plenty(unit: Unit) -> tuple[bool, float, int]:
        usual = sum(recruit.models for recruit in warband_list.ready_made if recruit.unit == unit.key)
        return not usual, models_of(stall.roster, unit.key) / max(1, usual), unit.cost

    units = (unit for unit in warband_list.units.values() if unit.kind == "henchman")
    return sorted((unit for unit in units if not unit.upkeep), key=plenty)


def _enlisting(stall: Stall, unit: Unit, act: Enlist) -> Iterator[Purchase]:
    with suppress(Refusal):
        hire = hiring.hire_new(stall.roster, stall.rules.catalogue, act.unit, act.name, act.models, act.mutations)
        yield Purchase(act, hire.roster, hire.price, needs_dice=bool(unit.spell_list))
