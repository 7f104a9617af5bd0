"""Small maps to look at, as in a book: any owners and tokens over the campaign's ground. plates.css styles them."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Protocol

from django.utils.html import escape
from django.utils.safestring import SafeString

from campaign.addresses import asset
from campaign.visibility import Viewer
from territories.backdrop import Backdrop
from territories.mapping import map_of
from territories.models import Territory

_ABREAST = 2


class Bearer(Protocol):
    """A player, or anything else with their arms."""

    @property
    def colour(self) -> str: ...

    @property
    def emblem(self) -> str: ...


@dataclass(frozen=True)
class Plates:
    """Territories are known by map number, and one that is not on the map is passed over."""

    backdrop: Backdrop

    @property
    def names(self) -> dict[int, str]:
        return {row.number: row.name for row in self.backdrop.territories}

    def draw(
        self,
        owners: Mapping[int, Bearer],
        tokens: Iterable[tuple[int, Bearer]] = (),
        *,
        label: str,
        name: str = "plate",
        marked: Collection[int] = (),
    ) -> SafeString:
        """`label` says it in words, `marked` territories are outlined, and `name` must be unique on the page.

        A script can recolour territory 7: `#<name>-7` has the class `colour-…` while it is held, and its `<use>` shows
        the owner's emblem. The tokens are in `#<name>-tokens`.
        """
        backdrop, icons, name = self.backdrop, asset("icons.svg"), escape(name)
        width, height = backdrop.city_map.size
        size = round(backdrop.cell * 0.36)
        plots = []
        for row in backdrop.territories:
            owner, (x, y) = owners.get(row.number), row.centre
            colour = f" colour-{escape(owner.colour)}" if owner else ""
            emblem = f' href="{icons}#{escape(owner.emblem)}"' if owner else ""
            plots.append(
                f'<g id="{name}-{row.number}" class="plot{colour}"><title>{escape(row.name)}</title>'
                f'<path d="{backdrop.paths[row.number]}"/>'
                f'<use{emblem} x="{x - size // 2}" y="{y - size // 2}" width="{size}" height="{size}"/></g>'
            )
        rings = "".join(path for number, path in backdrop.paths.items() if number in marked)
        return SafeString(
            f'<svg id="{name}" class="plate" viewBox="0 0 {width} {height}" role="img" aria-label="{escape(label)}">'
            f"{backdrop.markup}{''.join(plots)}"
            f'<g id="{name}-marked" class="marked"><path d="{rings}"/><path d="{rings}"/></g>'
            f'<g id="{name}-tokens">{self.tokens(tokens)}</g></svg>'
        )

    def tokens(self, tokens: Iterable[tuple[int, Bearer]]) -> SafeString:
        """The tokens alone, for a script to swap in."""
        standing: dict[int, list[Bearer]] = defaultdict(list)
        for number, bearer in tokens:
            standing[number].append(bearer)
        icons, drawn = asset("icons.svg"), []
        for row in self.backdrop.territories:
            here = standing.get(row.number, ())
            radius = round(self.backdrop.cell * (0.27 if len(here) == 1 else 0.2))
            for index, bearer in enumerate(here):
                rank, file = divmod(index, _ABREAST)
                x = row.centre[0] + (2 * file + 1 - min(_ABREAST, len(here) - rank * _ABREAST)) * radius
                y = row.centre[1] + (2 * rank - (len(here) - 1) // _ABREAST) * radius
                half = round(radius * 0.72)
                drawn.append(
                    f'<g class="piece colour-{escape(bearer.colour)}"><circle cx="{x}" cy="{y}" r="{radius}"/>'
                    f'<use href="{icons}#{escape(bearer.emblem)}" x="{x - half}" y="{y - half}"'
                    f' width="{2 * half}" height="{2 * half}"/></g>'
                )
        return SafeString("".join(drawn))


def plates(viewer: Viewer, territories: Collection[Territory] | None = None) -> Plates | None:
    """None if the campaign has no map. Two queries, or one if the caller has the territories."""
    city_map = map_of(viewer.campaign)
    if city_map is None:
        return None
    if territories is None:
        drawn = ("number", "name", "kind", "outline", "centre")
        territories = list(Territory.objects.filter(campaign=viewer.campaign).only(*drawn))
    return Plates(Backdrop(viewer, city_map, territories)) if territories else None
