"""The map as it stands, layer by layer, for `territories/_map.html` and whatever else draws it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from html import escape
from typing import Any

from django.utils.safestring import SafeString

from campaign.addresses import asset
from campaign.models import Player, Status
from campaign.visibility import Viewer
from rulebook.city.plan import Line
from rulebook.city.regions import pair
from territories import overlay
from territories.backdrop import Backdrop
from territories.boards import Survey, survey
from territories.gazetteer import Standing, gazetteer, readers_income
from territories.mapping import map_of
from territories.marks import Pen
from territories.places import Place, Reach, Token, place, token

Arrows = Sequence[tuple[int | None, int, str]]
_STILL_CELL = 112  # a territory's width, in pixels of its marks, on a map that cannot be zoomed


@dataclass
class Drawing:
    """Each part is worked out only if the page shows it."""

    viewer: Viewer
    rows: Survey
    backdrop: Backdrop
    pen: Pen
    reach: Reach = field(default_factory=dict)
    orders: Arrows = ()
    focus: int | None = None

    @property
    def width(self) -> int:
        return self.backdrop.city_map.size[0]

    @property
    def height(self) -> int:
        return self.backdrop.city_map.size[1]

    @property
    def generated(self) -> bool:
        return self.backdrop.city_map.is_generated

    @cached_property
    def places(self) -> list[Place]:
        paths = self.backdrop.paths
        return [place(entry, paths[entry.territory.number], self.reach) for entry in gazetteer(self.viewer, self.rows)]

    @cached_property
    def holdings(self) -> list[tuple[Player, tuple[Line, ...]]]:
        """Each player who holds ground, with its outlines."""
        held: dict[str | None, list[Line]] = defaultdict(list)
        for key, row in self.rows.territories.items():
            held[self.rows.board.owner(key)].append(self.backdrop.outlines[row.number])
        return [(player, tuple(held[key])) for key, player in self.rows.players.items() if key in held]

    @cached_property
    def crossings(self) -> overlay.Crossings:
        rows = self.rows.territories
        borders = tuple(pair(rows[one].number, rows[other].number) for one, other in self.rows.board.borders)
        return overlay.crossings(tuple(self.backdrop.outlines.items()), borders)

    @property
    def arrows(self) -> list[overlay.Arrow]:
        numbered = {row.number: row for row in self.rows.territories.values()}
        return [
            overlay.arrow(numbered[start] if start else None, numbered[end], kind) for start, end, kind in self.orders
        ]

    @cached_property
    def scattered(self) -> list[Token]:
        started = self.viewer.campaign.status in (Status.RUNNING, Status.FINISHED)
        return [
            token(Standing(force, self.rows.board.forces[key].models), self.reach)
            for key, force in self.rows.forces.items()
            if force.territory is None and (started or key in self.reach)  # in a draft, it is the reader's pick
        ]

    @property
    def types(self) -> list[tuple[str, str, int]]:
        kinds = self.viewer.ruleset.terrain.types
        return [(kind, terrain.name, readers_income(self.viewer, kind)) for kind, terrain in kinds.items()]

    @property
    def opens_on(self) -> int | None:
        reader = self.viewer.player
        own = (
            force.territory.number for force in self.rows.forces.values() if force.player == reader and force.territory
        )
        return self.focus or next(own, None)

    @property
    def realms(self) -> SafeString:
        return _joined(
            f'<g id="realm-{player.key}" class="realm colour-{escape(player.colour)}">'
            f'<path class="tint" d="{realm.tint}"/><path class="wash" d="{realm.wash}"/>'
            f'<path class="band" d="{realm.band}"/></g>'
            for player, realm in ((player, overlay.realm(land)) for player, land in self.holdings)
        )

    @property
    def links(self) -> SafeString:
        listing, links = self.viewer.url("territories:list"), []  # each territory's page is under the list's
        for each in self.places:
            row, summary = each.entry.territory, escape(each.entry.summary)
            links.append(
                f'<a id="place-{row.number}" class="place" href="{listing}{row.number}/" data-territory="{row.number}"'
                f' data-centre="{row.centre[0]} {row.centre[1]}" data-summary="{summary}" aria-label="{summary}">'
                f'<path d="{each.outline}"/></a>'
            )
        return _joined(links)

    @property
    def rings(self) -> SafeString:
        return _joined(
            f'<g id="ring-{number}" class="ring{" focus" * (number == self.focus)}" data-territory="{number}">'
            f'<path d="{each.outline}"/><path d="{each.outline}"/></g>'
            for each in self.places
            if (number := each.entry.territory.number) == self.focus or each.ways
        )

    @property
    def ground_types(self) -> SafeString:
        """A generated city shows a type by how it is drawn, unless that look is borrowed from another."""
        generated = self.generated
        return _joined(
            self.pen.ground_type(each)
            for each in self.places
            if not generated or each.entry.terrain.look != each.entry.territory.kind
        )

    @property
    def marks(self) -> SafeString:
        return _joined(map(self.pen.marks, self.places))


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
    city_map = map_of(viewer.campaign)
    if city_map is None:
        return {"map": None}
    rows = rows or survey(viewer.campaign, viewer.players)
    backdrop = Backdrop(viewer, city_map, rows.territories.values())
    return {"map": Drawing(viewer, rows, backdrop, Pen(f"{asset('icons.svg')}#"), reach or {}, list(arrows), focus)}


def still(viewer: Viewer, rows: Survey | None = None, sprite: str | None = None) -> Drawing | None:
    """The whole map at one size, with nobody's orders. None if there is no territory to draw."""
    drawing: Drawing | None = map_context(viewer, rows=rows)["map"]
    if drawing is None or not drawing.rows.territories:
        return None
    drawing.pen = Pen(sprite or drawing.pen.sprite, drawing.backdrop.cell / _STILL_CELL)
    return drawing


def _joined(markup: Iterable[str]) -> SafeString:
    return SafeString("".join(markup))
