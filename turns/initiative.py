"""Rolling for who goes first, and reading the order back."""

from collections import defaultdict
from collections.abc import Iterable

from campaign.models import Player, Turn
from campaign.operations import Operation
from rulebook.dice import Rolled
from rulebook.map.initiative import roll_initiative


def roll_order(op: Operation, players: list[Player], key: str, purpose: str, rule: str) -> list[Player]:
    """TRN-1: a D6 each, highest first; those tied roll again among themselves."""
    by_key = {player.key: player for player in players}
    dice: dict[str, list[Rolled]] = defaultdict(list)

    def roll(player: str, attempt: int) -> int:
        dice[player].append(op.roll("D6", f"{key}/{player}/{attempt}"))
        return dice[player][-1].total

    order = [by_key[each.player] for each in roll_initiative(by_key, roll)]
    for player in order:
        tie = ", and again to break a tie" if len(dice[player.key]) > 1 else ""
        op.log(f"{player} rolled for {purpose}{tie}.", rule, dice=dice[player.key], icon="dice", signed=False)
    return order


def in_order(turn: Turn, players: Iterable[Player]) -> list[Player]:
    """A seat that has been removed has no place in it."""
    by_seat = {player.seat: player for player in players}
    return [by_seat[seat] for seat in turn.initiative if seat in by_seat]
