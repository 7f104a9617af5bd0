"""SEAT-5 and SEAT-6: the map as a player leaves it, and as one joins it late."""

from dataclasses import dataclass

from rulebook.map.board import Board
from rulebook.map.events import Event
from rulebook.map.income import income
from rulebook.map.taking import take_if_alone
from rulebook.ruleset import Ruleset

GOLD_A_TURN = 50  # for the treasury: a modest game's wyrdstone, sold
_FAR_ENOUGH = 3  # borders from the nearest warband, beyond which a home is no safer


@dataclass(frozen=True)
class Terms:
    territories: int
    fund: int
    treasury: int


def fair_terms(board: Board, turn: int, rules: Ruleset) -> Terms:
    """Level with the weakest who still has land. Only what every player can see goes into it."""
    landed, missed = [player for player in board.players if board.owned_by(player)], turn - 1
    if not board.territories:
        return Terms(0, 0, GOLD_A_TURN * missed)
    least_land = min((len(board.owned_by(player)) for player in landed), default=1)
    least_income = min((income(board, player, rules).total for player in landed), default=0)
    return Terms(least_land, rules.settings.starting_fund + least_income * missed, GOLD_A_TURN * missed)


def most_land(board: Board) -> int:
    """A latecomer may draw level with the leader, and no more."""
    return max([1, *(len(board.owned_by(player)) for player in board.players)])


def homes_for_latecomer(board: Board) -> list[str]:
    """Best first. Unclaimed ground if there is any, or else undefended ground of whoever can best spare it."""
    empty = [key for key in sorted(board.territories) if _is_empty(board, key)]
    if unclaimed := [key for key in empty if board.owner(key) is None]:
        return sorted(unclaimed, key=lambda key: (-_safety(board, key), -len(_free_beside(board, key))))
    holdings = {key: len(board.owned_by(board.owner(key) or "")) for key in empty}
    spare = [key for key in empty if holdings[key] > 1]
    return sorted(
        spare, key=lambda key: (-holdings[key], len(board.territories[key].enhancements), -_safety(board, key))
    )


def land_for_latecomer(board: Board, home: str, territories: int) -> list[str]:
    """The home first, then the nearest of the unclaimed ground that joins it. The first choice may have gone."""
    homes = homes_for_latecomer(board)
    if not homes or not territories:
        return []
    home = home if home in homes else homes[0]
    distances = board.distances(home, lambda key: _is_free(board, key))
    joined = sorted((key for key in distances if key != home and _is_free(board, key)), key=lambda k: (distances[k], k))
    return [home, *joined][:territories]


def without_player(board: Board, player: str) -> tuple[Board, list[Event]]:
    """Their land goes unclaimed, except where one rival's warband is left standing on it (TER-3)."""
    forces = {key: force for key, force in board.forces.items() if force.player == player}
    left = {*board.owned_by(player), *(force.at for force in forces.values() if force.at)}
    for key in forces:
        board = board.without_force(key)
    for territory in board.owned_by(player):
        board = board.with_owner(territory, None)
    events: list[Event] = []
    for territory in sorted(left):
        board, taken = take_if_alone(board, territory)
        events += taken
    return board, events


def _is_empty(board: Board, key: str) -> bool:
    return not board.forces_at(key) and not board.territories[key].key_territory


def _is_free(board: Board, key: str) -> bool:
    return _is_empty(board, key) and board.owner(key) is None


def _free_beside(board: Board, key: str) -> list[str]:
    return [other for other in board.neighbours(key) if _is_free(board, other)]


def _safety(board: Board, key: str) -> int:
    distances = board.distances(key)
    camps = (force.at for force in board.forces.values() if force.kind == "warband" and force.at)
    return min([_FAR_ENOUGH, *(distances.get(camp, _FAR_ENOUGH) for camp in camps)])
