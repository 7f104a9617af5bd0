"""The context for `territories/_map.html`."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from campaign.models import Status
from campaign.visibility import Viewer
from rulebook.city.plan import CELL, COUNTRY
from territories import ground, overlay
from territories.boards import Survey, survey
from territories.gazetteer import Entry, Standing, gazetteer, readers_income
from territories.mapping import landmarks_of
from territories.models import CityMap

Reach = Mapping[str, Mapping[int, str]]


@dataclass(frozen=True)
class Token:
    standing: Standing
    at: tuple[int, int]
    reach: str  # as JSON, if the reader may order this force now


@dataclass(frozen=True)
class Drawn:
    entry: Entry
    url: str
    outline: str
    layout: overlay.Layout
    tokens: list[Token]
    ways: list[str]  # by which the reader's forces could come here


def map_context(
    viewer: Viewer,
    *,
    reach: Reach | None = None,
    arrows: Iterable[tuple[int | None, int, str]] = (),
    focus: int | None = None,
    rows: Survey | None = None,
) -> dict[str, Any]:
    """Gives `map`, which is None if the campaign has none.

    `reach` maps the key of each force that the reader may order now to {map number: "walk", "sail" or "enter"}.
    `arrows` are (from, to, "order" or "fallback") by map number; a scattered warband's is from None.
    `focus` is the territory to outline and open the map on, in place of the reader's warband.
    `rows` saves reading the map again, if the caller has it.
    """
    city_map = CityMap.objects.filter(campaign=viewer.campaign).first()
    if city_map is None:
        return {"map": None}
    reach = reach or {}
    rows = rows or survey(viewer.campaign)
    landmarks = landmarks_of(city_map)
    numbered = {territory.number: territory for territory in rows.territories.values()}
    held = {key: [rows.territories[place] for place in rows.board.owned_by(key)] for key in rows.players}
    started = viewer.campaign.status in (Status.RUNNING, Status.FINISHED)
    own = [force.territory for force in rows.forces.values() if force.player == viewer.player and force.territory]
    return {
        "map": {
            "ground_url": viewer.url("territories:ground", ground.edition(city_map)),
            "width": landmarks.width,
            "height": landmarks.height,
            "cell": CELL,
            "ground_box": (-COUNTRY, landmarks.width + 2 * COUNTRY, landmarks.height + 2 * COUNTRY),
            "places": [_drawn(viewer, entry, reach) for entry in gazetteer(viewer, rows)],
            "dry_land": overlay.dry_land(landmarks),
            "realms": [(rows.players[key], overlay.realm(land)) for key, land in held.items() if land],
            "arrows": [
                overlay.arrow(numbered[start] if start else None, numbered[end], kind) for start, end, kind in arrows
            ],
            "scattered": [
                _token(Standing(force, rows.board.forces[key].models), (0, 0), reach)
                for key, force in rows.forces.items()
                if force.territory is None and (started or key in reach)  # in a draft, it is the reader's pick
            ],
            "types": [
                (kind, terrain.name, readers_income(viewer, kind))
                for kind, terrain in viewer.ruleset.terrain.types.items()
            ],
            "focus": focus,
            "opens_on": focus or (own[0].number if own else None),
        }
    }


def _drawn(viewer: Viewer, entry: Entry, reach: Reach) -> Drawn:
    territory = entry.territory
    layout = overlay.layout(territory.name, len(entry.standing), bool(territory.owner or territory.is_key))
    return Drawn(
        entry=entry,
        url=viewer.url("territories:territory", territory.number),
        outline=overlay.outline(territory),
        layout=layout,
        tokens=[_token(standing, at, reach) for standing, at in zip(entry.standing, layout.tokens, strict=True)],
        ways=sorted({ways[territory.number] for ways in reach.values() if territory.number in ways}),
    )


def _token(standing: Standing, at: tuple[int, int], reach: Reach) -> Token:
    key = standing.force.key
    return Token(standing, at, json.dumps(dict(reach[key])) if key in reach else "")
