"""GEN-5, GEN-7: each side's two missions."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count
from math import ceil
from string import Template

from rulebook.generator.chance import Source, two_dice
from rulebook.generator.markers import numbers_of
from rulebook.generator.tables import MissionKind, generator_tables
from rulebook.wording import counted, listed

_WITH_MARKERS = ("advance", "dig-in", "opportunity")
_CHOSEN = {5: "a marker of the enemy's choice", 6: "a marker of your choice"}


@dataclass(frozen=True)
class Mission:
    key: str
    roll: int
    marker: int | None = None  # Opportunity's D6
    second: bool = False  # the side has it twice
    rolled_again: tuple[str, ...] = ()  # what came before it, and why that did not stand

    @property
    def kind(self) -> MissionKind:
        return generator_tables().missions[self.key]

    @property
    def uses_markers(self) -> bool:
        return self.key in _WITH_MARKERS

    def words(self, side: int, size: int) -> str:
        own, enemy = (listed(map(str, numbers_of(owner)), "or") for owner in (side, 1 - side))
        return Template(self.kind.again if self.second else self.kind.text).substitute(
            own=own,
            enemy=enemy,
            marker=_CHOSEN.get(self.marker or 0, f"marker {self.marker}"),
            units=counted(ceil(size / 1000), "scoring unit"),
        )


def roll_missions(source: Source, side: int, *, enemy_wizards: bool) -> tuple[Mission, ...]:
    held: list[Mission] = []
    discarded: list[str] = []
    attempts = count(1)
    while len(held) < 2:
        mission = _roll(source, f"missions-{side}/{next(attempts)}", held)
        if why := _why_again(mission, held, enemy_wizards=enemy_wizards):
            discarded.append(f"{mission.roll}, {mission.kind.name}: {why}")
        else:
            held.append(replace(mission, rolled_again=tuple(discarded)))
            discarded = []
    return tuple(held)


def _roll(source: Source, name: str, held: Sequence[Mission]) -> Mission:
    roll = two_dice(source, name)
    key = next(key for key, kind in generator_tables().missions.items() if roll in kind.rolls)
    marker = source(f"{name}/marker", 6) if key == "opportunity" else None
    return Mission(key, roll, marker, second=any(other.key == key for other in held))


def _why_again(mission: Mission, held: Sequence[Mission], *, enemy_wizards: bool) -> str:
    if mission.key == "witch-hunt" and not enemy_wizards:
        return "the enemy has no wizards"
    if mission.second and not mission.kind.again:
        return "it cannot be had twice"
    if mission.second and mission.marker == held[0].marker and mission.marker not in (None, *_CHOSEN):
        return f"marker {mission.marker} cannot be held twice"
    return ""
