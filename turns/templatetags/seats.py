"""What pages of other packages show of latecomers."""

from django import template

from campaign.models import Player
from campaign.visibility import Viewer
from turns.models.seats import Arrival, Petition
from turns.seats import petitions
from turns.seats.admitting import in_words

register = template.Library()


@register.simple_tag
def petitions_for(viewer: Viewer, declined_too: bool = False) -> list[Petition]:
    if not viewer.is_organiser:
        return []
    return (petitions.petitions if declined_too else petitions.waiting)(viewer.campaign)


@register.simple_tag
def catch_up(player: Player) -> str:
    """What awaits a latecomer, in words. Empty for anybody else."""
    arrival = Arrival.objects.filter(player=player).first()
    return in_words(arrival) if arrival else ""
