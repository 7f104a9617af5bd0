"""The map on one sheet, as an SVG file that needs nothing else. It shows only what the shared link does."""

import re
from itertools import accumulate

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from campaign.models import Status
from campaign.visibility import Viewer
from territories.drawing import Drawing
from territories.pictures import materials
from territories.pictures.key import key_of

_MAP_ROOM = 1100, 892  # of a sheet of 1400 by 1000, whose shape is between those of A4 and Letter
_TITLE_LETTERS = 36  # as many as fit at full size
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def occasion(viewer: Viewer) -> str:
    turn, status = viewer.turn, viewer.campaign.status
    if turn is None or status not in (Status.RUNNING, Status.FINISHED):
        return "Before the war"
    if status == Status.FINISHED:
        return f"At the end, in turn {turn.number}"
    return f"Turn {turn.number}, {turn.get_phase_display()}"


def poster(drawing: Drawing) -> str:
    """`drawing` takes its icons from `materials.SPRITE`."""
    campaign, lines = drawing.viewer.campaign, key_of(drawing)
    tops = [0, *accumulate(line.height for line in lines)]
    (across, down), width, height = _MAP_ROOM, drawing.width, drawing.height
    scale = min(across / width, down / height)
    left, top = (across - width * scale) / 2, (down - height * scale) / 2
    context = {
        "map": drawing,
        "campaign": campaign,
        "occasion": occasion(drawing.viewer),
        "title_size": round(44 * min(1, _TITLE_LETTERS / max(len(campaign.name), 1))),
        "placing": f"translate({left:.1f} {top:.1f}) scale({scale:.5f})",
        "ground": SafeString(materials.ground_of(drawing.backdrop)),
        "types": SafeString("".join(map(drawing.pen.ground_type, drawing.places))),
        "key": [(y, line, SafeString(line.mark)) for y, line in zip(tops, lines, strict=False)],
        "key_scale": f"{min(1, down / tops[-1]):.3f}",
    }
    body = _NOT_XML.sub("", render_to_string("territories/poster.svg", context)).strip().removesuffix("</svg>")
    return f"{body}<style>{materials.style_sheet()}</style><defs>{materials.symbols(body)}</defs></svg>\n"
