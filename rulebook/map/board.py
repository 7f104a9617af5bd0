"""The map as a value: who owns what, and where each force stands.

Everything is known by a key. Keys sort, and the rules' "lowest" territory is the first in that order.
Names are only for sentences; where one is missing, the key serves.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import inf
from typing import Literal

ForceKind = Literal["warband", "defence", "hired", "hero"]


@dataclass(frozen=True)
class Player:
    list_key: str
    name: str = ""


@dataclass(frozen=True)
class Territory:
    type: str
    owner: str | None = None
    name: str = ""
    enhancements: Collection[str] = ()
    refuge: str | None = None  # DEF-9: where the owner would have its defenders flee
    stand: bool = False  # DEF-8: the owner's order not to flee
    key_territory: bool = False  # VIC-1
    home: bool = False  # TER-4: marked by the map's maker as a place to start


@dataclass(frozen=True)
class Force:
    player: str
    kind: ForceKind
    at: str | None  # None for a scattered warband
    began_at: str | None  # where it stood when the turn opened
    models: int
    name: str = ""
    unit: str = ""  # a defence unit's type, for the limits of DEF-4

    @property
    def has_moved(self) -> bool:
        """No move ends where it started, so the position alone tells."""
        return self.at != self.began_at


@dataclass(frozen=True)
class Board:
    players: Mapping[str, Player]
    territories: Mapping[str, Territory]
    borders: Collection[tuple[str, str]]  # each good both ways
    forces: Mapping[str, Force] = field(default_factory=dict)

    def player_name(self, player: str) -> str:
        return self.players[player].name or player

    def territory_name(self, territory: str) -> str:
        return self.territories[territory].name or territory

    def force_name(self, force: str) -> str:
        return self.forces[force].name or force

    def owner(self, territory: str) -> str | None:
        return self.territories[territory].owner

    def owned_by(self, player: str) -> list[str]:
        return sorted(key for key, territory in self.territories.items() if territory.owner == player)

    def neighbours(self, territory: str) -> tuple[str, ...]:
        """Lowest first."""
        return self._neighbours.get(territory, ())

    def distances(self, start: str, through: Callable[[str], bool] = lambda _: True) -> dict[str, int]:
        """Borders crossed to each territory in reach. One that fails `through` can be reached, but not passed."""
        found = {start: 0}
        frontier = deque([start])
        while frontier:
            here = frontier.popleft()
            for there in self.neighbours(here):
                if there not in found:
                    found[there] = found[here] + 1
                    if through(there):
                        frontier.append(there)
        return found

    def nearest(self, start: str, among: Iterable[str]) -> str | None:
        """Counted in borders over any ground. One out of reach is farthest, and ties go to the lowest."""
        distances = self.distances(start)
        return min(among, key=lambda territory: (distances.get(territory, inf), territory), default=None)

    def forces_at(self, territory: str) -> Mapping[str, Force]:
        return self._forces_at.get(territory, {})

    def players_at(self, territory: str) -> list[str]:
        return sorted({force.player for force in self.forces_at(territory).values()})

    def rivals_at(self, territory: str, player: str) -> list[str]:
        return [other for other in self.players_at(territory) if other != player]

    def side(self, territory: str, player: str) -> dict[str, Force]:
        """WAR-5: all that one player has in one territory fights together."""
        return {key: force for key, force in self.forces_at(territory).items() if force.player == player}

    def contested(self) -> list[str]:
        """The territories that hold forces of more than one player, lowest first."""
        return sorted(territory for territory in self._forces_at if len(self.players_at(territory)) > 1)

    def with_force_at(self, force: str, territory: str | None) -> "Board":
        return self._with_forces({**self.forces, force: replace(self.forces[force], at=territory)})

    def without_force(self, force: str) -> "Board":
        return self._with_forces({key: other for key, other in self.forces.items() if key != force})

    def with_owner(self, territory: str, player: str | None) -> "Board":
        """Enhancements serve the new owner. The old owner's standing orders lapse."""
        if self.owner(territory) == player:
            return self
        taken = replace(self.territories[territory], owner=player, refuge=None, stand=False)
        return self._keeping_borders(replace(self, territories={**self.territories, territory: taken}))

    def next_turn(self) -> "Board":
        """Every force may move again, and detached heroes are back with their warbands (WAR-3)."""
        staying = {key: force for key, force in self.forces.items() if force.kind != "hero"}
        return self._with_forces({key: replace(force, began_at=force.at) for key, force in staying.items()})

    def _with_forces(self, forces: Mapping[str, Force]) -> "Board":
        return self._keeping_borders(replace(self, forces=forces))

    def _keeping_borders(self, successor: "Board") -> "Board":
        # Play never changes the borders, so their index is handed on instead of being rebuilt at every move.
        vars(successor)["_neighbours"] = self._neighbours
        return successor

    @cached_property
    def _neighbours(self) -> dict[str, tuple[str, ...]]:
        found: dict[str, set[str]] = defaultdict(set)
        for one, other in self.borders:
            found[one].add(other)
            found[other].add(one)
        return {territory: tuple(sorted(others - {territory})) for territory, others in found.items()}

    @cached_property
    def _forces_at(self) -> dict[str, dict[str, Force]]:
        found: dict[str, dict[str, Force]] = defaultdict(dict)
        for key, force in sorted(self.forces.items()):
            if force.at is not None:
                found[force.at][key] = force
        return dict(found)
