"""Leaving a warband alive: when let go, or to defend its player's ground, for good or for a turn."""

from collections.abc import Collection
from dataclasses import replace

from rulebook.refusal import Refusal
from rulebook.roster import Roster, Trait, Warrior
from rulebook.trading.using import SHADOWLORDS_GIFTS
from rulebook.wording import counted

RETIRED = Trait("other", "retired", "Retired", "Left the warband to become a defence unit.")
DISMISSED = Trait("other", "dismissed", "Dismissed", "Was sent away from the warband.")
UNPAID = Trait("other", "unpaid", "Unpaid", "Left the warband for want of upkeep.")


def let_go(roster: Roster, number: int, models: int = 1, cause: Trait = DISMISSED) -> Roster:
    """HIRE-4: each model's gear goes to the stash, but for what is his own for good."""
    warrior = roster.warrior(number)
    carried = () if warrior.kind == "hired-sword" else warrior.items
    gear = [item for item in carried if not item.free and item.key not in SHADOWLORDS_GIFTS]
    left = (replace(item, number=new) for new, item in enumerate(gear * models, roster.next_item_number()))
    if models < warrior.models:
        warrior = replace(warrior, models=warrior.models - models)
    else:
        warrior = replace(warrior, status="gone", leader=False, items=(), traits=(*warrior.traits, cause))
    return replace(roster, stash=(*roster.stash, *left)).with_warrior(warrior)


def retire(roster: Roster, number: int) -> tuple[Roster, Warrior]:
    """WAR-2: the roster without the group, and the group as it leaves, with its gear."""
    group = roster.warrior(number)
    if group.status != "active":
        raise Refusal(f"{group.name} is no longer with {roster.name}.", "WAR-2")
    if group.kind != "henchman":
        raise Refusal(f"Only henchmen retire into a defence unit, and {group.name} is not one.", "WAR-2")
    if len(roster.active) == 1:
        raise Refusal(f"Nobody would be left in {roster.name}.", "WAR-2")
    return roster.with_warrior(replace(group, status="gone", items=(), traits=(*group.traits, RETIRED))), group


def lending_problem(roster: Roster, number: int, away: Collection[int]) -> str:
    """WAR-3: why this warrior cannot be detached, when those with the numbers `away` are already."""
    hero = roster.warrior(number)
    if hero not in roster.heroes:
        return f"{hero.name} is not one of the heroes with {roster.name}."
    if number in away:
        return f"{hero.name} has been sent already."
    if hero.misses:
        return f"{hero.name} must miss {counted(hero.misses, 'game')}, and so can defend nothing."
    if all(other.number in (number, *away) for other in roster.heroes):
        return f"One hero must stay with the warband, and {hero.name} is the last."
    return ""
