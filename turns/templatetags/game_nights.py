"""The deadline, for the pages on which a battle's date is agreed."""

from datetime import datetime
from typing import Any

from django import template

from campaign.visibility import Viewer
from turns.clock import keeping

register = template.Library()
_KEPT = "game_nights.deadline"


@register.simple_tag(takes_context=True)
def combat_deadline(context: template.Context) -> datetime | None:
    """A battle is open only during Combat. It is read once, however many games the page lists."""
    viewer: Viewer = context["viewer"]
    page: Any = context.render_context.dicts[0]
    if _KEPT not in page:
        page[_KEPT] = keeping.due(viewer.campaign, viewer.turn)
    due: datetime | None = page[_KEPT]
    return due
