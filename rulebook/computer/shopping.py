"""How the computer spends a warband's treasury between battles."""

from collections.abc import Iterator
from dataclasses import replace

from rulebook.computer import arming, enlisting
from rulebook.computer.purchases import Purchase
from rulebook.recruiting.hired_swords import races_of, upkeep
from rulebook.roster import Roster
from rulebook.trading.gear import Stall
from rulebook.warbands.catalogue import Catalogue
from rulebook.warbands.limits import most_models

_HERO_IN_HAND = 50  # gc that it keeps back from luxuries, to replace the next hero who falls


def plan(stall: Stall, gold: int, *, careful: bool = False) -> list[Purchase]:
    """In order. Once it has been carried out a new plan is empty, unless this one ended with dice.

    `careful` is for a person's warband: it makes good their losses, and neither sells nor splashes out.
    """
    purchases: list[Purchase] = []
    while not (purchases and purchases[-1].needs_dice):
        spare = max(0, gold - upkeep_due(stall.roster, stall.rules.catalogue))
        wanted = _wishes(stall, spare, careful)
        if (purchase := next((each for each in wanted if each.price <= spare), None)) is None:
            break
        purchases.append(purchase)
        stall, gold = replace(stall, roster=purchase.roster), gold - purchase.price
    return purchases


def upkeep_due(roster: Roster, catalogue: Catalogue) -> int:
    """After a battle in which all who are fit take part."""
    fit = [warrior for warrior in roster.active if not warrior.misses]
    races = races_of(fit, roster.list_key, catalogue)
    return sum(each.models * upkeep(catalogue.unit(roster.list_key, each.unit), races) for each in fit)


def full_strength(roster: Roster, catalogue: Catalogue) -> int:
    """The models in its list's ready-made warband. A list that can no longer be founded has none to go by."""
    warband_list = catalogue.warband_list(roster.list_key)
    return sum(recruit.models for recruit in warband_list.ready_made) or 2 * warband_list.max_models // 3


def is_spent(roster: Roster, catalogue: Catalogue) -> bool:
    """BAND-5: too few to be founded as a warband, so a fresh start would do better."""
    return roster.models < catalogue.warband_list(roster.list_key).min_models


def _wishes(stall: Stall, gold: int, careful: bool) -> Iterator[Purchase]:
    roster, catalogue = stall.roster, stall.rules.catalogue
    strength = full_strength(roster, catalogue)
    yield from arming.from_the_stash(stall)
    yield from arming.necessities(stall)
    vacancies = list(enlisting.heroes(stall, only_the_lost=careful))
    yield from vacancies
    # Heroes find the wyrdstone, so it saves for one unless the ranks are dangerously thin.
    yield from enlisting.henchmen(stall, gold, (2 * strength // 3 if vacancies else strength) - roster.models)
    if careful:
        return
    yield from arming.leftovers(stall)
    if vacancies:
        return
    yield from arming.comforts(stall)
    yield from enlisting.henchmen(stall, gold, most_models(roster, catalogue))
    yield from enlisting.hired_swords(stall, gold - _HERO_IN_HAND)
    yield from (each for each in arming.luxuries(stall) if each.price <= gold - _HERO_IN_HAND)
