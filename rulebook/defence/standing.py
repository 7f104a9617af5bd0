"""DEF-8 and DEF-9: what a territory's defenders are told beforehand, and the odds at which they run."""

from rulebook.map.board import Board
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset


def may_stand(list_key: str, rules: Ruleset) -> bool:
    return list_key in rules.terrain.steadfast_lists


def check_orders(board: Board, territory: str, player: str, refuge: str | None, stand: bool, rules: Ruleset) -> None:
    """A refuge need not be the player's yet: it is judged when the defenders run."""
    if refuge is not None and refuge not in board.neighbours(territory):
        raise Refusal(f"A refuge has to border {board.territory_name(territory)}.", "DEF-9")
    if stand and not may_stand(board.players[player].list_key, rules):
        raise Refusal("Only Dwarfs can be ordered to stand.", "DEF-8")


def overwhelmed_by(board: Board, territory: str, player: str, rules: Ruleset) -> int | None:
    """The fewest attackers from whom the player's forces there would run. None if no number would do it."""
    defenders = board.side(territory, player).values()
    kinds = {force.kind for force in defenders}
    if "warband" in kinds or kinds <= {"hired"}:
        return None
    skittish = board.players[player].list_key in rules.terrain.skittish_lists
    ratio = rules.settings.skittish_flight_ratio if skittish else rules.settings.flight_ratio
    return ratio * sum(force.models for force in defenders)
