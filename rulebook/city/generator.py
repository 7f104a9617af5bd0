"""From a seed to a whole city."""

import cmath
import math
from random import Random

from rulebook.city.cells import SHORTEST_SIDE, Cells, divide
from rulebook.city.names import draw_names
from rulebook.city.plan import MARGIN, City, Landmarks, Line, Place
from rulebook.city.plane import corners, dot, middle, rounded, unit
from rulebook.city.river import River, lead_river
from rulebook.refusal import Refusal

FEWEST_PLAYERS = 2
MOST_PLAYERS = 24
_PLACES_A_PLAYER = 5
_FEWEST_PLACES = 12
_SHARE_OF_A_RARE_TYPE = 0.125  # each of park, necropolis and tainted


def generate(seed: str, players: int) -> City:
    """The same seed and number of players always give the same city."""
    if not FEWEST_PLAYERS <= players <= MOST_PLAYERS:
        raise Refusal(f"A city can be drawn for {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not for {players}.")
    chance = Random(seed)
    while True:  # most first tries will do
        cells = divide(chance, max(_FEWEST_PLACES, _PLACES_A_PLAYER * players))
        if _is_clear(cells) and (river := lead_river(chance, cells)) and (city := _settle(chance, cells, river)):
            return city


def _is_clear(cells: Cells) -> bool:
    """Whether the cells tile the city, with every border plain to see."""
    return (
        all(shape.is_valid for shape in cells.shapes)
        and not cells.wall.interiors
        and math.isclose(sum(shape.area for shape in cells.shapes), cells.wall.area)
        and all(abs(a - b) >= SHORTEST_SIDE for shared in cells.shared for a, b in shared.values())
    )


def _settle(chance: Random, cells: Cells, river: River) -> City | None:
    dry = [cell for cell in range(len(cells.shapes)) if cell not in river.cells]
    heart = middle(cells.wall)
    crater = min(dry, key=lambda cell: abs(cells.centres[cell] - heart) + 400 * bool(cells.walled[cell]))
    types = _zone(chance, cells, river, crater)
    gates = _gates(chance, cells, types)
    if len(gates) < 2:
        return None

    bridged = range(chance.randrange(2), len(river.crossings), 2)
    kinds = dict(enumerate(types)) | dict.fromkeys(gates, "gate") | {crater: "crater"}
    kinds |= {river.cells[crossing]: "bridge" for crossing in bridged[::2]}
    names = draw_names(chance, list(kinds.values()))
    _, _, right, bottom = cells.wall.bounds
    return City(
        places=tuple(
            Place(cell + 1, names[cell], types[cell], _whole(corners(shape)), rounded(cells.centres[cell]))
            for cell, shape in enumerate(cells.shapes)
        ),
        borders=tuple(sorted((a + 1, b + 1) for a, shared in enumerate(cells.shared) for b in shared if a < b)),
        landmarks=Landmarks(
            width=round(right) + MARGIN,
            height=round(bottom) + MARGIN,
            wall=_whole(corners(cells.wall)),
            gates=_whole(list(gates.values())),
            river=_whole(river.course),
            bridges=_whole([river.crossings[crossing] for crossing in bridged]),
            crater=rounded(cells.centres[crater]),
        ),
    )


def _whole(spots: list[complex]) -> Line:
    return tuple(rounded(at) for at in spots)


def _zone(chance: Random, cells: Cells, river: River, crater: int) -> list[str]:
    """TER-1. The taint spreads from the crater; parks and graveyards lie far apart, so that every home is near some."""
    count = len(cells.shapes)
    each = int(count * _SHARE_OF_A_RARE_TYPE + 0.4)
    types = dict.fromkeys(river.cells, "riverfront")

    def distance(a: int, b: int) -> float:
        return abs(cells.centres[a] - cells.centres[b])

    tainted = [crater]
    for _ in range(max(each, 2) - 1):
        if edge := [cell for at in tainted for cell in cells.shared[at] if cell not in types and cell not in tainted]:
            tainted.append(min(edge, key=lambda cell: distance(cell, crater)))
    types |= dict.fromkeys(tainted, "tainted")

    def room(cell: int, kind: str) -> float:
        nearest = min(distance(cell, at) * (1 if other == kind else 2.5) for at, other in types.items())
        return min(nearest, 900) * chance.uniform(0.7, 1)

    for kind in ["necropolis", "park"] * each:
        types[max((cell for cell in range(count) if cell not in types), key=lambda cell: room(cell, kind))] = kind
    return [types.get(cell, "urban") for cell in range(count)]


def _gates(chance: Random, cells: Cells, types: list[str]) -> dict[int, complex]:
    """The gate of each urban cell that has one: up to four, facing different ways."""
    heart = middle(cells.wall)
    stretches = [
        (cell, (a + b) / 2)
        for cell, walled in enumerate(cells.walled)
        for a, b in walled
        if types[cell] == "urban" and abs(a - b) >= 130
    ]
    gates: dict[int, complex] = {}
    for bearing in (0.55, 2.6, 3.7, 5.75):
        way = cmath.rect(1, bearing + chance.uniform(-0.25, 0.25))
        free = [stretch for stretch in stretches if all(abs(stretch[1] - gate) > 500 for gate in gates.values())]
        if free:
            cell, at = max(free, key=lambda stretch: dot(unit(stretch[1] - heart), way))
            gates[cell] = at
    return gates
