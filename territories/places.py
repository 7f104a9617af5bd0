"""A territory as the map draws it: its outline, its tokens, and what the reader may do there."""

import json
from collections.abc import Mapping
from dataclasses import dataclass

from territories import overlay
from territories.gazetteer import Entry, Standing

Reach = Mapping[str, Mapping[int, str]]


@dataclass
class Token:
    standing: Standing
    at: tuple[int, int]
    reach: str  # as JSON, if the reader may order this force now


@dataclass
class Place:
    entry: Entry
    outline: str
    layout: overlay.Layout
    tokens: list[Token]
    ways: list[str]  # by which the reader's forces could come here


def place(entry: Entry, outline: str, reach: Reach) -> Place:
    row = entry.territory
    layout = overlay.layout(row.name, len(entry.standing), bool(row.owner or row.is_key), len(entry.built))
    return Place(
        entry=entry,
        outline=outline,
        layout=layout,
        tokens=[token(standing, reach, at) for standing, at in zip(entry.standing, layout.tokens, strict=True)],
        ways=sorted({ways[row.number] for ways in reach.values() if row.number in ways}),
    )


def token(standing: Standing, reach: Reach, at: tuple[int, int] = (0, 0)) -> Token:
    key = standing.force.key
    return Token(standing, at, json.dumps(dict(reach[key])) if key in reach else "")
