"""The rolls and choices of recruiting."""

from rulebook.postbattle.aftermath import Aftermath, Kinds


def _upkeep(after: Aftermath) -> None:
    pass


KINDS: Kinds = {"upkeep": (_upkeep, "POST-10")}
