"""COMP-1: all that the computer knows when it thinks about the map, which is what any player can see."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from rulebook.computer.might import behind, chance
from rulebook.map import routes
from rulebook.map.board import Board, Force
from rulebook.map.flight import forecast
from rulebook.map.income import terrain_income
from rulebook.map.victory import share_goal
from rulebook.ruleset import Ruleset

_ENDLESS = 20  # the turns that it plans for, when no last one is set
_CROWN = 1 / 40  # a territory is worth 1, and each crown of its income this much more
_KEY = 3.0
_SPITE = 0.4  # what a rival's loss is worth, unless that rival leads
_WINNING = 2.0


@dataclass(frozen=True)
class Sight:
    player: str
    board: Board
    might: Mapping[str, float]  # by force
    turn: int
    rules: Ruleset
    unmoved: Collection[str] = ()  # the rivals whose forces may yet move before the next battles
    _reach: dict[tuple[str, str], tuple[str, ...]] = field(default_factory=dict, compare=False, repr=False)

    @property
    def turns_left(self) -> int:
        """After this one."""
        last = self.rules.settings.victory.turns
        return _ENDLESS if last is None else max(0, last - self.turn)

    def own(self, kind: str) -> list[str]:
        forces = sorted(self.board.forces.items())
        return [key for key, force in forces if (force.player, force.kind) == (self.player, kind) and force.models]

    def rival_warbands(self) -> dict[str, Force]:
        forces = sorted(self.board.forces.items())
        return {key: each for key, each in forces if each.player != self.player and each.kind == "warband" and each.at}

    def reach(self, start: str, player: str) -> tuple[str, ...]:
        """Where a warband of that player could go from there, on foot or by river."""
        if (start, player) not in self._reach:
            scouting = replace(self.board, forces={"scout": Force(player, "warband", start, start, 1)})
            self._reach[start, player] = tuple(routes.destinations(scouting, "scout", self.rules))
        return self._reach[start, player]

    def threats(self, territory: str) -> list[str]:
        """The rival warbands that could come here before the next battles."""
        return [
            key
            for key, force in self.rival_warbands().items()
            if force.player in self.unmoved and force.at and territory in self.reach(force.at, force.player)
        ]

    def worth(self, territory: str) -> float:
        """Of owning it, and of its present owner's not doing so (VIC-1)."""
        ground, victory = self.board.territories[territory], self.rules.settings.victory
        income = terrain_income(ground.type, self.board.players[self.player].list_key, self.rules)
        worth = 1 + income * _CROWN + (_KEY if ground.key_territory and victory.key_territories else 0)
        if ground.owner is None:
            return worth
        if ground.owner == self.player:
            return worth + _SPITE
        spite = 1 if ground.owner in self._leaders or victory.last_with_land else _SPITE
        spite *= 2 / (1 + len(self._land))  # among many rivals, one's loss is less of a gain
        return worth + spite + (_WINNING if ground.owner in self._about_to_win else 0)

    def prospects(self, board: Board, territory: str) -> float:
        """The chance of owning the territory after Combat, if the forces stand as they do on that board."""
        owner, rivals = board.owner(territory), board.rivals_at(territory, self.player)
        if not rivals:
            return 1
        flight = forecast(board, territory, self.rules)
        if flight and flight.outcome == "flee":
            if owner == self.player:
                return 0
            rivals = [rival for rival in rivals if rival != owner]
        sides = [self.strength(board, territory, rival) for rival in rivals]
        return chance(self.strength(board, territory, self.player), sides)

    def strength(self, board: Board, territory: str, player: str) -> float:
        ground = board.territories[territory]
        total = sum(self.might[key] for key in board.side(territory, player))
        return total * behind(ground.enhancements) if ground.owner == player else total

    @cached_property
    def _land(self) -> dict[str, int]:
        return {player: len(self.board.owned_by(player)) for player in self.board.players if player != self.player}

    @cached_property
    def _leaders(self) -> set[str]:
        most = max(self._land.values(), default=0)
        return {rival for rival, land in self._land.items() if land == most}

    @cached_property
    def _about_to_win(self) -> set[str]:
        if (share := self.rules.settings.victory.share) is None:
            return set()
        goal = share_goal(share, len(self.board.territories))
        return {rival for rival, land in self._land.items() if land >= goal - 1}


def as_seen_by(board: Board, player: str) -> Board:
    """Rivals' standing orders (DEF-8, DEF-9) are the only secrets that a board holds."""
    territories = {
        key: each if each.owner == player else each._replace(refuge=None, stand=False)
        for key, each in board.territories.items()
    }
    return replace(board, territories=territories)
