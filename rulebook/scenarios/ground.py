"""What a territory's enhancements change on the table, and for whom (ENH-1, ENH-4 to ENH-7)."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from rulebook.scenarios.forces import Lineup
from rulebook.scenarios.muster import Muster
from rulebook.warbands.catalogue import Catalogue
from rulebook.wording import listed

PINNED = "pinned-scenario"
_SIGMARITES = ("witch-hunters", "sisters-of-sigmar")


@dataclass(frozen=True)
class Effect:
    key: str  # the enhancement's
    name: str
    rule: str
    text: str
    sides: tuple[int, ...]  # those that it applies to
    overrides_set_up: bool = False  # SCN-2


def effects(built: Collection[str], muster: Muster, catalogue: Catalogue) -> list[Effect]:
    """One that applies to nobody in this battle is left out."""
    return [effect for effect in _every_effect(muster, catalogue) if effect.key in built and effect.sides]


def _every_effect(muster: Muster, catalogue: Catalogue) -> Iterator[Effect]:
    everybody = tuple(muster.numbered)
    owner = [side for side in muster.sides if side.defends]

    tower = "A large tower stands in the middle of the table."
    if owner:
        text = f"{tower} {owner[0].name} may set up in it, whatever the scenario says."
        yield Effect("tower", "Tower", "ENH-1", text, _numbers(owner), overrides_set_up=True)
        text = f"{owner[0].name} may place the terrain, and must set up first, whatever the scenario says."
        yield Effect("fortified", "Fortified", "ENH-7", text, _numbers(owner), overrides_set_up=True)
    else:
        text = f"{tower} Its owner is not here, so it changes nobody's set-up."
        yield Effect("tower", "Tower", "ENH-1", text, everybody)

    yield Effect("rubble", "Rubble", "ENH-4", "The whole table is difficult ground, for every side.", everybody)

    faithful = [
        side for side in muster.sides if any(catalogue.is_among(band.list_key, _SIGMARITES) for band in side.warbands)
    ]
    text = f"+2 to the rout tests of {listed(side.name for side in faithful)}."
    yield Effect("altar", "Altar", "ENH-5", text, _numbers(faithful))

    casters = [key for key, fighter in muster.fighters.items() if fighter.casts]
    text = f"+1 to the casting rolls of {listed(map(muster.title, casters))}."
    yield Effect("totem", "Totem", "ENH-6", text, tuple(dict.fromkeys(muster.side_of[key].number for key in casters)))


def _numbers(sides: list[Lineup]) -> tuple[int, ...]:
    return tuple(side.number for side in sides)
