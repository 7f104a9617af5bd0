"""Who may leave a warband to defend its player's ground: henchmen for good, and a hero for a turn."""

from collections.abc import Collection
from dataclasses import replace

from rulebook.refusal import Refusal
from rulebook.roster import Roster, Trait, Warrior
from rulebook.wording import counted

RETIRED = Trait("other", "retired", "Retired", "Left the warband to become a defence unit.")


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
