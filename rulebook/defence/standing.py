"""DEF-8 and DEF-9: what a territory's defenders are told beforehand, and the odds at which they run."""

from rulebook.map.board import Board
from rulebook.map.flight import forecast
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset


def may_stand(list_key: str, rules: Ruleset) -> bool:
    return rules.catalogue.is_among(list_key, rules.terrain.steadfast_lists)


def check_orders(board: Board, territory: str, player: str, refuge: str | None, stand: bool, rules: Ruleset) -> None:
    """A refuge need not be the player's yet: it is judged when the defenders run."""
    if refuge is not None and refuge not in board.neighbours(territory):
        raise Refusal(f"A refuge has to border {board.territory_name(territory)}.", "DEF-9")
    if stand and not may_stand(board.players[player].list_key, rules):
        raise Refusal("Only Dwarfs can be ordered to stand.", "DEF-8")


def overwhelmed_by(board: Board, territory: str, rules: Ruleset) -> int | None:
    """The fewest attackers from whom the owner's forces there would run. None if no number would do it."""
    odds = forecast(board, territory, rules)
    all_hired = all(force.kind == "hired" for force in board.side(territory, board.owner(territory) or "").values())
    return None if odds is None or all_hired else odds.needed
