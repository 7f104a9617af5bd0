from collections.abc import Mapping

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaign.models import Player
from campaign.sharing.onlookers import Onlooker
from campaign.templatetags.cometfall import arms
from campaign.visibility import Viewer
from scenarios.engagements import Engagement
from turns.story import reports
from turns.story.fates import Fate

register = template.Library()


@register.simple_tag
def shelf_of(viewer: Viewer, engagement: Engagement) -> reports.Shelf:
    seats = {side.player.seat: side.player for side in engagement.battle.sides.all()}
    return reports.shelves(viewer, [engagement], seats)[engagement.battle.pk]


@register.simple_tag
def fate_of(viewer: Viewer, fate: Fate, seats: Mapping[int, Player]) -> SafeString:
    """His name leads to his own page, where the reader has one to go to."""
    who, player = fate.who, seats[fate.who.seat]
    name = format_html("<b>{}</b>", who.name)
    if not isinstance(viewer, Onlooker) and not player.withdrawn:
        url = viewer.url("warbands:warrior", who.seat, who.roster, who.number)
        name = format_html('<a href="{}">{}</a>', url, name)
    return format_html("{}<span>{} of {} {}</span>", arms(player), name, who.warband, fate.text)
