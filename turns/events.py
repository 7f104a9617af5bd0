"""Putting what the map rules did into the log."""

from collections.abc import Iterable

from campaign.operations import Operation
from rulebook.map.events import Event

ICONS = {"moved": "march", "taken": "flag", "held": "shield", "stood": "shield", "destroyed": "grave"}
ICONS |= dict.fromkeys(("refused", "fallback-refused"), "warning")
ICONS |= dict.fromkeys(("fled", "retreated", "scattered"), "retreat")
_HEADLINES = ("taken", "held", "fled", "scattered")


def icon_of(event: Event) -> str:
    return "sail" if (event.kind, event.rule) == ("moved", "MOV-3") else ICONS.get(event.kind, "quill")


def log_events(op: Operation, events: Iterable[Event]) -> None:
    for event in events:
        topic = movement_topic(op.turn_number, event.player) if event.player else ""
        op.log(event.text, event.rule, icon=icon_of(event), headline=event.kind in _HEADLINES, topic=topic)


def movement_topic(turn: int, player_key: str) -> str:
    """Gathers what happened to one player on the map in one turn."""
    return f"map/{turn}/{player_key}"
