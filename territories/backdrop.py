"""What lies under the territories, on any drawing of the map: a generated city, or the club's own picture."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from django.utils.html import escape
from django.utils.safestring import SafeString

from campaign.visibility import Viewer
from rulebook.city.plan import CELL, COUNTRY, Line
from territories import ground, overlay
from territories.mapping import outlines_of
from territories.models import CityMap, Territory

_WIDEST_CELL = 450  # or a picture with few points yet could not be zoomed into


@dataclass
class Backdrop:
    viewer: Viewer
    city_map: CityMap
    territories: Collection[Territory]

    @cached_property
    def outlines(self) -> dict[int, Line]:
        return outlines_of(self.territories)

    @cached_property
    def paths(self) -> dict[int, str]:
        return {number: overlay.outline(points) for number, points in self.outlines.items()}

    @cached_property
    def url(self) -> str:
        """Empty for a map that has no picture."""
        city_map, viewer = self.city_map, self.viewer
        if city_map.is_generated:
            return viewer.url("territories:ground", ground.edition(city_map, self.territories, viewer.ruleset.terrain))
        return viewer.url("territories:picture", city_map.picture) if city_map.picture else ""

    @cached_property
    def cell(self) -> int:
        """A territory's usual width."""
        if self.city_map.is_generated:
            return CELL
        return min(overlay.cell(tuple(self.outlines.values())), _WIDEST_CELL) if self.outlines else _WIDEST_CELL

    @property
    def dry_land(self) -> str:
        width, height = self.city_map.size
        if self.city_map.is_generated:
            return overlay.dry_land(tuple(map(tuple, self.city_map.ground["river"])), width, height)
        return f"M0 0H{width}V{height}H0z"

    @property
    def lines(self) -> str:
        """Every outline, as one path."""
        return "".join(self.paths.values())

    @cached_property
    def markup(self) -> SafeString:
        if not self.city_map.is_generated:
            return self.outlined(self.url)
        url, (width, height) = escape(self.url), self.city_map.size
        box = f'x="{-COUNTRY}" y="{-COUNTRY}" width="{width + 2 * COUNTRY}" height="{height + 2 * COUNTRY}"'
        return SafeString(
            f'<image class="by-day" href="{url}" {box}/><image class="by-night" href="{url}#dark" {box}/>'
        )

    def outlined(self, picture: str) -> SafeString:
        """The regions on the picture at this address, or in their types' colours if there is none."""
        width, height = self.city_map.size
        if picture:
            under = (
                f'<image class="ground-picture" href="{escape(picture)}" width="{width}" height="{height}"'
                ' preserveAspectRatio="none"/>'
            )
        else:
            types = self.viewer.ruleset.terrain.types
            under = "".join(
                f'<path class="ground-plain terrain-{escape(types[row.kind].colour)}" d="{self.paths[row.number]}"/>'
                for row in self.territories
            )
        lines = self.lines
        return SafeString(f'{under}<path class="ground-halo" d="{lines}"/><path class="ground-line" d="{lines}"/>')
