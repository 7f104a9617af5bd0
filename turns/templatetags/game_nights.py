"""The deadline, for the pages on which a battle's date is agreed."""

from datetime import datetime
from typing import Any

from django import template

from campaign.visibility import Viewer
from scenarios.unplayed import stances
from scenarios.unplayed.showing import Choices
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


@register.simple_tag
def turnouts(choices: Choices) -> list[stances.Turnout]:
    """IDLE-5."""
    viewer = choices.viewer
    return stances.turnouts(choices.engagement, choices.stances, keeping.cut_off(viewer.campaign, viewer.turn))


@register.simple_tag
def own_turnout(choices: Choices) -> stances.Turnout | None:
    return next((each for each in turnouts(choices) if each.party is choices.own), None)
