"""A whole pitched battle, from what was agreed and a source of dice."""

from dataclasses import dataclass

from rulebook.generator.chance import RollOff, Source, roll_off
from rulebook.generator.markers import Marker, place_markers
from rulebook.generator.missions import Mission, roll_missions
from rulebook.generator.tables import Deployment, generator_tables, row_for
from rulebook.generator.terrain import Terrain, lay_terrain

LARGEST_SIZE = 20_000
# Whether each of the two sides has any.
WIZARDS = {"both": (True, True), "first": (True, False), "second": (False, True), "neither": (False, False)}


@dataclass(frozen=True)
class Terms:
    """GEN-1: what the players agree first."""

    size: int
    feet: int
    wizards: str  # a key of WIZARDS


@dataclass(frozen=True)
class Game:
    """Pairs go by side."""

    terms: Terms
    terrain: Terrain
    deployment_roll: int
    deployment: Deployment
    zone_roll: RollOff  # its winner picks a zone, and deploys first
    markers: tuple[Marker, ...]  # none, if no mission uses them
    missions: tuple[tuple[Mission, ...], ...]
    first_turn: tuple[RollOff, ...]  # GEN-8: one throw of the dice, read for whichever side finishes deploying first


def generate(source: Source, terms: Terms) -> Game:
    terrain, roll, wizards = lay_terrain(source, terms.feet), source("deployment", 6), WIZARDS[terms.wizards]
    missions = tuple(roll_missions(source, side, enemy_wizards=wizards[1 - side]) for side in (0, 1))
    wanted = any(mission.uses_markers for pair in missions for mission in pair)
    return Game(
        terms,
        terrain,
        roll,
        row_for(generator_tables().deployments, roll),
        roll_off(source, "zones"),
        place_markers(source, terrain) if wanted else (),
        missions,
        tuple(roll_off(source, "first-turn", favoured=side) for side in (0, 1)),
    )
