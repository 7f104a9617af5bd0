"""MAY-8: what one win adds to the tally."""

from collections.abc import Mapping


def value_of_win(values: Mapping[str, int], winner: int, defender: int | None) -> int:
    """`values` is a scenario's `victory_value`. The figure for the winner's role comes before the general one."""
    role = "winner" if defender is None else "defender" if winner == defender else "attacker"
    return values.get(role, values.get("winner", 0))
