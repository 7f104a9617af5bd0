"""PACK-1: a deployment diagram with the sides of one battle placed on it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import cos, radians, sin
from string import ascii_uppercase

from rulebook.scenarios.diagrams import DIAGRAMS, Box, Feature, Layout, Point, Zone
from rulebook.scenarios.muster import Muster

_DEPTH, _WIDTH_FOR_TWO, _WIDTH_FOR_SEVERAL = 48, 48, 72


@dataclass(frozen=True)
class Holder:
    """Whose a zone is."""

    letter: str
    name: str
    side: int | None  # None until it is known


@dataclass(frozen=True)
class Patch:
    holder: Holder
    box: Box
    turn: float  # degrees clockwise about the table's centre
    rounded: float
    letter_at: Point


@dataclass(frozen=True)
class Drawing:
    table: Box
    text: str
    layout: Layout
    holders: tuple[Holder, ...]
    patches: tuple[Patch, ...]
    streets: tuple[tuple[Box, float], ...]  # each with its turn

    @property
    def features(self) -> list[Feature]:
        return [feature for feature in self.layout.features if feature.kind != "street"]

    @property
    def size(self) -> str:
        return f"{self.table.width / 12:g}' by {self.table.height / 12:g}'"


def draw(deployment: str, muster: Muster | None = None) -> Drawing | None:
    """With no muster, for any two sides. None for a deployment that has no diagram."""
    if muster and len(muster.sides) < 2:
        muster = None
    sides = len(muster.sides) if muster else 2
    found = DIAGRAMS.get(deployment)
    if found is None or (layout := found.two if sides == 2 else found.several) is None:
        return None
    table = Box(0, 0, _WIDTH_FOR_TWO if sides == 2 else _WIDTH_FOR_SEVERAL, _DEPTH)
    holders = _holders(muster, sides, has_roles=any(zone.of != "everybody" for zone in layout.zones))
    turns = [360 * place / sides for place in range(sides)] if layout.spokes else [0]
    patches = []
    for zone in layout.zones:
        among = {"everybody": holders, "defender": holders[:1], "attackers": holders[1:]}[zone.of]
        if layout.spokes:
            placed = [(holder, zone.boxes[0], turn) for holder, turn in zip(among, turns, strict=True)]
        else:
            placed = [(holder, box, 0) for holder, box in _dealt(zone, among)]
        patches += [
            Patch(holder, box, turn, zone.rounded, _turned(zone.letter_at or box.middle, turn, table.middle))
            for holder, box, turn in placed
        ]
    streets = tuple((each.box, turn) for each in layout.features if each.kind == "street" for turn in turns)
    return Drawing(table, layout.text or found.text, layout, holders, tuple(patches), streets)


def _holders(muster: Muster | None, sides: int, *, has_roles: bool) -> tuple[Holder, ...]:
    """Where there are roles, the defender comes first."""
    named: Sequence[tuple[str, int | None]]
    if not has_roles:
        named = [(side.name, side.number) for side in muster.sides] if muster else _unknown("One side", "The other")
    elif muster and muster.defender:
        named = [(f"{side.name}, the {side.role}", side.number) for side in (muster.defender, *muster.attackers)]
    else:
        named = _unknown("The defender", *["The attacker" if sides == 2 else "An attacker"] * (sides - 1))
    return tuple(Holder(ascii_uppercase[place], *each) for place, each in enumerate(named))


def _unknown(*names: str) -> list[tuple[str, int | None]]:
    return [(name, None) for name in names]


def _dealt(zone: Zone, holders: Sequence[Holder]) -> Iterator[tuple[Holder, Box]]:
    """With more sides than boxes, a box is cut across its length into equal shares."""
    boxes = zone.boxes[: len(holders)] if zone.one_each else zone.boxes
    for place, box in enumerate(boxes):
        sharing = holders[place :: len(boxes)] or [holders[place % len(holders)]]
        for share, holder in enumerate(sharing):
            if box.width >= box.height:
                width = box.width / len(sharing)
                yield holder, box._replace(x=box.x + share * width, width=width)
            else:
                height = box.height / len(sharing)
                yield holder, box._replace(y=box.y + share * height, height=height)


def _turned(point: Point, degrees: float, centre: Point) -> Point:
    x, y, angle = point[0] - centre[0], point[1] - centre[1], radians(degrees)
    return round(centre[0] + x * cos(angle) - y * sin(angle), 2), round(centre[1] + x * sin(angle) + y * cos(angle), 2)
