"""What happened on the map, in words for the log and in keys for the program."""

from typing import Literal, NamedTuple

EventKind = Literal[
    "moved",  # `force` went from `origin` to `territory`
    "refused",  # its order to go to `territory` was illegal
    "fallback-refused",
    "taken",  # `player` now owns `territory`
    "fled",  # `player`'s defenders went from `origin` to `territory`
    "stood",  # they were outnumbered in `territory`, and fight all the same
    "dismissed",  # the hired defender `force` left the map
    "held",  # a battle left `territory` as it was
    "destroyed",
    "rejoined",  # the detached hero `force` left the map
    "retreated",
    "scattered",
]


class Event(NamedTuple):
    kind: EventKind
    text: str
    rule: str
    player: str | None = None
    force: str | None = None
    territory: str | None = None
    origin: str | None = None
