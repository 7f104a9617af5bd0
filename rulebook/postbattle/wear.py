"""POST-9: what a battle does to gear, and to those who use it."""

from rulebook.postbattle.aftermath import Aftermath, Kinds


def _wear(after: Aftermath) -> None:
    pass


def _cravings(after: Aftermath) -> None:
    pass


KINDS: Kinds = {"wear": (_wear, "POST-9"), "cravings": (_cravings, "POST-9")}
