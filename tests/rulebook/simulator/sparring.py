"""Warriors made to order, and dice that are loaded or that fall in every possible way."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from random import Random

from rulebook.roster import Trait
from rulebook.ruleset import Ruleset
from rulebook.scenarios.forces import Fighter, Force, Gear, Lineup
from rulebook.scenarios.muster import Muster
from rulebook.simulator.field import Field
from rulebook.simulator.hosts import hosts_of

RULES = Ruleset()
HUMAN = {"M": 4, "WS": 3, "BS": 3, "S": 3, "T": 3, "W": 1, "I": 3, "A": 1, "Ld": 7}


def man(*keys, models=1, kind="hero", leader=False, unit="warrior", traits=(), **profile):
    """`keys` are his items ("axe", or "axe/gromril"), spells, skills and rules."""
    catalogue, parts = RULES.catalogue, [key.partition("/") for key in keys]
    items = catalogue.items
    spells = [catalogue.spells[key] for key in keys if key in catalogue.spells]
    return Fighter(
        "",
        0,
        "",
        kind,
        models=models,
        leader=leader,
        casts=any(spell.spell_list != "prayers-of-sigmar" for spell in spells),
        profile=HUMAN | profile,
        gear=tuple(Gear(key, items[key].name, material) for key, _, material in parts if key in items),
        qualities=tuple(key for key, _, _ in parts),
        unit_key=unit,
        traits=(*traits, *(Trait("spell", spell.key, spell.name) for spell in spells)),
    )


def band(number, *men, list_key="reikland", part="warband", defends=False):
    named = (
        replace(each, key=f"{number}-1-{place}", number=place, name=f"Man {place}") for place, each in enumerate(men, 1)
    )
    force = Force(f"Band {number}", list_key, 100, tuple(named), part)
    return Lineup(number, (force,), defends, f"Player {number}")


def hosts(*sides, ground=()):
    """A side is a lineup, or one warrior."""
    lineups = (side if isinstance(side, Lineup) else band(number, side) for number, side in enumerate(sides, 1))
    return hosts_of(Muster(tuple(lineups)), ground, RULES.catalogue)


def table(*sides, ground=()):
    """Every model, side after side, all in the middle of the table."""
    return models_of(hosts(*sides, ground=ground))


def models_of(prepared, chance=Random(1)):  # noqa: B008 (seeding one takes longer than an attack)
    field = Field(prepared, chance)
    field.round = 1
    return [model for side in field.sides for model in side.models]


def lock(model, *foes):
    for foe in foes:
        model.foes.append(foe)
        foe.foes.append(model)


class Loaded:
    """Dice that show these faces. Throwing more or fewer is a failure."""

    def __init__(self, *faces):
        self.faces = list(faces)

    def __enter__(self):
        return lambda: self.faces.pop(0)

    def __exit__(self, error, *_):
        assert error or not self.faces, f"not thrown: {self.faces}"


def every_way(event):
    """The exact chance of each thing that `event(d6)` returns, by running it for every fall of its dice."""
    ways, faces, thrown = Counter(), [], 0

    def d6():
        nonlocal thrown
        thrown += 1
        if thrown > len(faces):
            faces.append(1)
        return faces[thrown - 1]

    while True:
        thrown = 0
        ways[event(d6), len(faces)] += 1
        while faces and faces[-1] == 6:
            faces.pop()
        if not faces:
            break
        faces[-1] += 1
    chances = Counter()
    for (result, dice), count in ways.items():
        chances[result] += Fraction(count, 6**dice)
    return dict(chances)
