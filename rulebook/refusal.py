"""The one way that the game says no."""


class Refusal(Exception):
    """A sentence for the player, with the rule behind it and the form field at fault, where there is one."""

    def __init__(self, message: str, rule: str = "", *, field: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.rule = rule
        self.field = field
