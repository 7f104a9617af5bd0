from django import template

from campaign.models import Player
from territories.gazetteer import Entry

register = template.Library()


@register.filter
def has_rivals_of(entry: Entry, player: Player) -> bool:
    return any(each.force.player != player for each in entry.standing)
