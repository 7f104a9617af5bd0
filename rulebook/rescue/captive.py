"""The captive on the table (RES-3), and on his way home (RES-8)."""

from dataclasses import replace

from rulebook.captives import fates
from rulebook.rescue.figures import figures
from rulebook.roster import Item, Roster
from rulebook.scenarios.forces import Fighter
from rulebook.scenarios.muster import muster_force
from rulebook.warbands.catalogue import Catalogue


def as_found(home: Roster, number: int, prefix: str, catalogue: Catalogue) -> Fighter:
    """With no magic, and no gear but a knife. `prefix` starts the keys of his warband's fighters."""
    hero = home.warrior(number)
    unit, knife = catalogue.unit(home.list_key, hero.unit), catalogue.items[figures().knife]
    armed = bool(unit.equipment) and knife.category not in unit.barred
    hero = replace(
        hero,
        status="active",
        misses=0,
        items=(Item(0, knife.key, knife.name),) if armed else (),
        traits=tuple(trait for trait in hero.traits if trait.kind != "spell"),
    )
    units, qualities = {number: f"{unit.name}, the captive"}, {number: catalogue.qualities(home.list_key, hero)}
    return muster_force(replace(home, warriors=(hero,)), prefix, 0, units, qualities=qualities).warriors[0]


def rescued(home: Roster, number: int, captor: Roster | None) -> tuple[Roster, Roster | None]:
    """His roster and his captor's. What can be plundered stays behind; a garrison has no stash for it (SCN-3)."""
    home = fates.come_home(home, number)
    hero = home.warrior(number)
    gear = fates.plunder(hero)
    stripped = replace(hero, items=tuple(item for item in hero.items if item not in gear))
    return home.with_warrior(stripped), captor and fates.stashed(gear, captor)
