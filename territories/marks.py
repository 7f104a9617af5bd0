"""The SVG of what stands on a territory: its name, banner, badges and tokens.

A template is too slow for so many. Whatever is not a number or our own word is escaped where it goes in.
"""

from dataclasses import dataclass
from html import escape

from campaign.models import Player
from territories.gazetteer import Standing
from territories.places import Place, Token

SHIELD = '<path class="disc" d="M-13-14h26v14q0 11-13 16q-13-5-13-16z"/>'
_ROOM = (1, 0.82, 0.64, 0.48)  # how large marks may be, for each degree of crowding


@dataclass(frozen=True)
class Pen:
    sprite: str  # what comes before an icon's name in its address
    scale: float | None = None  # map units to a pixel of a mark, on a map that has no script to set it

    def icon(self, name: str, size: float, lower: float = 0) -> str:
        corner = -size / 2
        return (
            f'<use href="{self.sprite}{escape(name)}" x="{corner:g}" y="{corner + lower:g}"'
            f' width="{size}" height="{size}"/>'
        )

    def banner(self, owner: Player, x: int = 0, y: int = 0) -> str:
        return (
            f'<g class="banner colour-{escape(owner.colour)}" transform="translate({x} {y})">'
            f'<path d="M-9-9h18v22l-9-4l-9 4z"/>{self.icon(owner.emblem, 14)}</g>'
        )

    def badge(self, classes: str, icon: str, radius: int, x: int = 0, y: int = 0) -> str:
        return (
            f'<g class="{escape(classes)}" transform="translate({x} {y})">'
            f'<circle r="{radius}"/>{self.icon(icon, round(radius * 1.43))}</g>'
        )

    def tile(self, classes: str, icon: str, half: int, x: int = 0, y: int = 0) -> str:
        return (
            f'<g class="{escape(classes)}" transform="translate({x} {y})">'
            f'<rect x="{-half}" y="{-half}" width="{2 * half}" height="{2 * half}" rx="3"/>'
            f"{self.icon(icon, 2 * half - 3)}</g>"
        )

    def piece(self, standing: Standing) -> str:
        """A disc for a warband and a shield for a garrison, with its models unless it is one man."""
        kind, emblem = standing.force.kind, standing.force.player.emblem
        if kind == "warband":
            body = (
                f'<circle class="shadow" r="17.5" cx="1" cy="2"/><circle class="disc" r="16"/>{self.icon(emblem, 23)}'
            )
        else:
            body = SHIELD + self.icon(emblem if kind == "defence" else kind, 18, -1)
        if kind in ("warband", "defence"):
            body += f'<circle class="count" r="8" cx="12" cy="11"/><text x="12" y="14.5">{standing.models}</text>'
        return body

    def marks(self, place: Place) -> str:
        """The territory's link says all this in words, so only an orderable token is announced."""
        entry, layout, row = place.entry, place.layout, place.entry.territory
        owner, number = row.owner, row.number
        lines = "".join(f'<tspan x="0" y="{y}">{escape(line)}</tspan>' for y, line in layout.lines)
        under = [f'<text class="name">{lines}</text><text class="number" y="{layout.banner - 12}">{number}</text>']
        if owner:
            under.append(self.banner(owner, -11 if row.is_key else 0, layout.banner))
        if row.is_key:
            under.append(self.badge("badge-key", "key", 10, 11 if owner else 0, layout.banner + 1))
        under += [
            self.tile("badge-built", each.icon, 9, each.at[0], layout.banner + each.at[1]) for each in entry.built
        ]
        over = [self.badge("badge-battle", "battle", 13, 0, layout.badge)] if entry.contested else []
        over += [
            self.badge(f"badge-way {way}", "sail" if way == "sail" else "march", 12, 28 * entry.contested, layout.badge)
            for way in place.ways
        ]
        return (
            f'<g id="marks-{number}" data-territory="{number}" transform="{self._at(place)}">'
            f'<g class="marks crowding-{layout.crowding}"><g aria-hidden="true">{"".join(under)}</g>'
            + "".join(self._token(each, place) for each in place.tokens)
            + (f'<g aria-hidden="true">{"".join(over)}</g>' if over else "")
            + "</g></g>"
        )

    def ground_type(self, place: Place) -> str:
        """Above the rest. A still map, where every territory may have one, has more room beside the banner."""
        entry, layout, row = place.entry, place.layout, place.entry.territory
        if self.scale:
            beside = bool(row.owner) + row.is_key
            x, y = -11 * (beside + 1) if beside else 0, layout.banner + 2
        else:
            x, y = -26 if place.ways or entry.contested else 0, layout.badge - (7 if place.tokens else 0)
        tile = self.tile(f"badge-type terrain-{entry.terrain.colour}", entry.terrain.icon, 10, x, y)
        return f'<g transform="{self._at(place)}"><g class="marks">{tile}</g></g>'

    def _at(self, place: Place) -> str:
        x, y = place.entry.territory.centre
        scale = f" scale({self.scale * _ROOM[place.layout.crowding]:.2f})" if self.scale else ""
        return f"translate({x} {y}){scale}"

    def _token(self, token: Token, place: Place) -> str:
        force = token.standing.force
        key, role, halo = force.key, 'aria-hidden="true"', ""
        if token.reach:
            name = escape(force.roster.name)
            role = (
                f'data-force="{key}" data-name="{name}" data-reach="{escape(token.reach)}" role="button" tabindex="0"'
                f' aria-pressed="false" aria-label="Move {name}, now in {escape(place.entry.territory.name)}"'
            )
            halo = f'<circle class="target" r="{19 if len(place.tokens) > 1 else 29}"/><circle class="aura" r="21"/>'
        return (
            f'<g id="token-{key}" class="token colour-{escape(force.player.colour)}"'
            f' transform="translate({token.at[0]} {token.at[1]})" {role}>{halo}{self.piece(token.standing)}</g>'
        )
