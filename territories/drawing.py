"""The context for `territories/_map.html`."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from campaign.models import Status
from campaign.visibility import Viewer
from rulebook.city.ground.sheet import path_data
from rulebook.city.plan import CELL, COUNTRY, Line
from rulebook.city.plane import spot
from rulebook.city.regions import crossings, pair, usual_width
from territories import ground, overlay
from territories.boards import Survey, survey
from territories.gazetteer import Entry, Standing, gazetteer, readers_income
from territories.mapping import landmarks_of, outlines_of
from territories.models import CityMap

Reach = Mapping[str, Mapping[int, str]]
_WIDEST_CELL = 450  # or a picture with few points yet could not be zoomed into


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
    numbered = {territory.number: territory for territory in rows.territories.values()}
    held = {key: [rows.territories[place] for place in rows.board.owned_by(key)] for key in rows.players}
    started = viewer.campaign.status in (Status.RUNNING, Status.FINISHED)
    own = [force.territory for force in rows.forces.values() if force.player == viewer.player and force.territory]
    return {
        "map": {
            **_ground(viewer, city_map, rows),
            "places": [_drawn(viewer, entry, reach) for entry in gazetteer(viewer, rows)],
            "realms": [(rows.players[key], overlay.realm(tuple(outlines_of(land).values()))) for key, land in held.items() if land],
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


def _ground(viewer: Viewer, city_map: CityMap, rows: Survey) -> dict[str, Any]:
    """What lies under the territories, and the walls and bridges between them."""
    width, height = city_map.size
    outlines = outlines_of(rows.territories.values())
    borders = [pair(rows.territories[a].number, rows.territories[b].number) for a, b in rows.board.borders]
    found = crossings(outlines, borders)
    shared = {
        "width": width,
        "height": height,
        "generated": city_map.is_generated,
        "walls": "".join(_open_path(stretch) for wall in found.walls.values() for stretch in wall),
        "bridges": [(_open_path(span), span) for span in found.bridges.values()],
    }
    if city_map.is_generated:
        return shared | {
            "ground_url": viewer.url(
                "territories:ground", ground.edition(city_map, rows.territories.values(), viewer.ruleset.terrain)
            ),
            "cell": CELL,
            "ground_box": (-COUNTRY, width + 2 * COUNTRY, height + 2 * COUNTRY),
            "dry_land": overlay.dry_land(landmarks_of(city_map).river, width, height),
        }
    return shared | {
        "ground_url": viewer.url("territories:picture", city_map.picture) if city_map.picture else "",
        "cell": min(round(usual_width(outlines.values())), _WIDEST_CELL) if outlines else _WIDEST_CELL,
        "dry_land": f"M0 0H{width}V{height}H0z",
    }


def _open_path(points: Line) -> str:
    return path_data([spot(point) for point in points], closed=False)


def _drawn(viewer: Viewer, entry: Entry, reach: Reach) -> Drawn:
    territory = entry.territory
    layout = overlay.layout(
        territory.name, len(entry.standing), bool(territory.owner or territory.is_key), len(entry.built)
    )
    return Drawn(
        entry=entry,
        url=viewer.url("territories:territory", territory.number),
        outline=overlay.outline(tuple(map(tuple, territory.outline))),
        layout=layout,
        tokens=[_token(standing, at, reach) for standing, at in zip(entry.standing, layout.tokens, strict=True)],
        ways=sorted({ways[territory.number] for ways in reach.values() if territory.number in ways}),
    )


def _token(standing: Standing, at: tuple[int, int], reach: Reach) -> Token:
    key = standing.force.key
    return Token(standing, at, json.dumps(dict(reach[key])) if key in reach else "")
