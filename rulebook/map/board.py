"""The map as a value: who owns what, and where each force stands.

Everything is known by a key. Keys sort, and the rules' "lowest" territory is the first in that order.
Names are only for sentences; where one is missing, the key serves.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

ForceKind = Literal["warband", "defence", "hired", "hero"]
Posts = dict[str, dict[str, "Force"]]  # the forces in each territory


@dataclass(frozen=True)
class Player:
    list_key: str
    name: str = ""


class Territory(NamedTuple):
    type: str
    owner: str | None = None
    name: str = ""
    enhancements: Collection[str] = ()
    refuge: str | None = None  # DEF-9: where the owner would have its defenders flee
    stand: bool = False  # DEF-8: the owner's order not to flee
    key_territory: bool = False  # VIC-1
    home: bool = False  # TER-4: marked by the map's maker as a place to start


class Force(NamedTuple):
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

    def placed_at(self, at: str | None) -> "Force":
        """As `_replace`, at a third of the cost."""
        return Force(self.player, self.kind, at, self.began_at, self.models, self.name, self.unit)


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
        working = WorkingBoard(self)
        working.place(force, territory)
        return working.finished()

    def without_force(self, force: str) -> "Board":
        return self._with_forces({key: other for key, other in self.forces.items() if key != force})

    def with_owner(self, territory: str, player: str | None) -> "Board":
        working = WorkingBoard(self)
        working.hand_over(territory, player)
        return working.finished()

    def next_turn(self) -> "Board":
        """Every force may move again, and detached heroes are back with their warbands (WAR-3)."""
        staying = {key: each._replace(began_at=each.at) for key, each in self.forces.items() if each.kind != "hero"}
        return self._with_forces(staying)

    def _with_forces(self, forces: Mapping[str, Force]) -> "Board":
        successor = Board(self.players, self.territories, self.borders, forces)
        vars(successor)["_neighbours"] = self._neighbours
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


class WorkingBoard(Board):
    """A copy of a board that is changed in place, to spare a new board at every move.

    It belongs to the function that makes it, which gives out only what is `finished`.
    """

    territories: dict[str, Territory]
    forces: dict[str, Force]

    def __init__(self, board: Board) -> None:
        values = {
            "players": board.players,
            "territories": dict(board.territories),
            "borders": board.borders,
            "forces": dict(board.forces),
            "_neighbours": board._neighbours,
            "_forces_at": dict(board._forces_at),
        }
        object.__setattr__(self, "__dict__", values)

    def place(self, force: str, territory: str | None) -> None:
        """Each territory's forces are shared with the first board, so they are replaced and never altered."""
        was, posts = self.forces[force], self._forces_at
        now = self.forces[force] = was.placed_at(territory)
        if was.at is not None:
            left = posts[was.at] = posts[was.at].copy()
            del left[force]
        if territory is not None:
            others = posts.get(territory)
            posts[territory] = dict(sorted([*others.items(), (force, now)])) if others else {force: now}

    def hand_over(self, territory: str, player: str | None) -> None:
        """Enhancements serve the new owner. The old owner's standing orders lapse."""
        was = self.territories[territory]
        if was.owner != player:
            self.territories[territory] = was._replace(owner=player, refuge=None, stand=False)
            vars(self).pop("_lands", None)

    def finished(self) -> Board:
        """The board takes everything over, indexes and all, and this one is left empty."""
        board = object.__new__(Board)
        object.__setattr__(board, "__dict__", vars(self))
        object.__setattr__(self, "__dict__", {})
        return board
