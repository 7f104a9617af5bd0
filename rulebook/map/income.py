"""What territories pay into the fund."""

from dataclasses import dataclass

from rulebook.map.board import Board
from rulebook.ruleset import Ruleset
from rulebook.settings import IncomeSetting

_AS_PRINTED = IncomeSetting()


@dataclass(frozen=True)
class IncomeLine:
    territory: str
    name: str
    terrain: str  # the type's name
    gold: int


@dataclass(frozen=True)
class Receipt:
    lines: tuple[IncomeLine, ...]

    @property
    def total(self) -> int:
        return sum(line.gold for line in self.lines)


def terrain_income(terrain_type: str, list_key: str, rules: Ruleset) -> int:
    """TER-1: a list's own figure before the general one, and for each the campaign's before the pack's."""
    printed = rules.terrain.types[terrain_type]
    house = rules.settings.income.get(terrain_type) or _AS_PRINTED
    general = printed.income if house.income is None else house.income
    own = rules.catalogue.for_list(list_key, printed.income_by_list | house.income_by_list)
    return general if own is None else own


def income(board: Board, player: str, rules: Ruleset) -> Receipt:
    """DIP-1: a line for each territory that the player owns, lowest first."""
    lines = []
    for key in board.owned_by(player):
        terrain_type = board.territories[key].type
        gold = terrain_income(terrain_type, board.players[player].list_key, rules)
        lines.append(IncomeLine(key, board.territory_name(key), rules.terrain.types[terrain_type].name, gold))
    return Receipt(tuple(lines))
