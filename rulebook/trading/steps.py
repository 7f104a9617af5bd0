"""The rolls of the trading post."""

from rulebook.postbattle.aftermath import Aftermath, Kinds


def _open_market(after: Aftermath) -> None:
    pass


KINDS: Kinds = {"open-market": (_open_market, "TRADE-2")}
