"""COMP-2: the computer's pick in the draft of homes."""

from collections.abc import Sequence

from rulebook.map.board import Board
from rulebook.map.income import terrain_income
from rulebook.ruleset import Ruleset


def best_homes(board: Board, player: str, offered: Sequence[str], rules: Ruleset) -> list[str]:
    """The richest first, counting the best of the neighbours that would come with it."""

    def gold(territory: str) -> int:
        return terrain_income(board.territories[territory].type, board.players[player].list_key, rules)

    def promise(home: str) -> tuple[int, int]:
        around = sorted(map(gold, board.neighbours(home)), reverse=True)
        return gold(home) + sum(around[: max(1, rules.settings.starting_territories - 1)]), len(around)

    return sorted(offered, key=promise, reverse=True)
