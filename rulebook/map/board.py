"""The map as a value: who owns what, and where each force stands.

Everything is known by a key. Keys sort, and the rules' "lowest" territory is the first in that order.
Names are only for sentences; where one is missing, the key serves.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, TypeVar

ForceKind = Literal["warband", "defence", "hired", "hero"]
Posts = dict[str, dict[str, "Force"]]  # the forces in each territory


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


_Piece = TypeVar("_Piece", Territory, Force)


def _altered(piece: _Piece, **changes: object) -> _Piece:
    """As `dataclasses.replace`, which would take most of a move's time."""
    copy = object.__new__(type(piece))
    vars(copy).update(vars(piece), **changes)
    return copy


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
        return list(self._lands.get(player, ()))

    def neighbours(self, territory: str) -> tuple[str, ...]:
        """Lowest first."""
        return tuple(sorted(set(self._neighbours.get(territory, ()))))

    def adjoin(self, one: str, other: str) -> bool:
        return other in self._neighbours.get(one, ())

    def distances(self, start: str, through: Callable[[str], bool] = lambda _: True) -> dict[str, int]:
        """Borders crossed to each territory in reach. One that fails `through` can be reached, but not passed."""
        found = {start: 0}
        frontier = deque([start])
        while frontier:
            here = frontier.popleft()
            for there in self._neighbours.get(here, ()):
                if there not in found:
                    found[there] = found[here] + 1
                    if through(there):
                        frontier.append(there)
        return found

    def nearest(self, start: str, among: Iterable[str]) -> str | None:
        """Counted in borders over any ground. One out of reach is farthest, and ties go to the lowest."""
        wanted, seen, ring = set(among), {start}, {start}
        while ring and wanted.isdisjoint(ring):
            ring = {there for here in ring for there in self._neighbours.get(here, ())} - seen
            seen |= ring
        return min(wanted & ring or wanted, default=None)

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
        was = self.forces[force]
        now = _altered(was, at=territory)
        posts = self._forces_at.copy()
        if was.at is not None:
            left = posts[was.at] = posts[was.at].copy()
            del left[force]
        if territory is not None:
            others = posts.get(territory)
            posts[territory] = dict(sorted([*others.items(), (force, now)])) if others else {force: now}
        return self._successor(self.territories, {**self.forces, force: now}, posts)

    def without_force(self, force: str) -> "Board":
        return self._successor(self.territories, {key: other for key, other in self.forces.items() if key != force})

    def with_owner(self, territory: str, player: str | None) -> "Board":
        """Enhancements serve the new owner. The old owner's standing orders lapse."""
        was = self.territories[territory]
        if was.owner == player:
            return self
        taken = _altered(was, owner=player, refuge=None, stand=False)
        return self._successor({**self.territories, territory: taken}, self.forces, self._forces_at)

    def next_turn(self) -> "Board":
        """Every force may move again, and detached heroes are back with their warbands (WAR-3)."""
        staying = {key: _altered(each, began_at=each.at) for key, each in self.forces.items() if each.kind != "hero"}
        return self._successor(self.territories, staying)

    def _successor(
        self, territories: Mapping[str, Territory], forces: Mapping[str, Force], posts: Posts | None = None
    ) -> "Board":
        """Indexes that still hold are handed on, instead of being rebuilt at every move."""
        successor = object.__new__(Board)  # as `_altered`, but with none of the other indexes
        values = vars(successor)
        values.update(players=self.players, territories=territories, borders=self.borders, forces=forces)
        values["_neighbours"] = self._neighbours
        if posts is not None:
            values["_forces_at"] = posts
        return successor

    @cached_property
    def _lands(self) -> dict[str | None, list[str]]:
        found: dict[str | None, list[str]] = defaultdict(list)
        for key in sorted(self.territories):
            found[self.territories[key].owner].append(key)
        return dict(found)

    @cached_property
    def _neighbours(self) -> dict[str, list[str]]:
        """In the order of the borders, and twice if a border is."""
        found: dict[str, list[str]] = defaultdict(list)
        for one, other in self.borders:
            if one != other:
                found[one].append(other)
                found[other].append(one)
        return found

    @cached_property
    def _forces_at(self) -> Posts:
        found: Posts = defaultdict(dict)
        for key, force in sorted(self.forces.items()):
            if force.at is not None:
                found[force.at][key] = force
        return dict(found)
