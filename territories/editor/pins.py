"""The SVG of the editor's territories: a link and a pin for each."""

from collections.abc import Collection
from html import escape

from django.utils.safestring import SafeString

from territories.drawing import Drawing
from territories.models import Territory

_LONGEST_NAME = 18


def links(drawing: Drawing, near: Collection[Territory]) -> SafeString:
    types, bordering, drawn = drawing.viewer.ruleset.terrain.types, {row.number for row in near}, []
    for row in drawing.rows.territories.values():
        label = (
            f"{row.name}, {types[row.kind].name.lower()}{', a home' * row.is_home}{', a key territory' * row.is_key}"
        )
        drawn.append(
            f'<a id="place-{row.number}" class="place{" near" * (row.number in bordering)}"'
            f' href="?territory={row.number}#territory" data-territory="{row.number}" data-subject="{row.pk}"'
            f' data-name="{escape(row.name)}" aria-label="{escape(label)}">'
            f'<path d="{drawing.backdrop.paths[row.number]}"/></a>'
        )
    return SafeString("".join(drawn))


def pins(drawing: Drawing, faulty: Collection[str]) -> SafeString:
    types, pen, drawn = drawing.viewer.ruleset.terrain.types, drawing.pen, []
    for key, row in drawing.rows.territories.items():
        terrain = types[row.kind]
        name = row.name if len(row.name) <= _LONGEST_NAME else f"{row.name[: _LONGEST_NAME - 1]}…"
        drawn.append(
            f'<g id="pin-{row.number}" data-territory="{row.number}"'
            f' transform="translate({row.centre[0]} {row.centre[1]})"><g class="marks">'
            f'<g class="pin terrain-{escape(terrain.colour)}">'
            f'<circle class="target" r="22"/><circle class="disc" r="13"/>{pen.icon(terrain.icon, 18)}</g>'
            f'<text class="name" y="28">{escape(name)}</text><text class="number" y="30">{row.number}</text>'
        )
        if row.is_key:
            drawn.append(pen.badge("badge-key", "key", 10, 23))
        if row.is_home:
            drawn.append(pen.badge("badge-key", "flag", 10, -23))
        if key in faulty:
            drawn.append(pen.badge("badge-battle", "warning", 10, 0, -23))
        drawn.append("</g></g>")
    return SafeString("".join(drawn))
