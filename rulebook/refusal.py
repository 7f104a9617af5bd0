"""The one way that the game says no."""

from collections.abc import Callable


class Refusal(Exception):
    """A sentence for the player, with the rule behind it and the form field at fault, where there is one."""

    def __init__(self, message: str, rule: str = "", *, field: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.rule = rule
        self.field = field


def objection(check: Callable[..., object], *args: object) -> Refusal | None:
    """For a page, which says why a thing is not on offer with the very check that the operation makes."""
    try:
        check(*args)
    except Refusal as refusal:
        return refusal
    return None
